import type { ReactNode } from "react";
import type { BoardStone } from "../../board/Board";
import { CELL, centre, locate } from "../../board/geometry";
import { Stone } from "../../board/Stone";
import { DEFAULT_SETTINGS } from "../../features/game/settings";

interface Props {
  /** How many lines are shown each way. */
  lines: number;
  stones: readonly BoardStone[];
  /** What a screen reader is told. */
  label: string;
  className: string;
  children?: ReactNode;
}

/** A picture of the middle of the usual board, with the stones' numbers. It takes no input. */
export function Diagram({ lines, stones, label, className, children }: Props) {
  const { x, y } = locate(centre(DEFAULT_SETTINGS.size));
  const side = (lines + 0.3) * CELL;
  const [left, top] = [x - side / 2, y - side / 2];
  const grid = Array.from({ length: lines }, (_, index) => {
    const offset = (index - (lines - 1) / 2) * CELL;
    return `M${x + offset} ${top}v${side}M${left} ${y + offset}h${side}`;
  });
  return (
    <div className={`board small-board ${className}`}>
      <svg viewBox={`${left} ${top} ${side} ${side}`} role="img" aria-label={label}>
        <path
          d={grid.join("")}
          stroke="var(--line)"
          opacity={0.45}
          vectorEffect="non-scaling-stroke"
        />
        {stones.map(({ point, color, number }) => (
          <Stone key={point} point={point} color={color} label={number} last={false} />
        ))}
        {children}
      </svg>
    </div>
  );
}
