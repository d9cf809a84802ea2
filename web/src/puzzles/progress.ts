/** What this browser remembers of the puzzles, and which one comes next. */

import type { Puzzle, PuzzleTheme, Rule } from "../api/types";
import { RULES } from "../game/settings";
import { readObject, readText, writeText } from "../lib/storage";
import { Store } from "../lib/store";

const KEY = "goren.puzzles";
const VERSION = 1;

export const GRADES = [1, 2, 3, 4, 5] as const;
const THEMES: readonly PuzzleTheme[] = ["fours", "threes", "foul"];

/** This many more clean solutions than misses raise the grade on offer. */
const STEPS_PER_GRADE = 3;
const TOP_SKILL = GRADES.length * STEPS_PER_GRADE - 1;

/** Null is any rule or theme, and a grade that follows the player's skill. */
export interface Filter {
  rule: Rule | null;
  theme: PuzzleTheme | null;
  grade: number | null;
  /** Whether to go over missed puzzles before new ones. */
  again: boolean;
}

export interface Progress {
  solved: string[];
  /** Not yet solved without a wrong move or a hint; the longest ago first. */
  missed: string[];
  skill: number;
  filter: Filter;
}

export function readProgress(): Progress {
  const stored = readObject(KEY);
  const { solved, missed, skill, filter } =
    stored.version === VERSION ? stored : ({} as typeof stored);
  const ids = (list: unknown) =>
    Array.isArray(list) ? list.filter((id) => typeof id === "string") : [];
  const { rule, theme, grade, again } = { ...(filter as Record<string, unknown>) };
  return {
    solved: ids(solved),
    missed: ids(missed),
    skill: Number.isInteger(skill) ? Math.max(0, Math.min(TOP_SKILL, skill as number)) : 0,
    filter: {
      rule: RULES.find((it) => it === rule) ?? null,
      theme: THEMES.find((it) => it === theme) ?? null,
      grade: GRADES.find((it) => it === grade) ?? null,
      again: again === true,
    },
  };
}

/** Progress that is stored as it changes. An entry from a later release is left as it is. */
export class Notes extends Store<Progress> {
  /** False once the browser has refused a change, after which memory is ahead of storage. */
  #stored = true;

  constructor() {
    super(readProgress());
  }

  /** A puzzle once solved stays solved, and only the first result on it moves the skill. */
  record(id: string, clean: boolean): void {
    this.#change(({ solved, missed, skill }) => {
      if (solved.includes(id)) return {};
      const others = missed.filter((it) => it !== id);
      const step = missed.includes(id) ? 0 : clean ? 1 : -1;
      return {
        solved: clean ? [...solved, id] : solved,
        missed: clean ? others : [...others, id],
        skill: Math.max(0, Math.min(TOP_SKILL, skill + step)),
      };
    });
  }

  choose(filter: Filter): void {
    this.#change(() => ({ filter }));
  }

  #change(change: (progress: Progress) => Partial<Progress>): void {
    const foreign = Number(readObject(KEY).version) > VERSION;
    // Reading again keeps what another tab has solved.
    const now = this.#stored && !foreign && readText(KEY) !== null ? readProgress() : this.get();
    const next = { ...now, ...change(now) };
    this.#stored = !foreign && writeText(KEY, JSON.stringify({ version: VERSION, ...next }));
    this.set(next);
  }
}

export function matches(puzzle: Puzzle, { rule, theme, grade }: Filter): boolean {
  return (
    (rule ?? puzzle.rule) === puzzle.rule &&
    (theme ?? puzzle.theme) === puzzle.theme &&
    (grade ?? puzzle.grade) === puzzle.grade
  );
}

/**
 * The puzzle after `current`: a new one as near the player's grade as can be, else the one missed
 * longest ago, else one already solved. Undefined only if the filter lets none through.
 */
export function nextPuzzle(puzzles: readonly Puzzle[], progress: Progress, current?: string) {
  const { solved, missed, skill, filter } = progress;
  const start = puzzles.findIndex(({ id }) => id === current) + 1;
  const pool = [...puzzles.slice(start), ...puzzles.slice(0, start)].filter((it) =>
    matches(it, filter),
  );
  const others = pool.filter(({ id }) => id !== current);
  const seen = new Set([...solved, ...missed]);
  const gap = ({ grade }: Puzzle) => Math.abs(grade - 1 - Math.floor(skill / STEPS_PER_GRADE));
  const [fresh] = others.filter(({ id }) => !seen.has(id)).sort((a, b) => gap(a) - gap(b));
  const [again] = missed.flatMap((id) => others.filter((puzzle) => puzzle.id === id));
  return (filter.again ? (again ?? fresh) : (fresh ?? again)) ?? pool[0];
}
