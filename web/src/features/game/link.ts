/** A game as the query of an address. docs/page.md describes the format, which is a promise. */

import {
  FOULS,
  LEVELS,
  ON_FOUL,
  OPENINGS,
  REASONS,
  RULES,
  SEATS,
  SIZES,
} from "../../base/api/types";
import { shortClock, typedClock } from "../clock/timeControl";
import { OPPONENT_IDS } from "./computer";
import { type Game, newGame, statedResult, UNDO_LIMIT } from "./game";
import { HEADING_FIELDS, type Heading } from "./heading";
import { DEFAULT_SETTINGS } from "./settings";

const VERSION = 1;

/** Whom a link means if it names neither an opponent nor a level. */
const DEFAULT_LEVEL = 3;

/** Well above the longest game on the largest board. */
const LONGEST_VALUE = 8000;

/** Names the field that cannot be read; `v` means that a later release wrote the link. */
export class BadLink extends Error {
  constructor(readonly field: string) {
    super(`bad link field ${field}`);
  }
}

export function writeQuery(game: Game, step: number | null = null): string {
  const { settings, computer } = game;
  const result = statedResult(game);
  const [minutes, increment] = game.clock ? shortClock(game.clock).split("+") : [];
  const fields = {
    v: VERSION,
    rule: settings.rule,
    size: settings.size,
    fouls: settings.fouls.join(",") || "none",
    on_foul: settings.on_foul,
    opening: settings.opening,
    computer: computer?.seat,
    opponent: computer?.opponent,
    level: computer?.level,
    seed: computer?.seed,
    undos: game.limitUndos ? UNDO_LIMIT : null,
    minutes,
    increment,
    setup: game.setup,
    start: game.evenStart ? "even" : null,
    given: game.given || null,
    moves: game.actions.join(",") || null,
    at: step,
    ...game.heading,
    winner: result && (result.winner ?? "none"),
    reason: result?.reason,
  };
  // Commas, colons and slashes are safe in a fragment, and unescaped they keep a link readable.
  const encode = (value: unknown) =>
    encodeURIComponent(`${value}`).replace(/%2C|%3A|%2F/g, decodeURIComponent);
  return Object.entries(fields)
    .filter(([, value]) => value !== null && value !== undefined && value !== "")
    .map(([name, value]) => `${name}=${encode(value)}`)
    .join("&");
}

/** The address at which a screen opens `game`. */
export function linkTo(game: Game, step: number | null = null, screen = "play"): string {
  return `#/${screen}?${writeQuery(game, step)}`;
}

/**
 * Checks the form of a link; whether its moves are legal is for the referee.
 * @throws BadLink
 */
export function readQuery(query: URLSearchParams): { game: Game; step: number | null } {
  const text = (name: string) => {
    const value = query.get(name)?.trim().toLowerCase() ?? null;
    if (value !== null && value.length > LONGEST_VALUE) throw new BadLink(name);
    return value;
  };
  const match = <T>(name: string, value: string, choices: readonly T[]) => {
    const choice = choices.find((choice) => `${choice}` === value);
    if (choice === undefined) throw new BadLink(name);
    return choice;
  };
  const oneOf = <T>(name: string, choices: readonly T[]) => {
    const value = text(name);
    return value === null ? null : match(name, value, choices);
  };
  const count = (name: string) => {
    const value = text(name);
    if (value !== null && !/^\d{1,9}$/.test(value)) throw new BadLink(name);
    return value === null ? null : Number(value);
  };
  const list = (name: string) =>
    text(name)
      ?.split(/[\s,]+/)
      .filter(Boolean);

  oneOf("v", [VERSION]);
  const fouls = list("fouls")?.map((kind) => match("fouls", kind, [...FOULS, "none"]));
  const seat = oneOf("computer", SEATS);
  const level = oneOf(
    "level",
    LEVELS.map(({ number }) => number),
  );
  const opponent = oneOf("opponent", OPPONENT_IDS);
  const strength = opponent ? { opponent } : { level: level ?? DEFAULT_LEVEL };
  const minutes = seat ? null : text("minutes");
  if (minutes !== null && typedClock(minutes, "0") === "invalid") throw new BadLink("minutes");
  const clock = minutes === null ? null : typedClock(minutes, text("increment") ?? "0");
  if (clock === "invalid") throw new BadLink("increment");
  const winner = oneOf("winner", ["black", "white", "none"] as const);
  const heading = HEADING_FIELDS.map((name) => [name, query.get(name) ?? ""]);
  const game = newGame({
    settings: {
      rule: oneOf("rule", RULES) ?? DEFAULT_SETTINGS.rule,
      size: oneOf("size", SIZES) ?? DEFAULT_SETTINGS.size,
      fouls: FOULS.filter((kind) => fouls?.includes(kind) ?? true),
      opening: oneOf("opening", OPENINGS) ?? DEFAULT_SETTINGS.opening,
      on_foul: oneOf("on_foul", ON_FOUL) ?? DEFAULT_SETTINGS.on_foul,
    },
    computer: seat && { seat, ...strength, seed: count("seed") ?? 0 },
    limitUndos: oneOf("undos", [UNDO_LIMIT]) !== null,
    clock,
    setup: text("setup") || null,
    evenStart: oneOf("start", ["even"]) !== null,
    given: count("given") ?? 0,
    actions: list("moves") ?? [],
    heading: Object.fromEntries(heading) as Heading,
    result: winner && {
      winner: winner === "none" ? null : winner,
      reason: oneOf("reason", REASONS),
    },
  });
  return { game, step: count("at") };
}
