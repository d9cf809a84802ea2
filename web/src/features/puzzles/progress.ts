/** What this browser remembers of the puzzles, and how a result changes it. */

import * as v from "valibot";
import { PUZZLE_KINDS, PUZZLE_TAGS, type Puzzle, RULES } from "../../base/api/types";
import type { Day } from "../../base/lib/day";
import { afterTry, dueDay, isDue, laterSchedule, SCHEDULE } from "../exercise/repetition";
import { type Rating, ratingAfter } from "../profile/rating";

export const DIFFICULTIES = ["easier", "normal", "harder"] as const;

const orNull = <T extends v.GenericSchema>(schema: T) => v.fallback(v.nullable(schema), null);

const FILTER = v.object({
  /** Null is the rule of the player's current game. */
  rule: orNull(v.picklist([...RULES, "any"])),
  kind: orNull(v.picklist(PUZZLE_KINDS)),
  tag: orNull(v.picklist(PUZZLE_TAGS)),
  difficulty: v.fallback(v.picklist(DIFFICULTIES), "normal"),
});

export type Filter = v.InferOutput<typeof FILTER>;

export const NO_FILTER: Filter = v.parse(FILTER, {});

const POSITIVE = v.pipe(v.number(), v.finite(), v.gtValue(0));
const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const PROGRESS = v.object({
  version: v.literal(2),
  /** Those that were once solved cleanly. */
  solved: v.array(v.string()),
  /** When each that was ever missed comes back. */
  missed: v.record(v.string(), SCHEDULE),
  /** Null before the first rated result. */
  rating: v.nullable(v.object({ value: POSITIVE, deviation: POSITIVE })),
  /** The puzzle that last moved the rating, and by how many whole points. */
  lastRated: orNull(v.object({ id: v.string(), change: v.number() })),
  /** The days whose daily puzzle was finished. */
  days: v.array(COUNT),
  bestRun: COUNT,
  filter: v.fallback(FILTER, NO_FILTER),
});

export type Progress = v.InferOutput<typeof PROGRESS>;

export const NO_PROGRESS: Progress = {
  version: 2,
  solved: [],
  missed: {},
  rating: null,
  lastRated: null,
  days: [],
  bestRun: 0,
  filter: NO_FILTER,
};

/** The ids of the puzzles that have had a result. */
export function tried({ solved, missed }: Progress): Set<string> {
  return new Set([...solved, ...Object.keys(missed)]);
}

/** The ids of the missed puzzles that are due, the longest overdue first. */
export function dueIds({ missed }: Progress, today: Day): string[] {
  return Object.entries(missed)
    .filter(([, schedule]) => isDue(schedule, today))
    .sort(([, a], [, b]) => dueDay(a) - dueDay(b))
    .map(([id]) => id);
}

/** Solving a missed puzzle before it is due changes nothing, so a reload cannot make it clean. */
export function afterResult(progress: Progress, id: string, clean: boolean, today: Day): Progress {
  const { solved, missed } = progress;
  const schedule = missed[id];
  if (!clean) return { ...progress, missed: { ...missed, [id]: { day: today, passes: 0 } } };
  if (schedule && !isDue(schedule, today)) return progress;
  return {
    ...progress,
    solved: [...new Set([...solved, id])],
    missed: schedule ? { ...missed, [id]: afterTry(schedule, true, today) } : missed,
  };
}

/** For missed puzzles that this collection lacks, which would otherwise stay due for ever. */
export function afterPuttingOff(progress: Progress, ids: string[], today: Day): Progress {
  const missed = Object.entries(progress.missed).map(([id, schedule]) => [
    id,
    ids.includes(id) ? afterTry(schedule, true, today) : schedule,
  ]);
  return { ...progress, missed: Object.fromEntries(missed) };
}

/** Only a puzzle's first result is rated, so this goes before `afterResult`. */
export function afterRating(
  progress: Progress,
  { id, rating: difficulty }: Pick<Puzzle, "id" | "rating">,
  clean: boolean,
  start: Rating,
): Progress {
  if (tried(progress).has(id)) return progress;
  const before = progress.rating ?? start;
  const rating = ratingAfter(before, difficulty, Number(clean));
  const change = Math.round(rating.value) - Math.round(before.value);
  return { ...progress, rating, lastRated: { id, change } };
}

export function afterDaily(progress: Progress, day: Day): Progress {
  return { ...progress, days: [...new Set([...progress.days, day])] };
}

/** The rating and the filter are those of whichever has tried more puzzles. */
export function merged(own: Progress, other: Progress): Progress {
  const [count, otherCount] = [tried(own).size, tried(other).size];
  const [leader, follower] = count > 0 && count >= otherCount ? [own, other] : [other, own];
  const missed = { ...own.missed };
  for (const [id, schedule] of Object.entries(other.missed))
    missed[id] = laterSchedule(missed[id] ?? schedule, schedule);
  return {
    ...leader,
    solved: [...new Set([...own.solved, ...other.solved])],
    missed,
    rating: leader.rating ?? follower.rating,
    days: [...new Set([...own.days, ...other.days])],
    bestRun: Math.max(own.bestRun, other.bestRun),
  };
}

/** How many daily puzzles in a row were finished. Today's may be still to come. */
export function streakOf({ days }: Progress, today: Day): number {
  const finished = new Set(days);
  const last = finished.has(today) ? today : today - 1;
  let streak = 0;
  while (finished.has(last - streak)) streak++;
  return streak;
}
