/** Progress as format 1 has it, with five grades and three themes, and what it becomes. */

import * as v from "valibot";
import { RULES } from "../../base/api/types";
import { DUE_AT_ONCE } from "../exercise/repetition";
import { type Filter, NO_FILTER, NO_PROGRESS, type Progress } from "./progress";

const STEPS_PER_GRADE = 3;
const RATING_AT_NO_SKILL = 600;
const RATING_PER_STEP = 140;
/** The skill is a rough measure, so the rating starts out nearly as unsure as a newcomer's. */
const DEVIATION = 250;

const TAGS = { fours: "chain-of-fours", threes: "chain-of-threes", foul: "foul-trap" } as const;

const IDS = v.fallback(v.array(v.string()), []);
const orNull = <const T extends string | number>(choices: readonly T[]) =>
  v.fallback(v.nullable(v.picklist(choices)), null);

const FILTER = v.object({
  rule: orNull(RULES),
  theme: orNull(["fours", "threes", "foul"]),
  grade: orNull([1, 2, 3, 4, 5]),
});

/** A field that cannot be read takes its first value, and costs none of the others. */
const PROGRESS = v.object({
  solved: IDS,
  missed: IDS,
  skill: v.fallback(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(14)), 0),
  filter: v.fallback(v.nullable(FILTER), null),
});

function filterOf({ rule, theme, grade }: v.InferOutput<typeof FILTER>, skill: number): Filter {
  const ownGrade = 1 + Math.floor(skill / STEPS_PER_GRADE);
  return {
    rule: theme === "foul" ? "renju" : rule,
    kind: theme && "win",
    tag: theme && TAGS[theme],
    difficulty: !grade || grade === ownGrade ? "normal" : grade < ownGrade ? "easier" : "harder",
  };
}

export function fromFormat1(entry: object): Progress {
  const { solved, missed, skill, filter } = v.parse(PROGRESS, { ...entry });
  const value = RATING_AT_NO_SKILL + skill * RATING_PER_STEP;
  return {
    ...NO_PROGRESS,
    solved,
    missed: Object.fromEntries(missed.map((id) => [id, DUE_AT_ONCE])),
    rating: solved.length + missed.length > 0 ? { value, deviation: DEVIATION } : null,
    filter: filter ? filterOf(filter, skill) : NO_FILTER,
  };
}
