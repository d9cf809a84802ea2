/** What a player has done and the server has not yet acknowledged. It outlasts a reload. */

import { readObject, writeText } from "../../base/storage/local";

const VERSION = 1;
const ACTIONS = "goren.unsent.";
const JOIN = "goren.joining.";

export interface Unsent {
  /** Fixed before the first attempt, so that the server knows a repeat. Null until then. */
  seq: number | null;
  action: string;
  /** For a move, its index among the game's actions; null for anything else. */
  at: number | null;
}

function isUnsent(value: Partial<Unsent> | null): value is Unsent {
  const counts = [value?.seq, value?.at];
  return (
    typeof value?.action === "string" &&
    counts.every((count) => count === null || Number.isSafeInteger(count))
  );
}

export function readUnsent(id: string): Unsent[] {
  const { version, actions } = readObject(ACTIONS + id);
  return version === VERSION && Array.isArray(actions) ? actions.filter(isUnsent) : [];
}

/** Stores one tab's change to its own list, and leaves what other tabs have stored. */
export function changeUnsent(id: string, before: Unsent[], after: Unsent[]): void {
  const own = [...before, ...after].map((unsent) => JSON.stringify(unsent));
  const others = readUnsent(id).filter((unsent) => !own.includes(JSON.stringify(unsent)));
  const actions = [...others, ...after];
  const text = JSON.stringify({ version: VERSION, actions });
  writeText(ACTIONS + id, actions.length > 0 ? text : null);
}

/** The key of a request to join whose reply never came: the seat may be ours already. */
export function readJoinKey(id: string): string | null {
  const { version, key } = readObject(JOIN + id);
  return version === VERSION && typeof key === "string" ? key : null;
}

export function writeJoinKey(id: string, key: string | null): void {
  writeText(JOIN + id, key && JSON.stringify({ version: VERSION, key }));
}
