import type { PointerEvent } from "react";
import type { Point } from "../../base/api/types";
import { useTranslator } from "../../base/messages/messages";
import { isPoint } from "../../board/geometry";
import { offersOf } from "../../features/game/actions";
import { Offers } from "../../features/opening/GuideMarks";
import { StudyBoard } from "../../features/study/StudyBoard";
import { roundWinRate } from "../../features/study/winRate";
import { CandidateMarks, DefenceMarks, ThreatMarks, TreeMarks, UnjudgedMoves } from "./marks";
import { RecordMarks, shapesOf } from "./RecordMarks";
import { type Cursor, childrenOf } from "./tree";
import type { Analysis } from "./useAnalysis";

export function AnalysisBoard({ analysis, tree, node }: { analysis: Analysis } & Cursor) {
  const t = useTranslator();
  const { lines, threats = [], preview, solver, shown, unjudged } = analysis;
  const { size } = tree.settings;
  const defences = solver.defences?.moves ?? [];
  const next = childrenOf(tree, node).flatMap((child) => tree.nodes[child]?.action ?? []);

  const notes: Record<Point, string> = {};
  const { marks, labels = [] } = tree.nodes[node] ?? {};
  for (const [point, shape] of shapesOf(marks)) notes[point] = t(`analysis.record.shapes.${shape}`);
  for (const point of unjudged) notes[point] = t("analysis.record.unjudgedPoint");
  for (const { color, kind, points } of threats) {
    for (const point of points) notes[point] = t(`analysis.point.threat.${kind}`, { color });
  }
  for (const { moves, win_rate } of lines)
    notes[moves[0] ?? ""] = t("analysis.point.candidate", roundWinRate(win_rate));
  for (const { point, verdict } of defences) notes[point] = t(`analysis.point.defence.${verdict}`);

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
            {shown && <UnjudgedMoves after={shown} moves={unjudged} />}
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
