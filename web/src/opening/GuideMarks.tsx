import type { Point, Zone } from "../api/types";
import { CELL, locate, pointAt, STONE_RADIUS } from "../board/geometry";
import { Beacon, Cross } from "../board/marks";
import { At, Ghost } from "../board/Stone";
import type { Guide } from "./useGuide";
import { inZone } from "./zone";

/** A board layer: where the next stone may go, and the fifth moves. */
export function GuideMarks({ guide }: { guide: Guide }) {
  const { view, step, zone, size, offers, twins, hinted, draft } = guide;
  if (!view || !step) return null;
  return (
    <>
      {zone && <Shade zone={zone} size={size} stones={view.stones.map(({ point }) => point)} />}
      {twins.map((point) => (
        <Cross key={point} name="twin" point={point} tone="blue" />
      ))}
      <Offers points={offers} chosen={step.step === "pick" ? draft.marks[0] : undefined} />
      {hinted.map((point) => (
        <Beacon key={point} name="hint" point={point} tone="green" />
      ))}
    </>
  );
}

/** A board layer: fifth moves that are not stones yet. */
export function Offers({ points, chosen }: { points: readonly Point[]; chosen?: Point }) {
  return points.map((point, index) => (
    <g key={point} opacity={chosen && point !== chosen ? 0.45 : 1}>
      <Ghost point={point} color="black" label={index + 1} opacity={point === chosen ? 1 : 0.6} />
      <At point={point} data-mark="offer">
        <circle
          r={STONE_RADIUS}
          fill="none"
          stroke="var(--mark-blue)"
          strokeWidth={point === chosen ? 12 : 8}
          strokeDasharray={point === chosen ? undefined : "22 15"}
        />
      </At>
    </g>
  ));
}

function square(from: Point, to: Point): string {
  const [low, high, half] = [locate(from), locate(to), CELL / 2];
  return `M${low.x - half} ${low.y + half}H${high.x + half}V${high.y - half}H${low.x - half}Z`;
}

function disc(point: Point): string {
  const [{ x, y }, r] = [locate(point), STONE_RADIUS];
  return `M${x - r} ${y}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0`;
}

/** Layers lie over the stones, so the shade has a hole for each. */
function Shade({ zone, size, stones }: { zone: Zone; size: number; stones: Point[] }) {
  const border = square(zone.from, zone.to);
  const rim = zone.outside ? square("a1", pointAt(size - 1, size - 1)) : "";
  const holes = stones.filter((point) => inZone(zone, point)).map(disc);
  return (
    <g data-mark="zone" data-stones={`${zone.from} ${zone.to}`}>
      <path d={[rim, border, ...holes].join("")} fillRule="evenodd" fill="#19a974" opacity={0.3} />
      <path
        d={border}
        fill="none"
        stroke="var(--mark-green)"
        strokeWidth={7}
        strokeLinejoin="round"
      />
    </g>
  );
}
