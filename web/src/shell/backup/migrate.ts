/** Moves games, boards and progress from local storage, where format 1 has them, to the database. */

import { type Database, withDatabase } from "../../base/storage/database";
import { keysUnder, readObject, readText, writeText } from "../../base/storage/local";
import { importGames, parseGame } from "../../features/game/savedGames";
import { fromFormat1 } from "../../features/puzzles/format1";
import { importProgress } from "../../features/puzzles/storage";
import { importBoard, parseBoard } from "../../screens/analysis/savedBoards";
import { BOARD, CURRENT, GAME, PUZZLES } from "./oldStorage";

/** The entries under `prefix` that `parse` accepts. The others stay where they are. */
function entriesUnder<T>(prefix: string, parse: (entry: Record<string, unknown>) => T | null) {
  return keysUnder(prefix).flatMap((key) => {
    const [text, { version, ...fields }] = [readText(key), readObject(key)];
    const entry = { ...fields, id: key.slice(prefix.length) };
    const value = version === 1 && parse(entry);
    // A tab that still runs the old page may change the entry while it is being moved.
    const remove = () => readText(key) === text && writeText(key, null);
    return value ? [{ entry, value, remove }] : [];
  });
}

/** What the database has had no room for, as the entries of a backup. */
export function unmoved(): { kind: string; value: object }[] {
  return [
    ...entriesUnder(GAME, parseGame).map(({ entry }) => ({ kind: "game", value: entry })),
    ...entriesUnder(BOARD, parseBoard).map(({ entry }) => ({ kind: "board", value: entry })),
    ...entriesUnder(PUZZLES, fromFormat1).map(({ value }) => ({ kind: "training", value })),
  ];
}

async function moveGames(database: Database): Promise<void> {
  const games = entriesUnder(GAME, parseGame);
  if (games.length > 0)
    await importGames(
      database,
      games.map(({ value }) => value),
    );
  for (const { value, remove } of entriesUnder(CURRENT, ({ key }) => `${key}`)) {
    await database.put("values", value.slice(GAME.length), "current");
    remove();
  }
  for (const { remove } of games) remove();
}

async function moveBoards(database: Database): Promise<void> {
  for (const { value, remove } of entriesUnder(BOARD, parseBoard)) {
    await importBoard(database, value);
    remove();
  }
}

async function moveProgress(database: Database): Promise<void> {
  for (const { value, remove } of entriesUnder(PUZZLES, fromFormat1)) {
    await importProgress(database, value);
    remove();
  }
}

/** An entry is removed only once it is on disk, so a move that is cut short is taken up again. */
export function migrateStorage(): Promise<unknown> {
  return Promise.all([moveGames, moveProgress, moveBoards].map(withDatabase));
}
