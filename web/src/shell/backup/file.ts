/**
 * Everything that this browser keeps, as one file: a heading, and then one JSON value a line, so
 * that no size of file has to be held whole. docs/page.md describes the format, which is a promise.
 */

import * as v from "valibot";
import {
  askToPersist,
  type Database,
  importCount,
  withDatabase,
} from "../../base/storage/database";
import { keysUnder, readObject, writeText } from "../../base/storage/local";
import { storedDeck, withAdded } from "../../features/deck/deck";
import { importGames, parseGame, type SavedGame } from "../../features/game/savedGames";
import { addResults, parseResults } from "../../features/profile/results";
import { fromFormat1 } from "../../features/puzzles/format1";
import { importProgress, progressStore } from "../../features/puzzles/storage";
import { boardEntry, importBoard, parseBoard } from "../../screens/analysis/savedBoards";
import { courseProgress, withLessons } from "../../screens/learn/progress";
import { storedSet, withImportedSet } from "../../screens/puzzles/set/storedSet";
import { unmoved } from "./migrate";

const FORMAT = "goren-backup";
const VERSION = 1;

/** Of local storage, the settings and the seats. The rest is about requests in flight. */
const LOCAL_KEY = /^goren\.(preferences|switches|online|seat\..+)$/;

/** The database's values, each of which is one entry. */
const VALUES = ["puzzles", "training", "course", "profile", "deck", "set"] as const;

const HEADING = v.object({ format: v.literal(FORMAT), version: v.number(), entries: v.number() });
const LONGEST_HEADING = 1000;

const ENTRY = v.variant("kind", [
  v.object({
    kind: v.picklist(["game", "board", ...VALUES]),
    value: v.looseObject({}),
  }),
  v.object({
    kind: v.literal("local"),
    key: v.pipe(v.string(), v.regex(LOCAL_KEY)),
    value: v.looseObject({}),
  }),
]);

const asJson = <T extends v.GenericSchema>(schema: T) => v.pipe(v.string(), v.parseJson(), schema);
const lineOf = (value: object) => `${JSON.stringify(value)}\n`;

/** Undefined if the database cannot be read, since a backup without it would pass for a whole one. */
export function exportBackup(): Promise<Blob | undefined> {
  return withDatabase(async (database) => {
    const games = await database.getAll("games");
    const lines: BlobPart[] = games.map((value) => lineOf({ kind: "game", value }));
    for (const kind of VALUES) {
      const value = await database.get("values", kind);
      if (value) lines.push(lineOf({ kind, value }));
    }
    for (const key of keysUnder("goren.").filter((key) => LOCAL_KEY.test(key)))
      lines.push(lineOf({ kind: "local", key, value: readObject(key) }));
    for (const id of await database.getAllKeys("boards")) {
      const value = await boardEntry(database, id);
      if (value) lines.push(new Blob([lineOf({ kind: "board", value })]));
    }
    for (const entry of unmoved()) lines.push(lineOf(entry));
    const heading = lineOf({ format: FORMAT, version: VERSION, entries: lines.length });
    return new Blob([heading, ...lines], { type: "application/octet-stream" });
  });
}

async function* linesOf(file: Blob): AsyncGenerator<string> {
  const reader = file.stream().pipeThrough(new TextDecoderStream()).getReader();
  let line = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const [first, ...rest] = read.value.split("\n");
    line += first;
    for (const next of rest) {
      yield line;
      line = next;
    }
  }
  yield line;
}

export interface Imported {
  /** How many were new. */
  games: number;
  boards: number;
  /** How many entries are damaged, or missing from a file that was cut short. */
  unread: number;
}

export type ImportError = "not-a-backup" | "newer" | "unreadable" | "unstored";

/** Adds what the file holds to what is here. It replaces nothing, and a second time adds nothing. */
export async function importBackup(file: Blob): Promise<Imported | ImportError> {
  const start = await file
    .slice(0, LONGEST_HEADING)
    .text()
    .catch(() => null);
  if (start === null) return "unreadable";
  const { success, output } = v.safeParse(asJson(HEADING), start.split("\n")[0]);
  if (!success) return "not-a-backup";
  if (output.version > VERSION) return "newer";
  const imported = await withDatabase((database) => importEntries(database, file, output.entries));
  importCount.set(importCount.get() + 1);
  askToPersist();
  return imported ?? "unstored";
}

async function importEntries(database: Database, file: Blob, entries: number): Promise<Imported> {
  const games: SavedGame[] = [];
  let [boards, read] = [0, 0];
  for await (const line of linesOf(file)) {
    const { success, output: entry } = v.safeParse(asJson(ENTRY), line);
    if (!success) continue;
    if (entry.kind === "game") {
      const game = parseGame(entry.value);
      if (!game) continue;
      games.push(game);
    } else if (entry.kind === "board") {
      const board = parseBoard(entry.value);
      if (!board) continue;
      if (await importBoard(database, board)) boards++;
    } else if (entry.kind === "profile") {
      const results = parseResults(entry.value);
      if (!results) continue;
      await addResults(database, results);
    } else if (entry.kind === "deck") {
      const deck = storedDeck.parse(entry.value);
      if (!deck) continue;
      await storedDeck.update(database, (own) => withAdded(own, deck));
    } else if (entry.kind === "set") {
      const set = storedSet.parse(entry.value);
      if (!set) continue;
      await storedSet.update(database, (own) => withImportedSet(own, set));
    } else if (entry.kind === "course") {
      const progress = courseProgress.parse(entry.value);
      if (!progress) continue;
      await courseProgress.update(database, (own) => withLessons(own, progress));
    } else if (entry.kind === "local") {
      const merged = JSON.stringify({ ...entry.value, ...readObject(entry.key) });
      if (!writeText(entry.key, merged)) throw new Error("local storage is full or denied");
    } else {
      const { kind, value } = entry;
      const progress = kind === "puzzles" ? fromFormat1(value) : progressStore.parse(value);
      if (!progress) continue;
      await importProgress(database, progress);
    }
    read++;
  }
  return { games: await importGames(database, games), boards, unread: Math.max(0, entries - read) };
}
