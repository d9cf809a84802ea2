import type { Point } from "../../base/api/types";
import { LETTERS, STONE_RADIUS } from "../../board/geometry";
import { Cross, Ring } from "../../board/marks";
import { At, Ghost } from "../../board/Stone";
import type { Guide } from "./useGuide";

/** A board layer: the fifth moves, the points that mirror them, and a hint. */
export function GuideMarks({ guide }: { guide: Guide }) {
  const { step, offers, twins, hinted, draft } = guide;
  if (!step) return null;
  return (
    <>
      {twins.map((point) => (
        <Cross key={point} name="twin" point={point} tone="blue" />
      ))}
      <Offers points={offers} chosen={step.step === "pick" ? draft.marks[0] : undefined} />
      {hinted.map((point) => (
        <Ring key={point} name="hint" point={point} tone="green" />
      ))}
    </>
  );
}

/** A board layer: fifth moves that are not stones yet. Numbers would read as move numbers. */
export function Offers({ points, chosen }: { points: readonly Point[]; chosen?: Point }) {
  return points.map((point, index) => (
    <g key={point} opacity={chosen && point !== chosen ? 0.6 : 1}>
      <Ghost
        point={point}
        color="black"
        label={LETTERS.charAt(index).toUpperCase()}
        opacity={point === chosen ? 1 : 0.55}
      />
      <At point={point} data-mark="offer">
        <circle r={STONE_RADIUS - 3} fill="none" stroke="var(--mark-blue)" strokeWidth={8} />
      </At>
    </g>
  ));
}
