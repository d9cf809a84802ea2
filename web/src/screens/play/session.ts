import { asRequestError, type RequestError } from "../../base/api/errors";
import type { Ask } from "../../base/api/questions";
import type { Point, View } from "../../base/api/types";
import { sleep } from "../../base/lib/sleep";
import { Store } from "../../base/lib/store";
import { chooserOf } from "../../features/game/computer";
import {
  type Game,
  isPerson,
  played,
  positionOf,
  redone,
  type Takeback,
  takenBack,
  undosLeft,
} from "../../features/game/game";
import { otherSeat } from "../../features/game/settings";

/** An instant reply would land with the player's own stone, and be missed. */
const SHORTEST_REPLY_MS = 350;
const HINT = { level: 8, ms: 1000 };

export interface SessionState {
  game: Game;
  /** The referee's latest view; null until it has accepted the game. */
  view: View | null;
  /** Whether `view` is of `game` as it stands, and not of the game before its last change. */
  settled: boolean;
  searching: "move" | "hint" | null;
  hint: string | null;
  /** What Undo would do. */
  takeback: Takeback | null;
  /** A six that did not win. It outlasts the computer's reply, so that it can be read. */
  overline: Point[];
  error: RequestError | null;
  /** Whether the player has done anything to the game. */
  touched: boolean;
}

/**
 * Conducts one game: asks the referee after each change, and the computer when it is its turn.
 * Only one task runs at a time and every change aborts it first, so no late answer can land.
 */
export class Session extends Store<SessionState> {
  readonly #ask: Ask;
  #task = new AbortController();
  /** Where to return if the referee refuses a change. */
  #accepted: Pick<SessionState, "game" | "takeback"> | null = null;

  constructor(game: Game, ask: Ask) {
    super({
      game,
      view: null,
      settled: false,
      searching: null,
      hint: null,
      takeback: null,
      overline: [],
      error: null,
      touched: false,
    });
    this.#ask = ask;
  }

  /** Starts, or takes up again after `pause` or a failure. */
  resume(): void {
    this.#run((signal) => this.#conduct(signal));
  }

  pause(): void {
    this.#task.abort();
  }

  /** Any action by the person whose turn it is. */
  play(action: string): void {
    if (canMove(this.get())) this.#act(action);
  }

  /** Against the computer the person resigns, on either turn; otherwise the side to move. */
  resign(): void {
    const { game, view } = this.get();
    if (!view || !canResign(this.get())) return;
    this.#act(`resign:${game.computer ? otherSeat(game.computer.seat) : view.seat}`);
  }

  undo(): void {
    const { game, takeback } = this.get();
    if (takeback && canUndo(this.get())) this.#change(takenBack(game, takeback), null);
  }

  redo(): void {
    const { game } = this.get();
    if (game.undone.length > 0) this.#change(redone(game), null);
  }

  /** Changes who plays, and keeps the position. The computer does not play under a person's name. */
  reseat(players: Pick<Game, "computer" | "limitUndos">): void {
    const { game } = this.get();
    const heading = { ...game.heading, ...(players.computer && { [players.computer.seat]: "" }) };
    const before = { ...game.computer, seed: 0 };
    const differs = JSON.stringify(before) !== JSON.stringify({ ...players.computer, seed: 0 });
    const takenOver = game.takenOver || differs;
    this.#change({ ...game, ...players, heading, takenOver }, null);
  }

  /** Notes that the player has had help in this game. It interrupts nothing. */
  markAided(): void {
    const { game } = this.get();
    if (!game.aided) this.#update({ game: { ...game, aided: true } });
  }

  hint(): void {
    if (!canMove(this.get())) return;
    this.#run(async (signal) => {
      this.#update({ searching: "hint", hint: null });
      await this.#findTakeback(signal);
      const position = positionOf(this.get().game);
      const { move } = await this.#ask(
        { question: "choose", ...position, ...HINT, seed: 0 },
        signal,
      );
      signal.throwIfAborted();
      this.markAided();
      this.#update({ searching: null, hint: move });
    });
  }

  #act(action: string): void {
    const { game, view, takeback } = this.get();
    const own = view &&
      isPerson(game, view.seat) && { length: game.actions.length, seat: view.seat };
    this.#change(played(game, action), own || takeback);
  }

  #change(game: Game, takeback: Takeback | null): void {
    this.#update({ game, takeback, settled: false, hint: null, overline: [], touched: true });
    this.resume();
  }

  #update(change: Partial<SessionState>): void {
    const state = { ...this.get(), ...change };
    if (state.settled) this.#accepted = { game: state.game, takeback: state.takeback };
    this.set(state);
  }

  #run(work: (signal: AbortSignal) => Promise<void>): void {
    this.#task.abort();
    this.#task = new AbortController();
    const { signal } = this.#task;
    this.#update({ searching: null, error: null });
    work(signal).catch((error) => {
      if (signal.aborted) return;
      const restored = this.#accepted && { ...this.#accepted, settled: true };
      this.#update({ ...restored, searching: null, error: asRequestError(error) });
    });
  }

  async #conduct(signal: AbortSignal): Promise<void> {
    for (;;) {
      const view = await this.#view(this.get().game.actions.length, signal);
      const game = normalised(this.get().game, view);
      const { computer } = game;
      const thinking = !view.outcome && computer?.seat === view.seat;
      const overline = view.idle_overline.length > 0 ? view.idle_overline : this.get().overline;
      this.#update({ game, view, settled: true, overline, searching: thinking ? "move" : null });
      await this.#findTakeback(signal);
      if (!thinking) return;

      const [{ move }] = await Promise.all([
        this.#ask({ question: "choose", ...positionOf(game), ...chooserOf(computer) }, signal),
        sleep(SHORTEST_REPLY_MS, signal),
      ]);
      signal.throwIfAborted();
      this.#update({ game: played(this.get().game, move), settled: false });
    }
  }

  /** Walks back to the last time that a person was to act. Whose turn that was is a rule too. */
  async #findTakeback(signal: AbortSignal): Promise<void> {
    const { game } = this.get();
    for (let length = game.actions.length - 1; length >= game.given; length--) {
      if (this.get().takeback) return;
      const { seat } = await this.#view(length, signal);
      if (isPerson(game, seat)) this.#update({ takeback: { length, seat } });
    }
  }

  async #view(length: number, signal: AbortSignal): Promise<View> {
    const view = await this.#ask(
      { question: "view", ...positionOf(this.get().game, length) },
      signal,
    );
    signal.throwIfAborted();
    return view;
  }
}

/** The game in the referee's own spelling, since a typed link may run its moves together. */
function normalised(game: Game, { setup, actions }: View): Game {
  const given = Math.min(game.given, actions.length);
  const same = setup === game.setup && `${actions}` === `${game.actions}` && given === game.given;
  return same ? game : { ...game, setup, actions, given };
}

export function canResign({ view, settled }: SessionState): boolean {
  return settled && view !== null && !view.outcome && view.stones.length > 0;
}

export function canMove({ game, view, settled }: SessionState): boolean {
  return settled && view !== null && !view.outcome && isPerson(game, view.seat);
}

export function canUndo({ game, takeback }: SessionState): boolean {
  return takeback !== null && undosLeft(game, takeback.seat) > 0;
}
