/** The shipped puzzles, which are downloaded in parts as they are wanted. */

import type {
  Puzzle,
  PuzzleIndex,
  PuzzleKind,
  PuzzlePart,
  PuzzleTag,
  Rule,
} from "../../base/api/types";

/** Which puzzles are wanted. Null is any. */
export interface Theme {
  rule: Rule | null;
  kind: PuzzleKind | null;
  tag: PuzzleTag | null;
}

export const ANY_THEME: Theme = { rule: null, kind: null, tag: null };

const ID = /^[0-9a-f]{10}$/;

export function fits(puzzle: Puzzle, { rule, kind, tag }: Theme): boolean {
  return (
    (!rule || rule === puzzle.rule) &&
    (!kind || kind === puzzle.kind) &&
    (!tag || puzzle.tags.includes(tag))
  );
}

/** How many puzzles of these parts fit, by the index alone. */
export function countIn(parts: readonly PuzzlePart[], { rule, kind, tag }: Theme): number {
  let total = 0;
  for (const part of parts.filter((part) => !rule || rule === part.rule)) {
    for (const [key, count = 0] of Object.entries(part.counts)) {
      const [ownKind, ownTag = null] = key.split("/");
      if ((!kind || kind === ownKind) && tag === ownTag) total += count;
    }
  }
  return total;
}

export class Collection {
  readonly #download: (name: string) => Promise<unknown>;
  readonly #files = new Map<string, Promise<unknown>>();

  constructor(download: (name: string) => Promise<unknown>) {
    this.#download = download;
  }

  async parts(): Promise<PuzzlePart[]> {
    return (await this.#file<PuzzleIndex>("index")).parts;
  }

  puzzlesOf({ name }: Pick<PuzzlePart, "name">): Promise<Puzzle[]> {
    return this.#file(name);
  }

  async byId(id: string): Promise<Puzzle | undefined> {
    const name = ID.test(id) && (await this.#file<Record<string, string>>(`ids-${id[0]}`))[id];
    return name ? (await this.puzzlesOf({ name })).find((puzzle) => puzzle.id === id) : undefined;
  }

  /** A failure is forgotten, so that asking again downloads again. */
  #file<T>(name: string): Promise<T> {
    const file =
      this.#files.get(name) ??
      this.#download(name).catch((error) => {
        this.#files.delete(name);
        throw error;
      });
    this.#files.set(name, file);
    return file as Promise<T>;
  }
}

export const collection = new Collection(async (name) => {
  const response = await fetch(`puzzles/${name}.json`);
  if (!response.ok) throw new Error(`puzzles/${name}.json: ${response.status}`);
  return response.json();
});
