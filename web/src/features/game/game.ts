import type { TimeControl } from "../../base/api/online-types";
import type { RecordResult, Seat, Settings } from "../../base/api/types";
import type { Computer, OpponentId } from "./computer";
import { type Heading, NO_HEADING } from "./heading";
import { DEFAULT_SETTINGS } from "./settings";

export const UNDO_LIMIT = 3;
export const DEFAULT_OPPONENT: OpponentId = "chick";

/** A game on this device: its terms and a list of actions. All else is asked of the referee. */
export interface Game {
  settings: Settings;
  /** Null when two people share the device. */
  computer: Computer | null;
  limitUndos: boolean;
  /** `BLACK/WHITE/TURN`, or null for an empty board. */
  setup: string | null;
  actions: string[];
  /** How many of the first actions came with the game, and cannot be undone. */
  given: number;
  /** Whether the given actions are an even start. While there are none, it is yet to be dealt. */
  evenStart: boolean;
  /** Whether it was taken over part way: from a link or a record, or by another computer player. */
  takenOver: boolean;
  /** Whether a hint, an undo, the coach, a review or an analysis has helped the player. Nothing clears it. */
  aided: boolean;
  /**
   * Set when a game against the computer begins in this browser, and never by a link. Copies of
   * the game share it, so its result counts once.
   */
  ratingKey: string | null;
  /** What each undo removed, the latest last. */
  undone: string[][];
  undosUsed: Record<Seat, number>;
  /** Only between two people. */
  clock: TimeControl | null;
  /** The milliseconds that each seat had left after each number of actions. See times.ts. */
  times: Record<Seat, number>[];
  /** How long the side to act has been thinking, as last noted. */
  turnMs: number;
  heading: Heading;
  /** How a record says that the game ended, with nothing undone. Read it through `statedResult`. */
  result: RecordResult | null;
}

/** An undo: the length to which it cuts the actions, and the seat that gets its turn back. */
export interface Takeback {
  length: number;
  seat: Seat;
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 1e6);
}

/** By default, Black against the gentlest opponent. */
export function newGame(terms: Partial<Game> = {}): Game {
  return {
    settings: DEFAULT_SETTINGS,
    computer: { seat: "second", opponent: DEFAULT_OPPONENT, seed: randomSeed() },
    limitUndos: false,
    setup: null,
    actions: [],
    given: 0,
    evenStart: false,
    takenOver: false,
    aided: false,
    ratingKey: null,
    undone: [],
    undosUsed: { first: 0, second: 0 },
    clock: null,
    times: [],
    turnMs: 0,
    heading: NO_HEADING,
    result: null,
    ...terms,
  };
}

/**
 * Another game on the same terms, with a computer that will not repeat itself. It starts from the
 * same given moves, unless they were an even start, which is dealt anew, or `opponent` takes over.
 */
export function replayed(game: Game, opponent?: OpponentId): Game {
  const { settings, computer, limitUndos, evenStart, clock, setup, actions, given } = game;
  const { first, second } = game.takenOver ? NO_HEADING : game.heading;
  return newGame({
    settings,
    computer: computer && {
      ...(opponent ? { seat: computer.seat, opponent } : computer),
      seed: randomSeed(),
    },
    limitUndos,
    evenStart,
    clock,
    heading: { ...NO_HEADING, first, second },
    ...(!evenStart && !opponent && { setup, actions: actions.slice(0, given), given }),
  });
}

/** Whether there is nothing to lose by dropping it. */
export function isBlank({ actions, evenStart, given, undone, setup }: Game): boolean {
  return actions.length <= (evenStart ? given : 0) && undone.length === 0 && setup === null;
}

/** What the players began from. A result from a given position says little about them. */
export function startOf(game: Game): "empty" | "even" | "given" {
  if (game.takenOver || game.setup !== null) return "given";
  if (game.given === 0) return "empty";
  return game.evenStart ? "even" : "given";
}

export function isPerson(game: Game, seat: Seat): boolean {
  return game.computer?.seat !== seat;
}

/** The part of every question that says where the game stands after `length` actions. */
export function positionOf(game: Game, length = game.actions.length) {
  const words = [game.setup, ...game.actions.slice(0, length)];
  return { settings: game.settings, position: words.filter(Boolean).join(" ") };
}

export function played(game: Game, action: string): Game {
  return { ...game, actions: [...game.actions, action], undone: [], result: null };
}

/** A record's result is true only of the actions that it came with. */
export function statedResult(game: Game): RecordResult | null {
  return game.undone.length === 0 ? game.result : null;
}

export function undosLeft(game: Game, seat: Seat): number {
  return game.limitUndos ? Math.max(0, UNDO_LIMIT - game.undosUsed[seat]) : Infinity;
}

export function takenBack(game: Game, { length, seat }: Takeback): Game {
  return {
    ...game,
    aided: true,
    turnMs: 0,
    actions: game.actions.slice(0, length),
    undone: [...game.undone, game.actions.slice(length)],
    undosUsed: { ...game.undosUsed, [seat]: game.undosUsed[seat] + (game.limitUndos ? 1 : 0) },
  };
}

export function redone(game: Game): Game {
  const actions = [...game.actions, ...(game.undone.at(-1) ?? [])];
  return { ...game, actions, undone: game.undone.slice(0, -1), turnMs: 0 };
}
