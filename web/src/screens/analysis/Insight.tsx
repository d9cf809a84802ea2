import { describeError } from "../../base/api/describeError";
import { useTranslator } from "../../base/messages/messages";
import { Spinner } from "../../base/ui/Spinner";
import { describeAction, describeOutcome } from "../../features/game/describe";
import { stoneAt } from "../../features/game/view";
import { rough } from "../../features/study/figures";
import { Estimated, useAnnounced } from "../../features/study/parts";
import { LineRow } from "./LineRow";
import { THREAT_TONES } from "./layers";
import { SolverReport } from "./SolverReport";
import type { Bench } from "./useBench";

/** What the referee, the solver or else the engine has to say about the position. */
export function Insight({ bench }: { bench: Bench }) {
  const t = useTranslator();
  const { view, error, lines, engine, shown, refused } = bench;
  const remark = (text: string) => <p className="px-1.5 py-1 text-sm text-soft">{text}</p>;

  if (error) return remark(describeError(error, t));
  if (shown && refused[0]) {
    const move = `${shown.actions.length + 1}. ${describeAction(refused[0], t)}`;
    const cause = shown.outcome ? "over" : stoneAt(shown, refused[0]) ? "taken" : "other";
    return (
      <div role="status">
        {remark(t("records.unjudged", { cause: t(`records.refused.${cause}`, { move }) }))}
      </div>
    );
  }
  if (view?.outcome) return remark(describeOutcome(view.outcome, t)[1]);
  if (bench.solver.quest) return <SolverReport bench={bench} />;
  if (!engine.on) return remark(t("study.engineOff"));
  return (
    <>
      <p className="hidden roomy:flex h-7 items-center gap-2 px-1.5 text-soft text-xs">
        <Estimated />
        {view && t("study.ratesFor", { color: t(`game.colors.${view.turn}`) })}
        <span className="ml-auto tabular-nums">
          {bench.depth && t("study.depth", { depth: bench.depth })}
        </span>
        {bench.thinking && <Spinner />}
      </p>
      <ol aria-label={t("study.bestLines")}>
        {lines.map(({ moves, win_rate }, rank) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the focus stays on a rank as lines change
          <li key={rank}>
            <LineRow bench={bench} moves={moves} playable>
              <span className="w-14 shrink-0 font-semibold text-(--key-blue) tabular-nums">
                {rough(win_rate)}
              </span>
            </LineRow>
          </li>
        ))}
      </ol>
    </>
  );
}

/** The overlay in words, which is also its key. */
export function ThreatList({ bench: { threats } }: { bench: Bench }) {
  const t = useTranslator();
  const items = (threats ?? []).map(({ color, kind, stones }) => ({
    tone: THREAT_TONES[kind],
    text: `${t(`study.threat.${kind}`, { color: t(`game.colors.${color}`) })} ${stones[0]}–${stones.at(-1)}`,
  }));
  useAnnounced(threats && (items.map(({ text }) => text).join(", ") || t("study.noThreats")));
  if (!threats) return null;
  return (
    <p className="flex flex-wrap gap-x-3 px-1.5 py-0.5 font-medium text-soft text-xs">
      {items.length === 0 && t("study.noThreats")}
      {items.map(({ tone, text }) => (
        <span key={text} style={{ color: `var(--key-${tone})` }}>
          {text}
        </span>
      ))}
    </p>
  );
}
