/**
 * The results of rated games, one for each game's key. They are kept apart from the games, so that
 * deleting a game changes no rating, and adding a result that is already here changes nothing.
 */

import * as v from "valibot";
import { committed, type Database } from "../../base/storage/database";
import { STAMP } from "../../base/storage/stamp";

/** From the least to the best. */
export const MARKS = ["none", "beaten", "unaided"] as const;
export type Mark = (typeof MARKS)[number];

const RESULT = v.object({
  key: STAMP.entries.id,
  time: STAMP.entries.time,
  opponent: v.string(),
  opponentRating: v.pipe(v.number(), v.minValue(0), v.maxValue(5000)),
  /** The player's, at the game's first ending. */
  score: v.picklist([0, 0.5, 1]),
  /** A win after a loss and an Undo still earns a mark, though it is the loss that is rated. */
  mark: v.picklist(MARKS),
});

export type Result = v.InferOutput<typeof RESULT>;

const STORED = v.object({ version: v.literal(1), results: v.array(RESULT) });

/** Null if the value is damaged or of a later release. */
export function parseResults(value: unknown): Result[] | null {
  const { success, output } = v.safeParse(STORED, value);
  return success ? output.results : null;
}

export function betterMark(a: Mark, b: Mark): Mark {
  return MARKS.indexOf(a) < MARKS.indexOf(b) ? b : a;
}

/** The earliest first. */
function merged(results: Result[]): Result[] {
  const byKey = new Map<string, Result>();
  for (const result of [...results].sort((a, b) => a.time - b.time)) {
    const first = byKey.get(result.key) ?? result;
    // A win that follows another ending, even in another tab, has had a second chance.
    const isLaterWin = first.mark === "none" && result.mark !== "none";
    byKey.set(result.key, isLaterWin ? { ...first, mark: "beaten" } : first);
  }
  return [...byKey.values()];
}

/** Gives all the results. Stored ones that cannot be read are left alone, and it then fails. */
export function addResults(database: Database, added: Result[]): Promise<Result[]> {
  const transaction = database.transaction("values", "readwrite");
  return committed(transaction, async () => {
    const stored = await transaction.store.get("profile");
    const known = stored === undefined ? [] : v.parse(STORED, stored).results;
    const results = merged([...known, ...added]);
    await transaction.store.put({ version: 1, results }, "profile");
    return results;
  });
}
