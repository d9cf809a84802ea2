/** The glossary's pictures. e2e/rules.spec.ts has the coach name each of them. */

import type { Color, PatternKind, Point } from "../../base/api/types";
import type { BoardStone } from "../../board/Board";
import { pointAt } from "../../board/geometry";

export interface Example {
  stones: BoardStone[];
  /** Who makes the pattern. */
  color: Color;
  /** The moves that make it, with the replies between them. */
  moves: Point[];
  forbidden: Point[];
}

export const EXAMPLE_LINES = 7;
/** The lines of the board that lie to the left of a picture, and below it. */
const MARGIN = 4;

/** Reads a diagram: `X` black, `O` white, digits the moves in order, `#` forbidden to Black. */
function example(diagram: string, color: Color = "black"): Example {
  const signs = diagram.split(/\s+/);
  const points = (wanted: string) =>
    signs.flatMap((sign, index) => {
      const [column, row] = [index % EXAMPLE_LINES, Math.floor(index / EXAMPLE_LINES)];
      return sign === wanted ? pointAt(MARGIN + column, MARGIN + EXAMPLE_LINES - 1 - row) : [];
    });
  return {
    stones: [
      ...points("X").map((point) => ({ point, color: "black" as const })),
      ...points("O").map((point) => ({ point, color: "white" as const })),
    ],
    color,
    moves: ["1", "2", "3"].flatMap(points),
    forbidden: points("#"),
  };
}

export const EXAMPLES: Partial<Record<PatternKind, Example>> = {
  five: example(
    `. . . . . . .
     . . . . . 1 .
     . . . . X . .
     . . . X . . .
     . . X . . . .
     . X . . . . .
     O . . . . . .`,
  ),
  four: example(
    `. . . . . . .
     . . . . . . .
     . . . . . . .
     . O X X X 1 .
     . . . . . . .
     . . . . . . .
     . . . . . . .`,
  ),
  "straight-four": example(
    `. . . . . . .
     . . . . . . .
     . . . . . . .
     . X X X 1 . .
     . . . . . . .
     . . . . . . .
     . . . . . . .`,
  ),
  "open-three": example(
    `. . . . . . .
     . . . . . . .
     . . . . . . .
     . . X X 1 . .
     . . . . . . .
     . . . . . . .
     . . . . . . .`,
  ),
  "split-three": example(
    `. . . . . . .
     . . . . . . .
     . . . . . . .
     . X X . 1 . .
     . . . . . . .
     . . . . . . .
     . . . . . . .`,
  ),
  "double-four": example(
    `. . . . O . .
     . . . . X . .
     . . . . X . .
     . . . . X . .
     O X X X 1 . .
     . . . . . . .
     . . . . . . .`,
  ),
  "four-three": example(
    `. . . . . . .
     . . . . . . .
     . . . . X . .
     . . . . X . .
     O X X X 1 . .
     . . . . . . .
     . . . . . . .`,
  ),
  "double-three": example(
    `. . . . . . .
     . . . . . . .
     . . . . X . .
     . . . . X . .
     . . X X 1 . .
     . . . . . . .
     . . . . . . .`,
  ),
  overline: example(
    `. . . . . . .
     . . . . . . .
     . . . . . . .
     X X X 1 X X .
     . . . . . . .
     . . . . . . .
     . . . . . . .`,
  ),
  "foul-trap": example(
    `. . . . . . .
     . . . . . X .
     . . . . . X .
     X O O O 1 # .
     . . . . X . .
     . . . X . . .
     . . . . . . .`,
    "white",
  ),
  "chain-of-fours": example(
    `. . . . . . .
     O X X . X 3 .
     . . . . . X .
     . . . . . . .
     O X X X 2 1 .
     . . . . . X .
     . . . . . O .`,
  ),
};
