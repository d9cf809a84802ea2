/** The seats that this browser holds, one key each, so that no tab can overwrite another's. */

import * as v from "valibot";
import { SEATS } from "../../base/api/types";
import { Store } from "../../base/lib/store";
import { keysUnder, storedFormat } from "../../base/storage/local";
import { STAMP } from "../../base/storage/stamp";
import { currentPlayer } from "../../features/account/player";
import { otherSeat } from "../../features/game/settings";
import { type Awaited, setAwaited } from "./awaited";
import { changeUnsent, readUnsent } from "./unsent";

const BY_TOKEN = "goren.seat.";
/** These only repeat what the server knows, so the backup leaves them out. */
const BY_SESSION = "goren.playerSeat.";

const FIELDS = {
  seat: v.picklist(SEATS),
  /** When it was taken. */
  time: STAMP.entries.time,
  /** Whether the seat in the rematch has been taken, so that deleting that one is for good. */
  followed: v.fallback(v.boolean(), false),
};
const SEAT = v.object({ token: v.string(), ...FIELDS });
const TOKEN_FORMAT = storedFormat(1, SEAT);
const SESSION_FORMAT = storedFormat(1, v.object({ player: v.string(), ...FIELDS }));

export interface HeldSeat extends Omit<v.InferOutput<typeof SEAT>, "token"> {
  id: string;
  /** Null if the seat is the current player's, and so held by their session. */
  token: string | null;
}

/** Seats that the browser would not store. They last until the page is closed. */
const unsaved = new Map<string, HeldSeat>();

/** Counts this tab's changes to the seats. */
export const seatChanges = new Store(0);

export function seatIn(id: string): HeldSeat | null {
  const byToken = TOKEN_FORMAT.read(BY_TOKEN + id);
  if (byToken) return { id, ...byToken };
  const bySession = SESSION_FORMAT.read(BY_SESSION + id);
  if (!bySession || bySession.player !== currentPlayer.get()?.id) return unsaved.get(id) ?? null;
  return { id, token: null, ...bySession };
}

const idsUnder = (prefix: string) => keysUnder(prefix).map((key) => key.slice(prefix.length));

/** The latest first. */
export function heldSeats(): HeldSeat[] {
  return [...new Set([...idsUnder(BY_TOKEN), ...idsUnder(BY_SESSION), ...unsaved.keys()])]
    .flatMap((id) => seatIn(id) ?? [])
    .sort((a, b) => b.time - a.time);
}

/** Whether closing the page would lose the seat. */
export function isUnsaved(id: string): boolean {
  return !!unsaved.get(id)?.token;
}

function write(held: HeldSeat): void {
  const { id, token, ...rest } = held;
  const saved = token
    ? TOKEN_FORMAT.write(BY_TOKEN + id, { token, ...rest })
    : SESSION_FORMAT.write(BY_SESSION + id, { player: currentPlayer.get()?.id ?? "", ...rest });
  if (saved) unsaved.delete(id);
  else unsaved.set(id, held);
  seatChanges.set(seatChanges.get() + 1);
}

type NewSeat = Pick<HeldSeat, "id" | "token" | "seat"> & { time?: number };

export function keepSeat(taken: NewSeat, awaits: Awaited | null = "start"): void {
  const { id, token, seat, time = Date.now() } = taken;
  if (seatIn(id)) return;
  // First, because a room that hears of the seat may know better what is awaited.
  setAwaited(id, awaits);
  write({ id, token, seat, time, followed: false });
}

/** Whoever holds a seat holds the other seat of its game's rematch. */
export function followRematch(id: string, rematch: string): void {
  const held = seatIn(id);
  if (!held) return;
  if (!held.followed) write({ ...held, followed: true });
  keepSeat({ id: rematch, token: held.token, seat: otherSeat(held.seat) });
}

export function dropSeat(id: string): void {
  setAwaited(id, null);
  unsaved.delete(id);
  TOKEN_FORMAT.write(BY_TOKEN + id, null);
  SESSION_FORMAT.write(BY_SESSION + id, null);
}

// A player who has left a shared computer leaves no list of games and no unsent move on it.
let lastPlayer = currentPlayer.get()?.id;
currentPlayer.subscribe(() => {
  if (currentPlayer.get()?.id === lastPlayer) return;
  lastPlayer = currentPlayer.get()?.id;
  const lost = [...unsaved.values()].filter(({ token }) => !token).map(({ id }) => id);
  for (const id of [...lost, ...idsUnder(BY_SESSION).filter((id) => !seatIn(id))]) {
    changeUnsent(id, readUnsent(id), []);
    dropSeat(id);
  }
  seatChanges.set(seatChanges.get() + 1);
});
