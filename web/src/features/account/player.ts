/** Who this browser is to the server. A copy is stored, by which other tabs hear of a change. */

import * as v from "valibot";
import { asRequestError } from "../../base/api/errors";
import type { Identity } from "../../base/api/online-types";
import { retry } from "../../base/api/retry";
import { Store } from "../../base/lib/store";
import { storedFormat } from "../../base/storage/local";
import { accounts } from "./accounts";

const KEY = "goren.player";
const PLAYER = v.object({
  name: v.string(),
  guest: v.boolean(),
  /** The name that this browser first knew them by. It stays when a guest registers. */
  id: v.string(),
});
const FORMAT = storedFormat(1, PLAYER);

export type Player = v.InferOutput<typeof PLAYER>;

/** Null until a game has needed a guest, and after signing out. */
export const currentPlayer = new Store<Player | null>(FORMAT.read(KEY));
export const registrationOpen = new Store(true);
export const isBanned = new Store(false);

/** Counts the changes, so that the reply to an earlier question cannot undo one. */
let changes = 0;

function remember(player: Player | null): void {
  if (JSON.stringify(player) === JSON.stringify(currentPlayer.get())) return;
  changes++;
  currentPlayer.set(player);
}

/** `id` is given if this is a known player under a new name. */
export function setPlayer(identity: Identity | null, id?: string): void {
  const known = FORMAT.read(KEY) ?? currentPlayer.get();
  const player = identity && {
    name: identity.name,
    guest: identity.guest,
    id: id ?? (known?.name === identity.name ? known.id : identity.name),
  };
  FORMAT.write(KEY, player);
  isBanned.set(false);
  remember(player);
}

/** Asks the server, which may have ended the session. */
export async function refreshPlayer(): Promise<Player | null> {
  const before = changes;
  try {
    const { player, registration_open } = await accounts.current();
    registrationOpen.set(registration_open);
    if (changes === before) setPlayer(player);
    return currentPlayer.get();
  } catch (error) {
    if (asRequestError(error).code === "banned" && changes === before) {
      setPlayer(null);
      isBanned.set(true);
    }
    throw error;
  }
}

/** Makes a guest if there is no player. Null if the browser refuses the cookie. */
export async function ensurePlayer(): Promise<Player | null> {
  const player = await refreshPlayer();
  if (player) return player;
  await accounts.newGuest();
  return refreshPlayer();
}

/** Keeps `currentPlayer` true until the function returned is called. */
export function followPlayer(): () => void {
  const following = new AbortController();
  const { signal } = following;
  addEventListener("storage", ({ key }) => key === KEY && remember(FORMAT.read(KEY)), { signal });
  addEventListener("focus", () => refreshPlayer().catch(() => {}), { signal });
  retry(refreshPlayer, signal).catch(() => {});
  return () => following.abort();
}
