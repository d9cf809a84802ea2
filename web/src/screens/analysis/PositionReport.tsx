import { describeError } from "../../base/api/describeError";
import { useTranslator } from "../../base/messages/messages";
import { Spinner } from "../../base/ui/Spinner";
import { useAnnounced } from "../../base/ui/useAnnounced";
import { describeAction, describeOutcome } from "../../features/game/describe";
import { stoneAt } from "../../features/game/view";
import { Estimated } from "../../features/study/CertaintyTags";
import { rough } from "../../features/study/winRate";
import { LineRow } from "./LineRow";
import { THREAT_TONES } from "./marks";
import { SolverReport } from "./SolverReport";
import type { Analysis } from "./useAnalysis";

/** What the referee, the solver or else the engine has to say about the position. */
export function PositionReport({ analysis }: { analysis: Analysis }) {
  const t = useTranslator();
  const { view, error, lines, engine, shown, refused } = analysis;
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
  if (analysis.solver.request) return <SolverReport analysis={analysis} />;
  if (!engine.on) return remark(t("study.engineOff"));
  return (
    <>
      <p className="hidden roomy:flex h-7 items-center gap-2 px-1.5 text-soft text-xs">
        <Estimated />
        {view && t("study.ratesFor", { color: t(`game.colors.${view.turn}`) })}
        <span className="ml-auto tabular-nums">
          {analysis.depth && t("study.depth", { depth: analysis.depth })}
        </span>
        {analysis.thinking && <Spinner />}
      </p>
      <ol aria-label={t("study.bestLines")}>
        {lines.map(({ moves, win_rate }, rank) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the focus stays on a rank as lines change
          <li key={rank}>
            <LineRow analysis={analysis} moves={moves} playable>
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
export function ThreatList({ analysis: { threats } }: { analysis: Analysis }) {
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
