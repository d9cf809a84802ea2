/**
 * Keeps the progress under `training`. Format 1 is under `puzzles`, where a tab that still runs
 * the old page may write at any time, so each change takes in what is there.
 */

import type { Database } from "../../base/storage/database";
import { MergedValue } from "../../base/storage/MergedValue";
import { useStoredValue } from "../../base/storage/StoredValue";
import { fromFormat1 } from "./format1";
import { merged, NO_PROGRESS, PROGRESS, type Progress } from "./progress";

export class ProgressStore extends MergedValue<Progress> {
  constructor() {
    super("training", PROGRESS, NO_PROGRESS, merged, {
      key: "puzzles",
      add: (progress, old) => merged(progress, fromFormat1(old)),
    });
  }
}

export const progressStore = new ProgressStore();

export function importProgress(database: Database, other: Progress): Promise<Progress> {
  return progressStore.update(database, (own) => merged(own, other));
}

export function useProgress(): Progress {
  return useStoredValue(progressStore) ?? progressStore.get();
}
