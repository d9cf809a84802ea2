/** The seats that this browser holds, one key each, so that no tab can overwrite another's. */

import * as v from "valibot";
import type { Ticket } from "../../base/api/online-types";
import { SEATS } from "../../base/api/types";
import { keysUnder, storedFormat } from "../../base/storage/local";
import { STAMP } from "../../base/storage/stamp";
import { otherSeat } from "../../features/game/settings";
import { setAwaited } from "./awaited";

const PREFIX = "goren.seat.";

const SEAT = v.object({
  token: v.string(),
  seat: v.picklist(SEATS),
  /** When it was taken. */
  time: STAMP.entries.time,
  /** Whether the seat in the rematch has been taken, so that deleting that one is for good. */
  followed: v.fallback(v.boolean(), false),
});
const FORMAT = storedFormat(1, SEAT);

export type HeldSeat = v.InferOutput<typeof SEAT> & { id: string };

/** Seats that the browser would not store. They last until the page is closed. */
const unsaved = new Map<string, HeldSeat>();

export function seatIn(id: string): HeldSeat | null {
  const stored = FORMAT.read(PREFIX + id);
  return stored ? { id, ...stored } : (unsaved.get(id) ?? null);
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
  if (FORMAT.write(PREFIX + id, rest)) unsaved.delete(id);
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
  FORMAT.write(PREFIX + id, null);
}
