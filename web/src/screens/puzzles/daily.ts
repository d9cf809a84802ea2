import type { Puzzle } from "../../base/api/types";
import type { Day } from "../../base/lib/day";
import { ANY_THEME, type Collection, countIn } from "./collection";

/** It is for everybody: in the rule with nothing to learn, and neither trivial nor for masters. */
const RULE = "freestyle";
const [EASIEST, HARDEST] = [700, 1500];
/** A prime above the number of puzzles, so that none returns before all have had their day. */
const STRIDE = 100_003;

/** It depends on the date and the collection alone. */
export async function dailyPuzzle(collection: Collection, day: Day): Promise<Puzzle | undefined> {
  const parts = (await collection.parts()).filter(
    ({ rule, lowest, highest }) => rule === RULE && highest >= EASIEST && lowest <= HARDEST,
  );
  let index = (day * STRIDE) % countIn(parts, ANY_THEME);
  for (const part of parts) {
    const count = countIn([part], ANY_THEME);
    if (index < count) return (await collection.puzzlesOf(part))[index];
    index -= count;
  }
  return undefined;
}
