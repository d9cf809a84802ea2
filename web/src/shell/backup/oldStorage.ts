/** Where format 1 has games, boards and progress in local storage. Most browsers hold none. */

import { Store } from "../../base/lib/store";
import { keysUnder } from "../../base/storage/local";

export const GAME = "goren.game.";
export const BOARD = "goren.analysis.";
export const CURRENT = "goren.current";
export const PUZZLES = "goren.puzzles";

/** True if there is something to move, and the code that moves it could not be downloaded. */
export const migrationFailed = new Store(false);

/** Resolves once the move is queued. The database serves in order, so later reads see it done. */
export async function startMigration(): Promise<void> {
  if ([GAME, BOARD, CURRENT, PUZZLES].flatMap(keysUnder).length === 0) return;
  await import("./migrate").then(
    ({ migrateStorage }) => void migrateStorage(),
    () => migrationFailed.set(true),
  );
}
