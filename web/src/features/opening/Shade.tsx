import type { Point, Zone } from "../../base/api/types";
import { CELL, locate, pointAt } from "../../board/geometry";

function square(from: Point, to: Point): string {
  const [low, high, half] = [locate(from), locate(to), CELL / 2];
  return `M${low.x - half} ${low.y + half}H${high.x + half}V${high.y - half}H${low.x - half}Z`;
}

/** A board layer, for beneath the stones: where the next one may go. */
export function Shade({ zone, size }: { zone: Zone; size: number }) {
  const border = square(zone.from, zone.to);
  const rim = zone.outside ? square("a1", pointAt(size - 1, size - 1)) : "";
  return (
    <g data-mark="zone" data-stones={`${zone.from} ${zone.to}`}>
      <path d={rim + border} fillRule="evenodd" fill="#19a974" opacity={0.27} />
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
