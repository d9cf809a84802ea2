/**
 * The games in which something may happen that their player must hear of on any screen. This is
 * all that the first download knows of online play.
 */

import type { GameState } from "../../base/api/online-types";
import type { Seat } from "../../base/api/types";
import { Store } from "../../base/lib/store";
import { keysUnder, readObject, writeText } from "../../base/storage/local";

const VERSION = 1;
const PREFIX = "goren.awaited.";
const KINDS = ["start", "turn", "rematch"] as const;

/** A start that the player has yet to see, their turn on a clock, or an answer to their offer. */
export type Awaited = (typeof KINDS)[number];

/** By the game's id. It also holds what the browser would not store. */
export const awaited = new Store<ReadonlyMap<string, Awaited>>(new Map());

function note(id: string, kind: Awaited | null): boolean {
  if (kind === (awaited.get().get(id) ?? null)) return false;
  const games = new Map(awaited.get());
  if (kind) games.set(id, kind);
  else games.delete(id);
  awaited.set(games);
  return true;
}

export function setAwaited(id: string, kind: Awaited | null): void {
  if (note(id, kind)) writeText(PREFIX + id, kind && JSON.stringify({ version: VERSION, kind }));
}

/** Notes what `seat` now waits for in `game`, which is on the player's screen if `shown`. */
export function updateAwaited(game: GameState, seat: Seat, shown: boolean): void {
  const { id, status, clock, offers } = game;
  const unseen = status === "waiting" || (!shown && awaited.get().get(id) === "start");
  if (status === "over") setAwaited(id, offers.some(({ by }) => by === seat) ? "rematch" : null);
  else setAwaited(id, unseen ? "start" : clock && "turn");
}

/** Reads what is stored, and then what other tabs store, until the function returned is called. */
export function followAwaited(): () => void {
  const read = (key: string | null) => {
    if (!key?.startsWith(PREFIX)) return;
    const { version, kind } = readObject(key);
    const known = KINDS.find((known) => version === VERSION && known === kind);
    note(key.slice(PREFIX.length), known ?? null);
  };
  keysUnder(PREFIX).forEach(read);
  const listening = new AbortController();
  addEventListener("storage", ({ key }) => read(key), { signal: listening.signal });
  return () => listening.abort();
}
