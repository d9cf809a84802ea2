/** The browser's IndexedDB. docs/page.md describes what it holds, which is a promise. */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { Store } from "../lib/store";
import type { Stamp } from "./stamp";

const NAME = "goren";
const VERSION = 1;

export type ValueKey = "current" | "puzzles" | "training" | "course" | "profile" | "deck" | "set";

/** Whoever reads a store checks the rest of its values. */
interface Schema extends DBSchema {
  games: { key: string; value: Stamp; indexes: { time: number; link: string } };
  boards: { key: string; value: Stamp; indexes: { time: number } };
  /** Each board's tree as JSON, apart from it, so that listing the boards reads no book. */
  trees: { key: string; value: string };
  values: { key: ValueKey; value: unknown };
}

export type Database = IDBPDatabase<Schema>;

/** Rises when a backup has been imported, so that a screen can read again what it shows. */
export const importCount = new Store(0);

let connection: Promise<Database> | null = null;
let queue: Promise<unknown> = Promise.resolve();

function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => {});
  connection = null;
}

function connect(): Promise<Database> {
  connection ??= openDB<Schema>(NAME, VERSION, {
    upgrade(database) {
      const games = database.createObjectStore("games", { keyPath: "id" });
      games.createIndex("time", "time");
      games.createIndex("link", "link");
      database.createObjectStore("boards", { keyPath: "id" }).createIndex("time", "time");
      database.createObjectStore("trees");
      database.createObjectStore("values");
    },
    // A later release in another tab must be able to upgrade the database.
    blocking: disconnect,
    terminated: disconnect,
  });
  return connection;
}

/**
 * Runs `work` after all that was asked for before it, so a read sees this tab's earlier writes.
 * Undefined if the browser denies the database, or it is full or from a later release.
 */
export function withDatabase<T>(work: (database: Database) => Promise<T>): Promise<T | undefined> {
  const result = queue
    .then(connect)
    .then(work)
    .catch(() => void disconnect());
  queue = result;
  return result;
}

/** The result of `work` once its transaction is stored. A full disk may show only at the end. */
export async function committed<T>(transaction: { done: Promise<void> }, work: () => Promise<T>) {
  const [result] = await Promise.all([work(), transaction.done]);
  return result;
}

let persistenceAsked = false;

/** Asks the browser not to clear the site when it is short of space. Plain HTTP cannot ask. */
export function askToPersist(): void {
  if (persistenceAsked) return;
  persistenceAsked = true;
  globalThis.navigator?.storage?.persist?.().catch(() => {});
}

/** The `count` latest entries that `parse` accepts. */
export async function latest<T>(
  store: "games" | "boards",
  count: number,
  parse: (entry: unknown) => T | null,
): Promise<T[]> {
  const entries: T[] = [];
  await withDatabase(async (database) => {
    const index = database.transaction(store).store.index("time");
    for await (const { value } of index.iterate(null, "prev")) {
      const entry = parse(value);
      if (entry && entries.push(entry) >= count) break;
    }
  });
  return entries;
}
