/** The games kept in this browser. None is dropped unasked; one that cannot be read is left alone. */

import * as v from "valibot";
import { REASONS } from "../../base/api/types";
import { committed, type Database, latest, withDatabase } from "../../base/storage/database";
import { STAMP, type Stamp, stampForChange, stampForImport } from "../../base/storage/stamp";
import { type Game, isBlank } from "./game";
import { BadLink, readQuery, writeQuery } from "./link";

const COUNT = v.pipe(v.number(), v.safeInteger());
const BY_SEAT = v.object({ first: COUNT, second: COUNT });

const ENTRY = v.object({
  ...STAMP.entries,
  link: v.string(),
  undone: v.array(v.array(v.string())),
  undosUsed: BY_SEAT,
  aided: v.optional(v.boolean(), false),
  ratingKey: v.nullish(STAMP.entries.id, null),
  takenOver: v.optional(v.boolean(), false),
  times: v.optional(v.array(BY_SEAT), () => []),
  turnMs: v.optional(COUNT, 0),
  // The link leaves it out while moves are undone, and a redo brings it back.
  result: v.nullish(
    v.object({
      winner: v.nullable(v.picklist(["black", "white"])),
      reason: v.nullable(v.picklist(REASONS)),
    }),
    null,
  ),
});

export interface SavedGame extends Stamp {
  game: Game;
}

export function parseGame(entry: unknown): SavedGame | null {
  const { success, output } = v.safeParse(ENTRY, entry);
  if (!success) return null;
  const { id, time, link, ...rest } = output;
  try {
    return { id, time, game: { ...readQuery(new URLSearchParams(link)).game, ...rest } };
  } catch (error) {
    if (error instanceof BadLink) return null;
    throw error;
  }
}

function entryOf(stamp: Stamp, game: Game): v.InferOutput<typeof ENTRY> {
  const { undone, undosUsed, aided, takenOver, ratingKey, times, turnMs, result } = game;
  return {
    ...stamp,
    link: writeQuery(game),
    undone,
    undosUsed,
    aided,
    takenOver,
    ratingKey,
    times,
    turnMs,
    result,
  };
}

/** The latest first, without those in which nothing was played. */
export function savedGames(count: number): Promise<SavedGame[]> {
  return latest("games", count, (entry) => {
    const saved = parseGame(entry);
    return saved && !isBlank(saved.game) ? saved : null;
  });
}

export async function readGame(id: string): Promise<SavedGame | "unreadable" | null> {
  const entry = await withDatabase((database) => database.get("games", id));
  return entry ? (parseGame(entry) ?? "unreadable") : null;
}

/** The game that the page opens when its address names none. */
export async function currentGame(): Promise<SavedGame | "unreadable" | null> {
  const id = await withDatabase((database) => database.get("values", "current"));
  return typeof id === "string" ? readGame(id) : null;
}

/** The latest saved game that has the same link as `game`. */
export async function findGame(game: Game): Promise<SavedGame | null> {
  const link = writeQuery(game);
  const entries = await withDatabase((database) => database.getAllFromIndex("games", "link", link));
  const games = (entries ?? []).flatMap((entry) => parseGame(entry) ?? []);
  return games.sort((a, b) => b.time - a.time)[0] ?? null;
}

export async function makeCurrent(id: string): Promise<void> {
  await withDatabase((database) => database.put("values", id, "current"));
}

/** Stores `game` in place of `previous`, or beside it if that has changed, and makes it current. */
export function writeGame(database: Database, game: Game, previous: Stamp | null) {
  const transaction = database.transaction(["games", "values"], "readwrite");
  const games = transaction.objectStore("games");
  return committed(transaction, async () => {
    const stamp = await stampForChange(games, previous);
    // `markStudied` may have marked it behind the back of the tab in which it is played.
    const stored = previous && parseGame(await games.get(previous.id))?.game;
    const studied = stored?.ratingKey === game.ratingKey && game.ratingKey && stored?.aided;
    await games.put(entryOf(stamp, studied ? { ...game, aided: true } : game));
    await transaction.objectStore("values").put(stamp.id, "current");
    return stamp;
  });
}

/**
 * Notes that the engine has looked at `game` before its end, which is help if it is a rated game of
 * this browser's. The time stays, so that a tab which is playing it goes on in the same entry.
 */
export async function markStudied(game: Game): Promise<void> {
  await withDatabase((database) => {
    const transaction = database.transaction("games", "readwrite");
    const { store } = transaction;
    return committed(transaction, async () => {
      for (const entry of await store.index("link").getAll(writeQuery(game))) {
        const marked = { ...entry, aided: true };
        if (parseGame(entry)?.game.ratingKey) await store.put(marked);
      }
    });
  });
}

/** Adds games from elsewhere, and says how many `savedGames` has gained. */
export function importGames(database: Database, games: SavedGame[]): Promise<number> {
  const transaction = database.transaction("games", "readwrite", { durability: "strict" });
  const { store } = transaction;
  return committed(transaction, async () => {
    let added = 0;
    for (const { game, ...saved } of games) {
      const stamp = await stampForImport(store, saved);
      if (!stamp) continue;
      await store.put(entryOf(stamp, game));
      if (!isBlank(game)) added++;
    }
    return added;
  });
}

export async function deleteGame(id: string): Promise<void> {
  await withDatabase((database) => database.delete("games", id));
}
