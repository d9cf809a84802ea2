import { describeError } from "../../base/api/describeError";
import { useTranslator } from "../../base/messages/messages";
import { Spinner } from "../../base/ui/Spinner";
import { describeAction, describeOutcome } from "../../features/game/describe";
import { stoneAt } from "../../features/game/view";
import { Estimated } from "../../features/study/CertaintyTags";
import { describeWinRate } from "../../features/study/winRate";
import { LineRow } from "./LineRow";
import { SolverReport } from "./SolverReport";
import type { Analysis } from "./useAnalysis";

/** What the referee, the solver or else the engine has to say about the position. */
export function PositionReport({ analysis }: { analysis: Analysis }) {
  const t = useTranslator();
  const { view, error, lines, engine, shown, unjudged } = analysis;
  const remark = (text: string) => <p className="px-1.5 py-1 text-sm text-soft">{text}</p>;

  if (error) return remark(describeError(error, t));
  if (shown && unjudged[0]) {
    const move = t("game.numberedMove", {
      number: shown.actions.length + 1,
      move: describeAction(unjudged[0], t),
    });
    const cause = shown.outcome ? "over" : stoneAt(shown, unjudged[0]) ? "taken" : "other";
    return (
      <div role="status">
        {remark(
          t.sentences(
            t(`analysis.record.refused.${cause}`, { move }),
            t("analysis.record.unjudged"),
          ),
        )}
      </div>
    );
  }
  if (view?.outcome) return remark(describeOutcome(view.outcome, t)[1]);
  if (analysis.solver.request) return <SolverReport analysis={analysis} />;
  if (!engine.on) return remark(t("analysis.engineOff"));
  return (
    <>
      <p className="hidden roomy:flex h-7 items-center gap-2 px-1.5 text-soft text-xs">
        <Estimated />
        {view && t("analysis.chancesOf", { color: view.turn })}
        <span className="ml-auto tabular-nums">
          {analysis.depth && t("analysis.depth", { depth: analysis.depth })}
        </span>
        {analysis.thinking && <Spinner />}
      </p>
      <ol aria-label={t("analysis.bestLines")}>
        {lines.map(({ moves, win_rate }, rank) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the focus stays on a rank as lines change
          <li key={rank}>
            <LineRow analysis={analysis} moves={moves} playable>
              <span className="w-14 shrink-0 font-semibold text-(--key-blue) tabular-nums">
                {describeWinRate(win_rate, t)}
              </span>
            </LineRow>
          </li>
        ))}
      </ol>
    </>
  );
}
