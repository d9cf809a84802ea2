/**
 * Keeps the progress under `training`. Format 1 is under `puzzles`, where a tab that still runs
 * the old page may write at any time, so each change takes in what is there.
 */

import type { Database } from "../../base/storage/database";
import { readObject, readText, writeText } from "../../base/storage/local";
import { StoredValue, useStoredValue } from "../../base/storage/StoredValue";
import { fromFormat1 } from "./format1";
import { merged, NO_PROGRESS, PROGRESS, type Progress } from "./progress";

/** A reload can outrun the database, so local storage holds a copy until a change is stored. */
const IN_FLIGHT = "goren.training";

export class ProgressStore extends StoredValue<Progress> {
  constructor() {
    super("training", PROGRESS, NO_PROGRESS, {
      key: "puzzles",
      add: (progress, old) => merged(progress, fromFormat1(old)),
    });
    const copy = this.parse(readObject(IN_FLIGHT));
    if (copy) this.change((progress) => merged(progress, copy));
  }

  override async change(change: (progress: Progress) => Progress): Promise<void> {
    const storing = super.change(change);
    const copy = JSON.stringify(this.get());
    writeText(IN_FLIGHT, copy);
    await storing;
    if (!this.unsaved.get() && readText(IN_FLIGHT) === copy) writeText(IN_FLIGHT, null);
  }
}

export const progressStore = new ProgressStore();

export function importProgress(database: Database, other: Progress): Promise<Progress> {
  return progressStore.update(database, (own) => merged(own, other));
}

export function useProgress(): Progress {
  return useStoredValue(progressStore) ?? progressStore.get();
}
