/** Finds a puzzle near a rating, and downloads as few parts as it can. */

import type { Puzzle, PuzzlePart } from "../../base/api/types";
import { type Collection, countIn, fits, type Theme } from "./collection";
import { stonesOf } from "./puzzle";

/** One of this many nearest is taken, so that two players do not meet the same series. */
const CHOICES = 6;
const SPARSE_STONES = 14;
/** A crowded board daunts a beginner, so below this rating few stones are preferred. */
const SPARSE_BELOW = 900;
/** How many points of rating a search gives up for a sparse board, and for a single move. */
const GENTLE_POINTS = 300;

export interface Search {
  theme: Theme;
  rating: number;
  /** The ids to leave out. */
  except: ReadonlySet<string>;
  /** Parts that lie further than this from the rating are not looked at. */
  within?: number;
  /** Whether to prefer a single move. */
  gentle?: boolean;
}

export async function findPuzzle(
  collection: Collection,
  { theme, rating, except, within = Infinity, gentle = false }: Search,
): Promise<Puzzle | undefined> {
  const gap = ({ lowest, highest }: PuzzlePart) => Math.max(0, lowest - rating, rating - highest);
  const burden = (puzzle: Puzzle) =>
    Number(rating < SPARSE_BELOW && stonesOf(puzzle).length > SPARSE_STONES) +
    Number(gentle && puzzle.line.length > 1);
  const cost = (puzzle: Puzzle) =>
    Math.abs(puzzle.rating - rating) + burden(puzzle) * GENTLE_POINTS;
  const parts = shuffled(await collection.parts())
    .filter((part) => gap(part) <= within && countIn([part], theme) > 0)
    .sort((a, b) => gap(a) - gap(b));
  for (const part of parts) {
    const nearest = shuffled(await collection.puzzlesOf(part))
      .filter((puzzle) => fits(puzzle, theme) && !except.has(puzzle.id))
      .sort((a, b) => cost(a) - cost(b));
    const [first] = nearest;
    if (!first) continue;
    const alike = nearest.filter((puzzle) => burden(puzzle) === burden(first));
    return shuffled(alike.slice(0, CHOICES))[0];
  }
  return undefined;
}

function shuffled<T>(items: readonly T[]): T[] {
  return items
    .map((item) => ({ item, key: Math.random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}

/** The result of the first search that has one. */
export async function findFirst(collection: Collection, searches: readonly Search[]) {
  for (const search of searches) {
    const puzzle = await findPuzzle(collection, search);
    if (puzzle) return puzzle;
  }
  return undefined;
}
