/** The games kept in this browser, one key each, so that no game can overwrite another. */

import { keysUnder, readObject, readText, writeText } from "../lib/storage";
import type { Game } from "./game";
import { readQuery, writeQuery } from "./link";

const VERSION = 1;
const PREFIX = "goren.game.";
const CURRENT = "goren.current";

/** Beyond this many, the game untouched for longest is dropped. */
export const SHELF_SIZE = 200;

export interface Saved {
  key: string;
  /** Exactly what was stored, to notice when another tab has changed it. */
  text: string;
  time: number;
  game: Game;
}

/** Null if the entry is missing, damaged or from a later release. It is then left as it is. */
function read(key: string): Saved | null {
  try {
    const text = readText(key) ?? "";
    const { version, time, link, undone, undosUsed } = JSON.parse(text);
    const { first, second } = undosUsed;
    const sound =
      version === VERSION &&
      typeof link === "string" &&
      [time, first, second].every(Number.isSafeInteger) &&
      !Number.isNaN(new Date(time).getTime()) &&
      undone.every((actions: unknown[]) => actions.every((action) => typeof action === "string"));
    if (!sound) return null;
    const { game } = readQuery(new URLSearchParams(link));
    return { key, text, time, game: { ...game, undone, undosUsed: { first, second } } };
  } catch {
    return null;
  }
}

/** The latest first. */
export function savedGames(): Saved[] {
  return keysUnder(PREFIX)
    .flatMap((key) => read(key) ?? [])
    .sort((a, b) => b.time - a.time);
}

/** The game that the page opens when its address names none. */
export function currentGame(): Saved | "unreadable" | null {
  if (readText(CURRENT) === null) return null;
  const { key } = readObject(CURRENT);
  if (typeof key !== "string") return "unreadable";
  return readText(key) === null ? null : (read(key) ?? "unreadable");
}

export function makeCurrent({ key }: Saved): void {
  writeText(CURRENT, JSON.stringify({ version: VERSION, key }));
}

/**
 * Stores `game` in place of `previous` and makes it current. If another tab has changed that entry
 * meanwhile, both games are kept. Null if the browser would not store it.
 */
export function save(game: Game, previous: Saved | null): Saved | null {
  const time = Date.now();
  const own = previous !== null && readText(previous.key) === previous.text;
  const key = own
    ? previous.key
    : PREFIX + time.toString(36) + Math.random().toString(36).slice(2, 8);
  const { undone, undosUsed } = game;
  const text = JSON.stringify({
    version: VERSION,
    time,
    link: writeQuery(game),
    undone,
    undosUsed,
  });

  if (!own)
    savedGames()
      .slice(SHELF_SIZE - 1)
      .forEach(discard);
  if (!writeText(key, text)) return null;
  const saved = { key, text, time, game };
  makeCurrent(saved);
  return saved;
}

export function discard({ key }: Saved): void {
  writeText(key, null);
}
