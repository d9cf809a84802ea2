/** The seats that this browser holds, one key each, so that no tab can overwrite another's. */

import type { Ticket } from "../../base/api/online-types";
import { SEATS } from "../../base/api/types";
import { keysUnder, readObject, writeText } from "../../base/storage/local";
import { otherSeat } from "../../features/game/settings";
import { setAwaited } from "./awaited";

const VERSION = 1;
const PREFIX = "goren.seat.";

export interface HeldSeat extends Ticket {
  /** When it was taken. */
  time: number;
  /** Whether the seat in the rematch has been taken, so that deleting that one is for good. */
  followed: boolean;
}

/** Seats that the browser would not store. They last until the page is closed. */
const unsaved = new Map<string, HeldSeat>();

/** Null also if the entry is damaged or from a later release. It is then left as it is. */
export function seatIn(id: string): HeldSeat | null {
  const stored = readObject(PREFIX + id);
  const { version, token, time } = stored;
  const seat = SEATS.find((seat) => seat === stored.seat);
  const sound =
    version === VERSION &&
    typeof token === "string" &&
    typeof time === "number" &&
    !Number.isNaN(new Date(time).getTime());
  if (!sound || !seat) return unsaved.get(id) ?? null;
  return { id, token, seat, time, followed: stored.followed === true };
}

/** The latest first. */
export function heldSeats(): HeldSeat[] {
  const ids = keysUnder(PREFIX).map((key) => key.slice(PREFIX.length));
  return [...new Set([...ids, ...unsaved.keys()])]
    .flatMap((id) => seatIn(id) ?? [])
    .sort((a, b) => b.time - a.time);
}

export function isUnsaved(id: string): boolean {
  return unsaved.has(id);
}

function write(held: HeldSeat): void {
  const { id, ...rest } = held;
  if (writeText(PREFIX + id, JSON.stringify({ version: VERSION, ...rest }))) unsaved.delete(id);
  else unsaved.set(id, held);
}

export function keepSeat({ id, token, seat }: Ticket): void {
  if (seatIn(id)) return;
  write({ id, token, seat, time: Date.now(), followed: false });
  setAwaited(id, "start");
}

/** A token holds the other seat of its game's rematch. */
export function followRematch(id: string, rematch: string): void {
  const held = seatIn(id);
  if (!held) return;
  if (!held.followed) write({ ...held, followed: true });
  keepSeat({ id: rematch, token: held.token, seat: otherSeat(held.seat) });
}

export function dropSeat(id: string): void {
  setAwaited(id, null);
  unsaved.delete(id);
  writeText(PREFIX + id, null);
}
