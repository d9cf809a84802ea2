/** What this browser remembers of the puzzles, and which one comes next. */

import * as v from "valibot";
import type { Puzzle, PuzzleTheme, Rule } from "../../base/api/types";
import { PUZZLE_THEMES, RULES } from "../../base/api/types";
import { Store } from "../../base/lib/store";
import { askToPersist, committed, type Database, withDatabase } from "../../base/storage/database";

export const GRADES = [1, 2, 3, 4, 5] as const;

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

export const NO_FILTER: Filter = { rule: null, theme: null, grade: null, again: false };

const IDS = v.fallback(v.array(v.string()), []);
const anyOr = <T extends string | number>(choices: readonly T[]) =>
  v.fallback(v.nullable(v.picklist(choices)), null);

/** A field that cannot be read takes its first value, and costs none of the others. */
const PROGRESS = v.object({
  solved: IDS,
  missed: IDS,
  skill: v.fallback(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(TOP_SKILL)), 0),
  filter: v.fallback(
    v.object({
      rule: anyOr(RULES),
      theme: anyOr(PUZZLE_THEMES),
      grade: anyOr<number>(GRADES),
      again: v.fallback(v.boolean(), false),
    }),
    NO_FILTER,
  ),
});

export function parseProgress(entry: unknown): Progress {
  return v.parse(PROGRESS, { ...(entry as object) });
}

export async function readProgress(): Promise<Progress> {
  return parseProgress(await withDatabase((database) => database.get("values", "puzzles")));
}

/** Reading in the same transaction keeps what another tab has solved. */
function updateProgress(database: Database, change: (progress: Progress) => Progress) {
  const transaction = database.transaction("values", "readwrite", { durability: "strict" });
  return committed(transaction, async () => {
    const progress = change(parseProgress(await transaction.store.get("puzzles")));
    await transaction.store.put(progress, "puzzles");
    return progress;
  });
}

/** Adds progress from elsewhere. The skill and filter are those of whichever has seen more. */
export function importProgress(database: Database, other: Progress): Promise<Progress> {
  return updateProgress(database, (own) => {
    const seen = ({ solved, missed }: Progress) => solved.length + missed.length;
    const solved = new Set([...own.solved, ...other.solved]);
    const missed = [...new Set([...own.missed, ...other.missed])].filter((id) => !solved.has(id));
    const leader = seen(own) > 0 && seen(own) >= seen(other) ? own : other;
    return { ...leader, solved: [...solved], missed };
  });
}

/** Progress that is stored as it changes. */
export class ProgressStore extends Store<Progress> {
  /** Changes that are not stored yet. Those that the browser refused are tried with the next. */
  #unstored: ((progress: Progress) => Progress)[] = [];
  /** Whether the browser refused the latest change. */
  readonly unsaved = new Store(false);

  constructor() {
    super(parseProgress({}));
  }

  /** Takes in what is stored, which another tab or an import may have added to. */
  async load(): Promise<void> {
    this.#show(await readProgress());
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
    const apply = (progress: Progress) => ({ ...progress, ...change(progress) });
    this.#unstored.push(apply);
    this.set(apply(this.get()));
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
