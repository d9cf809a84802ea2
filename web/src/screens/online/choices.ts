/** The name and the terms last used, which the next game starts from. */

import { MAX_NAME_CHARS, type SeatChoice, type TimeControl } from "../../base/api/online-types";
import type { Settings } from "../../base/api/types";
import { SEATS } from "../../base/api/types";
import { readObject, writeText } from "../../base/storage/local";
import { newGame } from "../../features/game/game";
import { readQuery, writeQuery } from "../../features/game/link";
import { DEFAULT_SETTINGS } from "../../features/game/settings";

const VERSION = 1;
const KEY = "goren.online";

export interface Choices {
  name: string;
  settings: Settings;
  clock: TimeControl | null;
  seat: SeatChoice;
}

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
  const sound = initial >= 0.1 && initial <= 1440 && increment <= 3600;
  return sound ? timeControl(initial, increment) : "invalid";
}

function readSettings(link: unknown): Settings {
  try {
    return readQuery(new URLSearchParams(typeof link === "string" ? link : "")).game.settings;
  } catch {
    return DEFAULT_SETTINGS;
  }
}

function readClock(clock: unknown): TimeControl | null {
  if (clock === null) return null;
  const { initial_ms, increment_ms } = Object(clock);
  const sound = [initial_ms, increment_ms].every(Number.isSafeInteger);
  return sound ? { initial_ms, increment_ms } : timeControl(10, 5);
}

/** What is stored, with a default in place of anything missing or damaged. */
export function readChoices(): Choices {
  const stored = readObject(KEY);
  const { name, link, clock, seat } = stored.version === VERSION ? stored : ({} as typeof stored);
  return {
    name: typeof name === "string" ? [...name].slice(0, MAX_NAME_CHARS).join("") : "",
    settings: readSettings(link),
    clock: readClock(clock),
    seat: SEATS.find((known) => known === seat) ?? "random",
  };
}

export function remember(change: Partial<Choices>): void {
  const { settings, ...rest } = { ...readChoices(), ...change };
  const link = writeQuery(newGame({ settings, computer: null }));
  writeText(KEY, JSON.stringify({ version: VERSION, link, ...rest }));
}
