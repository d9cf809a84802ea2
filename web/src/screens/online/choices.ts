/** The name and the terms last used, which the next game starts from. */

import * as v from "valibot";
import { MAX_NAME_CHARS, SEAT_CHOICES, type TimeControl } from "../../base/api/online-types";
import type { Settings } from "../../base/api/types";
import { storedFormat } from "../../base/storage/local";
import { newGame } from "../../features/game/game";
import { readQuery, writeQuery } from "../../features/game/link";
import { DEFAULT_SETTINGS } from "../../features/game/settings";

const KEY = "goren.online";

export function timeControl(minutes: number, seconds: number): TimeControl {
  return { initial_ms: Math.round(minutes * 60_000), increment_ms: Math.round(seconds * 1000) };
}

/** Reads minutes and seconds as people type them: with a decimal comma, or in full-width digits. */
export function typedClock(minutes: string, seconds: string): TimeControl | "invalid" {
  const read = (text: string) => {
    const plain = text.normalize("NFKC").trim().replace(/[,。]/, ".");
    return /^\d*(\.\d{0,2})?$/.test(plain) ? Number(plain) : Number.NaN;
  };
  const [initial, increment] = [read(minutes), read(seconds)];
  const valid = initial >= 0.1 && initial <= 1440 && increment <= 3600;
  return valid ? timeControl(initial, increment) : "invalid";
}

const MS = v.pipe(v.number(), v.safeInteger());
/** Each has its default in place of a value that is missing or damaged. */
const STORED = v.object({
  name: v.fallback(v.string(), ""),
  /** The settings, as the query of a link. */
  link: v.fallback(v.string(), ""),
  clock: v.fallback(v.nullable(v.object({ initial_ms: MS, increment_ms: MS })), timeControl(10, 5)),
  seat: v.fallback(v.picklist(SEAT_CHOICES), "random"),
});
const FORMAT = storedFormat(1, STORED);

function readSettings(link: string): Settings {
  try {
    return readQuery(new URLSearchParams(link)).game.settings;
  } catch {
    return DEFAULT_SETTINGS;
  }
}

export function readChoices() {
  const { name, link, ...rest } = FORMAT.read(KEY) ?? v.parse(STORED, {});
  const shortened = [...name].slice(0, MAX_NAME_CHARS).join("");
  return { name: shortened, settings: readSettings(link), ...rest };
}

export function saveChoices(change: Partial<ReturnType<typeof readChoices>>): void {
  const { settings, ...rest } = { ...readChoices(), ...change };
  const link = writeQuery(newGame({ settings, computer: null }));
  FORMAT.write(KEY, { link, ...rest });
}
