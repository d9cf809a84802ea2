import type { Point, Rule, Settings } from "../../base/api/types";
import { pointAt } from "../../board/geometry";
import { DEFAULT_SETTINGS } from "../../features/game/settings";

export interface Lesson {
  settings: Settings;
  /** A set-up with Black to move. */
  setup: string;
  /** The point that the lesson is about. */
  point: Point;
}

/** Reads a diagram: `X` black, `O` white, `*` the point to try. */
function lesson(rule: Rule, diagram: string): Lesson {
  const rows = diagram
    .trim()
    .split("\n")
    .reverse()
    .map((row) => row.trim().split(" "));
  const points = (sign: string) =>
    rows
      .flatMap((signs, row) =>
        signs.flatMap((found, column) => (found === sign ? pointAt(column, row) : [])),
      )
      .join("");
  return {
    settings: { ...DEFAULT_SETTINGS, rule, size: rows.length },
    setup: `${points("X")}/${points("O")}/b`,
    point: points("*"),
  };
}

export const LESSONS = {
  five: lesson(
    "freestyle",
    `. . . . . . . . .
     . . . . . . . . .
     . . . . . . * . .
     . . . . . X . . .
     . . . O X O . . .
     . . . X O . . . .
     . . X . . . . . .
     . O . . . . . . .
     . . . . . . . . .`,
  ),
  openFour: lesson(
    "freestyle",
    `. . . . . . . . .
     . . . . . . . . .
     . . . . . . . . .
     . . . . O . . . .
     . . . X X X * . .
     . . . O . . . . .
     . . . . . O . . .
     . . . . . . . . .
     . . . . . . . . .`,
  ),
  freeSix: lesson(
    "freestyle",
    `. . . . . . . . .
     . . . . . . . . .
     . . . . . . . . .
     . . . O . O . . .
     . X X X * X X . .
     . . O . O . . . .
     . . . . O . . . .
     . . . . . . . . .
     . . . . . . . . .`,
  ),
  six: lesson(
    "standard",
    `. . . . . . . . .
     . . . . . . . . .
     . . . . . . . . .
     . . . O . O . . .
     . X X X * X X . .
     . . O . O . . . .
     . . . . O . . . .
     . . . . . . . . .
     . . . . . . . . .`,
  ),
  doubleThree: lesson(
    "renju",
    `. . . . . . . . .
     . . . . X . . . .
     . . . . . O . . .
     . . . O X . . . .
     . . X X * . . . .
     . . O . . O . . .
     . . . . . . . . .
     . . . . . . . . .
     . . . . . . . . .`,
  ),
  doubleFour: lesson(
    "renju",
    `. . . . O . . . .
     . . . . X . . . .
     . . . . X O . . .
     . . . O X . . . .
     O X X X * . . . .
     . . O . . . . . .
     . . . O . . . . .
     . . . . . . . . .
     . . . . . . . . .`,
  ),
  oneLine: lesson(
    "renju",
    `. . . . . . . . .
     . . . . . . . . .
     . . . . . . . . .
     . . O . . O . . .
     . X . X * X . X .
     . . . O . . O . .
     . . . . . . . . .
     . . . . . . . . .
     . . . . . . . . .`,
  ),
  overline: lesson(
    "renju",
    `. . . . . . . . .
     . . . . . . . . .
     . . . . . . . . .
     . . . O . O . . .
     . X X X * X X . .
     . . O . O . . . .
     . . . . O . . . .
     . . . . . . . . .
     . . . . . . . . .`,
  ),
  fiveFirst: lesson(
    "renju",
    `. . . . . . . . .
     . . . . . O . . .
     . . . . X . . . .
     . . O O X X O . .
     . O X X * X X . .
     . . . X . O . . .
     . . . O . . . . .
     . . O . . . . . .
     . . . . . . . . .`,
  ),
  fourThree: lesson(
    "renju",
    `. . . . . . . . .
     . . . . . . . . .
     . . . . X O . . .
     . . . O X . . . .
     O X X X * . . . .
     . . O . . . . . .
     . . . O . . . . .
     . . . . . . . . .
     . . . . . . . . .`,
  ),
  blocked: lesson(
    "renju",
    `. . . . . . . . .
     . . . . . . . . .
     . . . . X . . . .
     . . . O X . . . .
     O . X X * . O . .
     . . . . . . . . .
     . . . . . O . . .
     . . . . . . . . .
     . . . . . . . . .`,
  ),
  edge: lesson(
    "renju",
    `. . . . . . . . .
     . . . . . . . . .
     . . X . O . . . .
     . O X . . . . . .
     X X * . . . . . .
     . . . O . . . . .
     . O . . . . . . .
     . . . . . . . . .
     . . . . . . . . .`,
  ),
  tooLong: lesson(
    "renju",
    `. . . . . . . . .
     . . . . . . . . .
     . O . . X . O . .
     . . . O X . . . .
     X . . X * X . . X
     . . . . . O . . .
     . . O . . . O . .
     . . . . . . . . .
     . . . . . . . . .`,
  ),
  falseFour: lesson(
    "renju",
    `. . . . O . . . .
     . . . . X . . . .
     . . . . X O . . .
     . . . O X . . . .
     O X X X * . X . .
     . . O . . . O . .
     . . . O . . . . .
     . . . . . . . . .
     . . . . . . . . .`,
  ),
  foulExtension: lesson(
    "renju",
    `. . . . . . . . .
     . . . . . . . . .
     . . . . X . O . .
     . . . O X . . . .
     O . X X * . . . .
     . . . . . X . . .
     . . O O . X . O .
     . . . . . X . . .
     . . . . . O . . .`,
  ),
  fiveExtension: lesson(
    "renju",
    `. . . . . . . . .
     . . . . . . . . .
     . O . . X . O . .
     . . . O X . . . .
     O . X X * . . . .
     . . . . . X . . .
     . . O O . X . O .
     . . . O . X . . .
     . . . . . X . . .`,
  ),
};

export type LessonName = keyof typeof LESSONS;

export const CASES = {
  winning: ["five", "openFour", "freeSix", "six"],
  fouls: ["doubleThree", "doubleFour", "oneLine", "overline"],
  "look-alikes": [
    "fiveFirst",
    "fourThree",
    "blocked",
    "edge",
    "tooLong",
    "falseFour",
    "foulExtension",
    "fiveExtension",
  ],
} satisfies Record<string, LessonName[]>;
