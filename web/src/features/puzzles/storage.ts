/**
 * Keeps the progress under `training`. Format 1 is under `puzzles`, where a tab that still runs
 * the old page may write at any time, so each change takes in what is there.
 */

import { useEffect } from "react";
import * as v from "valibot";
import { Store, useStore } from "../../base/lib/store";
import {
  askToPersist,
  committed,
  type Database,
  importCount,
  withDatabase,
} from "../../base/storage/database";
import { fromFormat1 } from "./format1";
import { merged, NO_PROGRESS, PROGRESS, type Progress } from "./progress";

type Change = (progress: Progress) => Progress;

/** Null if the value is damaged or of a later release. */
export function parseProgress(value: unknown): Progress | null {
  const { success, output } = v.safeParse(PROGRESS, value);
  return success ? output : null;
}

/** It throws if the progress cannot be read, so that nothing is written over it. */
async function read(values: { get: (key: "training" | "puzzles") => Promise<unknown> }) {
  const [stored, old] = await Promise.all([values.get("training"), values.get("puzzles")]);
  const progress = v.parse(PROGRESS, stored ?? NO_PROGRESS);
  return old ? merged(progress, fromFormat1(old)) : progress;
}

export async function readProgress(): Promise<Progress> {
  return (await withDatabase((it) => read(it.transaction("values").store))) ?? NO_PROGRESS;
}

/** Reading in the same transaction keeps what another tab has solved. */
function updateProgress(database: Database, change: Change): Promise<Progress> {
  const transaction = database.transaction("values", "readwrite", { durability: "strict" });
  const { store } = transaction;
  return committed(transaction, async () => {
    const progress = change(await read(store));
    await Promise.all([store.put(progress, "training"), store.delete("puzzles")]);
    return progress;
  });
}

export function importProgress(database: Database, other: Progress): Promise<Progress> {
  return updateProgress(database, (own) => merged(own, other));
}

/** Progress that is stored as it changes. */
export class ProgressStore extends Store<Progress> {
  /** Changes that are not stored yet. Those that the browser refused are tried with the next. */
  #unstored: Change[] = [];
  /** Whether the browser refused the latest change. */
  readonly unsaved = new Store(false);

  constructor() {
    super(NO_PROGRESS);
  }

  /** Takes in what is stored, which another tab or an import may have added to. */
  async load(): Promise<void> {
    this.#show(await readProgress());
  }

  change(change: Change): void {
    this.#unstored.push(change);
    this.set(change(this.get()));
    withDatabase(async (database) => {
      const changes = [...this.#unstored];
      const stored = await updateProgress(database, (now) =>
        changes.reduce((it, next) => next(it), now),
      );
      this.#unstored.splice(0, changes.length);
      this.#show(stored);
      askToPersist();
      return true;
    }).then((written) => this.unsaved.set(!written));
  }

  #show(stored: Progress): void {
    this.set(this.#unstored.reduce((progress, change) => change(progress), stored));
  }
}

export const progressStore = new ProgressStore();

/** It is read again after an import, and on a return from another tab. */
export function useProgress(): Progress {
  useEffect(() => {
    const refresh = () => void progressStore.load();
    refresh();
    addEventListener("focus", refresh);
    const unsubscribe = importCount.subscribe(refresh);
    return () => {
      removeEventListener("focus", refresh);
      unsubscribe();
    };
  }, []);
  return useStore(progressStore);
}
