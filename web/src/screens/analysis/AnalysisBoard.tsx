import type { PointerEvent } from "react";
import type { Point } from "../../base/api/types";
import { useTranslator } from "../../base/messages/messages";
import { isPoint } from "../../board/geometry";
import { offersOf } from "../../features/game/actions";
import { Offers } from "../../features/opening/GuideMarks";
import { StudyBoard } from "../../features/study/StudyBoard";
import { percent } from "../../features/study/winRate";
import { CandidateMarks, DefenceMarks, RefusedMoves, ThreatMarks, TreeMarks } from "./marks";
import { RecordMarks, shapesOf } from "./RecordMarks";
import { type Cursor, childrenOf } from "./tree";
import type { Analysis } from "./useAnalysis";

export function AnalysisBoard({ analysis, tree, node }: { analysis: Analysis } & Cursor) {
  const t = useTranslator();
  const { lines, threats = [], preview, solver, shown, refused } = analysis;
  const { size } = tree.settings;
  const defences = solver.defences?.moves ?? [];
  const next = childrenOf(tree, node).flatMap((child) => tree.nodes[child]?.action ?? []);

  const notes: Record<Point, string> = {};
  const { marks, labels = [] } = tree.nodes[node] ?? {};
  for (const [point, shape] of shapesOf(marks)) notes[point] = t(`records.shapes.${shape}`);
  for (const point of refused) notes[point] = t("records.refusedPoint");
  for (const { color, kind, points } of threats) {
    for (const point of points)
      notes[point] = t(`study.threatPoint.${kind}`, { color: t(`game.colors.${color}`) });
  }
  for (const { moves, win_rate } of lines)
    notes[moves[0] ?? ""] = t("study.about", { percent: percent(win_rate) });
  for (const { point, verdict } of defences) notes[point] = t(`study.verdicts.${verdict}`);

  const hover = ({ pointerType, target }: PointerEvent) => {
    const point = (target as HTMLElement).dataset.point;
    const isCandidate = lines.some(({ moves }) => moves[0] === point);
    if (pointerType === "mouse") analysis.hover(point && isCandidate ? point : null);
  };

  return (
    <div onPointerOver={hover} onPointerLeave={() => analysis.hover(null)}>
      <StudyBoard
        size={size}
        view={shown}
        preview={preview}
        notes={notes}
        {...analysis.moveInput.boardProps}
        barred={preview?.moves}
      >
        {!preview && (
          <>
            <Offers points={offersOf(tree.nodes[node]?.action ?? "")} />
            <ThreatMarks threats={threats} />
            <CandidateMarks lines={lines} />
            <DefenceMarks moves={defences} done={!solver.searching} />
            {shown && <RefusedMoves after={shown} moves={refused} />}
            <RecordMarks marks={marks} />
            <TreeMarks
              next={next.length > 1 ? [...new Set(next)].filter((it) => isPoint(it, size)) : []}
              labels={labels}
            />
          </>
        )}
      </StudyBoard>
    </div>
  );
}
