/** Which lessons this browser has solved. It only grows, so any two copies can be merged. */

import * as v from "valibot";
import { MergedValue } from "../../base/storage/MergedValue";

const PROGRESS = v.object({
  version: v.literal(1),
  /** Lessons' ids, in the order in which they were first solved. */
  solved: v.array(v.string()),
  /** Those of them that were solved with no wrong move and no hint. */
  clean: v.array(v.string()),
});

export type Progress = v.InferOutput<typeof PROGRESS>;

export const NO_PROGRESS: Progress = { version: 1, solved: [], clean: [] };

export function withLessons(own: Progress, other: Omit<Progress, "version">): Progress {
  const union = (list: "solved" | "clean") => [...new Set([...own[list], ...other[list]])];
  return { ...own, solved: union("solved"), clean: union("clean") };
}

export class CourseProgress extends MergedValue<Progress> {
  constructor() {
    super("course", PROGRESS, NO_PROGRESS, withLessons);
  }

  record(id: string, clean: boolean): Promise<void> {
    return this.change((own) => withLessons(own, { solved: [id], clean: clean ? [id] : [] }));
  }
}

export const courseProgress = new CourseProgress();
