/** The set of problems that is open. docs/study.md describes what is stored. */

import * as v from "valibot";
import { RULES } from "../../../base/api/types";
import { StoredValue } from "../../../base/storage/StoredValue";

/** The file is read again for each problem, which with a server means sending it. */
export const MAX_SET_BYTES = 512 * 1024;
export const MAX_PROBLEMS = 1000;

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const PROBLEM = v.object({
  /** Its place in the file, from 1, with unreadable games counted. */
  number: COUNT,
  result: v.nullable(v.picklist(["clean", "missed"])),
});

const SET = v.object({
  /** The file's name; empty for pasted text. */
  name: v.string(),
  /** The file in Base64, and how to read it. */
  data: v.string(),
  encoding: v.nullable(v.string()),
  rule: v.nullable(v.picklist(RULES)),
  problems: v.pipe(v.array(PROBLEM), v.nonEmpty(), v.maxLength(MAX_PROBLEMS)),
  /** An index into `problems`. */
  place: COUNT,
});

export type ProblemSet = v.InferOutput<typeof SET>;

const STORED = v.object({ version: v.literal(1), set: v.nullable(SET) });
type Stored = v.InferOutput<typeof STORED>;

export const storedSet = new StoredValue<Stored>("set", STORED, { version: 1, set: null });

function isSameFile(a: ProblemSet, b: ProblemSet | null): b is ProblemSet {
  return a.data === b?.data && a.problems.length === b.problems.length;
}

/** Of one file, a problem is clean if it is so in either. */
function withResultsOf(set: ProblemSet, other: ProblemSet | null): ProblemSet {
  if (!isSameFile(set, other)) return set;
  const problems = set.problems.map(({ number, result }, index) => {
    const theirs = other.problems[index]?.result ?? null;
    return { number, result: result === "clean" ? result : (theirs ?? result) };
  });
  return { ...set, problems };
}

/** The same file again, perhaps under another rule or encoding, keeps its results. */
export function openSet(set: ProblemSet): Promise<void> {
  return storedSet.change((stored) => ({ ...stored, set: withResultsOf(set, stored.set) }));
}

/** A backup's set does not take the place of another that is open. */
export function withImportedSet(stored: Stored, { set }: Stored): Stored {
  return { ...stored, set: stored.set ? withResultsOf(stored.set, set) : set };
}

/** It does nothing if another tab has opened another file meanwhile. */
function changeSet(set: ProblemSet, change: (set: ProblemSet) => Partial<ProblemSet>) {
  return storedSet.change((stored) =>
    isSameFile(set, stored.set)
      ? { ...stored, set: { ...stored.set, ...change(stored.set) } }
      : stored,
  );
}

export function keepPlace(set: ProblemSet, place: number): Promise<void> {
  return changeSet(set, () => ({ place }));
}

/** Only the first try counts, since after it the solution has been seen. */
export function keepResult(set: ProblemSet, place: number, clean: boolean): Promise<void> {
  const result = clean ? "clean" : "missed";
  return changeSet(set, ({ problems }) => ({
    problems: problems.map((it, index) => (index === place && !it.result ? { ...it, result } : it)),
  }));
}
