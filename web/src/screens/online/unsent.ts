/** What a player has done and the server has not yet acknowledged. It outlasts a reload. */

import * as v from "valibot";
import { storedFormat } from "../../base/storage/local";

const ACTIONS = "goren.unsent.";
const JOIN = "goren.joining.";

const COUNT = v.nullable(v.pipe(v.number(), v.safeInteger()));
const UNSENT = v.object({
  /** Fixed before the first attempt, so that the server knows a repeat. Null until then. */
  seq: COUNT,
  action: v.string(),
  /** For a move, its index among the game's actions; null for anything else. */
  at: COUNT,
});
const ACTIONS_FORMAT = storedFormat(1, v.object({ actions: v.array(v.unknown()) }));
const JOIN_FORMAT = storedFormat(1, v.object({ key: v.string() }));

export type Unsent = v.InferOutput<typeof UNSENT>;

export function readUnsent(id: string): Unsent[] {
  return ACTIONS_FORMAT.read(ACTIONS + id)?.actions.filter((each) => v.is(UNSENT, each)) ?? [];
}

/** Stores one tab's change to its own list, and leaves what other tabs have stored. */
export function changeUnsent(id: string, before: Unsent[], after: Unsent[]): void {
  const own = [...before, ...after].map((unsent) => JSON.stringify(unsent));
  const others = readUnsent(id).filter((unsent) => !own.includes(JSON.stringify(unsent)));
  const actions = [...others, ...after];
  ACTIONS_FORMAT.write(ACTIONS + id, actions.length > 0 ? { actions } : null);
}

/** The key of a request to join whose reply never came: the seat may be ours already. */
export function readJoinKey(id: string): string | null {
  return JOIN_FORMAT.read(JOIN + id)?.key ?? null;
}

export function writeJoinKey(id: string, key: string | null): void {
  JOIN_FORMAT.write(JOIN + id, key ? { key } : null);
}
