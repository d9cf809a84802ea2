/** The stand-in for a browser's storage. */

import { deleteDB } from "idb";
import { vi } from "vitest";
import { withDatabase } from "../src/base/storage/database";
import type { Game } from "../src/features/game/game";
import { writeGame } from "../src/features/game/savedGames";
import { ProgressStore } from "../src/features/puzzles/storage";

/** Resolves once every write asked for so far has ended. */
export const stored = () => withDatabase(async () => {});

export async function clearBrowser(): Promise<void> {
  await stored();
  await deleteDB("goren");
  localStorage.clear();
}

/** Makes every write to the database fail, as a full disk does: when it is to be committed. */
export function fillDisk() {
  const { put } = IDBObjectStore.prototype;
  return vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (
    this: IDBObjectStore,
    ...entry
  ) {
    const request = put.apply(this, entry);
    request.addEventListener("success", () => this.transaction.abort());
    return request;
  });
}

/** Stores `game` as the current one, and gives its id. */
export async function storeGame(game: Game): Promise<string> {
  const stamp = await withDatabase((database) => writeGame(database, game, null));
  if (!stamp) throw new Error("the game was not stored");
  return stamp.id;
}

/** The puzzles' progress as a new tab would find it. */
export async function readProgress() {
  const store = new ProgressStore();
  await store.load();
  return store.get();
}
