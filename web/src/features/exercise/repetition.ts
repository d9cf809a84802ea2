/** When a missed exercise comes back: after growing intervals, which start again at each miss. */

import * as v from "valibot";
import type { Day } from "../../base/lib/day";

/** The days to wait after a miss, and then after each pass. */
const INTERVALS = [1, 3, 7, 21];

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const SCHEDULE = v.object({
  /** The day of the last try that counted. */
  day: COUNT,
  /** How often it has been solved cleanly, when it was due, since the last miss. */
  passes: COUNT,
});

export type Schedule = v.InferOutput<typeof SCHEDULE>;

/** For an exercise that was missed on an unknown day, or elsewhere than in a try. */
export const DUE_AT_ONCE: Schedule = { day: 0, passes: 0 };

/** Infinity once it has been passed after every interval. */
export function dueDay({ day, passes }: Schedule): Day {
  return day + (INTERVALS[passes] ?? Infinity);
}

export function isDue(schedule: Schedule, today: Day): boolean {
  return dueDay(schedule) <= today;
}

/** A clean try before it is due changes nothing: the solution is still fresh in the mind. */
export function afterTry(schedule: Schedule, clean: boolean, today: Day): Schedule {
  if (!clean) return { day: today, passes: 0 };
  return isDue(schedule, today) ? { day: today, passes: schedule.passes + 1 } : schedule;
}

/** Of two copies, as in a browser and a backup, the later. On one day, a miss outweighs a pass. */
export function laterSchedule(a: Schedule, b: Schedule): Schedule {
  return (a.day - b.day || b.passes - a.passes) >= 0 ? a : b;
}
