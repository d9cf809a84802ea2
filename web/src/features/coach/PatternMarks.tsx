import type { Pattern, Point } from "../../base/api/types";
import { Dot, Row, type Tone } from "../../board/marks";
import { At } from "../../board/Stone";
import { isStanding } from "./describePattern";

interface Props {
  pattern: Pattern;
  tone: Tone;
  /** Draws only the stones that it builds on, so that the move is left to be found. */
  stonesOnly?: boolean;
}

/**
 * A pattern that stands is outlined. One that is a move away is dashed, with a dot on that move.
 * Of a longer one only the stones and the first move are marked, since its rows are far off.
 */
export function PatternMarks({ pattern, tone, stonesOnly = false }: Props) {
  const { kind, stones, moves, rows } = pattern;
  const [first] = moves;
  const hasRows = isStanding(pattern) || (moves.length === 1 && !stonesOnly);
  return (
    <g data-mark="pattern" data-kind={kind} data-stones={stones.join(" ")}>
      {hasRows
        ? rows.map((row) => (
            <Row key={`${row}`} name="pattern-row" stones={row} tone={tone} dashed={!!first} />
          ))
        : stones.map((point) => <Circle key={point} point={point} tone={tone} />)}
      {first && !stonesOnly && <Dot name="pattern-move" point={first} tone={tone} />}
    </g>
  );
}

function Circle({ point, tone }: { point: Point; tone: Tone }) {
  return (
    <At point={point}>
      <circle r={52} fill="none" stroke={`var(--mark-${tone})`} strokeWidth={9} />
    </At>
  );
}
