/** The collection as it is shipped, read from the disk. */

import { readFileSync } from "node:fs";
import type { Puzzle, PuzzleIndex } from "../src/base/api/types";

export const readPuzzleFile = (name: string): unknown =>
  JSON.parse(readFileSync(new URL(`../public/puzzles/${name}.json`, import.meta.url), "utf8"));

export const PUZZLES = (readPuzzleFile("index") as PuzzleIndex).parts.flatMap(
  ({ name }) => readPuzzleFile(name) as Puzzle[],
);

/** The first that passes `test`. */
export function shipped(test: (puzzle: Puzzle) => boolean): Puzzle {
  const puzzle = PUZZLES.find(test);
  if (!puzzle) throw new Error(`No shipped puzzle passes ${test}`);
  return puzzle;
}
