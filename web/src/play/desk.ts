import type { Ask, Refused } from "../api/questions";
import { type Game, isBlank, newGame } from "../game/game";
import { BadLink, readQuery, writeQuery } from "../game/link";
import { currentGame, makeCurrent, type Saved, save, savedGames } from "../game/shelf";
import { Store } from "../lib/store";
import { Session } from "./session";

export type Notice =
  | { kind: "linked"; own: Saved }
  | { kind: "bad-link"; field: string }
  | { kind: "illegal-link"; refusal: Refused }
  | { kind: "unreadable" }
  | { kind: "unsaved" };

interface DeskState {
  session: Session;
  /** How many actions are shown while looking back; null follows the game. */
  step: number | null;
  notice: Notice | null;
}

/**
 * Decides which game is on the board, and keeps it saved. A linked game is stored only once the
 * player acts in it, and then beside their own game, never in its place.
 */
export class Desk extends Store<DeskState> {
  readonly #ask: Ask;
  #saved: Saved | null = null;
  #unwatch: (() => void) | null = null;
  #warned = false;

  constructor(ask: Ask) {
    super({ session: new Session(newGame(), ask), step: null, notice: null });
    this.#ask = ask;
  }

  /** Opens what an address names. */
  visit(query: URLSearchParams): void {
    if (query.size === 0) {
      if (!this.#unwatch) this.#openCurrent(null);
      return;
    }
    try {
      const { game, step } = readQuery(query);
      this.#openLink(game, step);
    } catch (error) {
      if (!(error instanceof BadLink)) throw error;
      this.#openCurrent({ kind: "bad-link", field: error.field });
    }
  }

  /** The game before it stays on the shelf, unless there was nothing to it. */
  start(game: Game): void {
    const blank = this.#saved && isBlank(this.#saved.game) ? this.#saved : null;
    this.#open(game, blank, {});
    this.#save(game);
  }

  reopen(saved: Saved, notice: Notice | null = null): void {
    makeCurrent(saved);
    this.#open(saved.game, saved, { notice }, () => this.#openFresh({ kind: "unreadable" }));
  }

  /** The key of the game on the board, if it is on the shelf. */
  savedKey(): string | undefined {
    return this.#saved?.key;
  }

  stepTo(step: number | null): void {
    const { length } = this.get().session.get().game.actions;
    this.#update({ step: step !== null && step < length ? step : null });
  }

  dismiss(): void {
    this.#update({ notice: null });
  }

  #openLink(game: Game, step: number | null): void {
    const link = writeQuery(game);
    if (this.#unwatch && link === writeQuery(this.get().session.get().game)) {
      this.stepTo(step);
      return;
    }
    const current = currentGame();
    const own = current === "unreadable" ? null : current;
    // After a reload the address names a saved game, which also knows its undos.
    const saved = [own ?? [], savedGames()].flat().find(({ game }) => writeQuery(game) === link);
    const elsewhere = !saved && own && !isBlank(own.game);
    const notice: Notice | null = elsewhere ? { kind: "linked", own } : null;
    this.#open(saved?.game ?? game, saved ?? null, { step, notice }, (refusal) =>
      this.#openCurrent({ kind: "illegal-link", refusal }),
    );
  }

  #openCurrent(notice: Notice | null): void {
    const current = currentGame();
    if (current === "unreadable") this.#openFresh(notice ?? { kind: "unreadable" });
    else if (current) this.reopen(current, notice);
    else this.#openFresh(notice);
  }

  #openFresh(notice: Notice | null): void {
    this.#open(newGame(), null, { notice });
  }

  /** `onRejected` is called if the referee does not accept the game. */
  #open(
    game: Game,
    saved: Saved | null,
    { step = null, notice = null }: Partial<DeskState>,
    onRejected?: (refusal: Refused) => void,
  ): void {
    this.#unwatch?.();
    this.get().session.pause();
    this.#saved = saved;

    const session = new Session(game, this.#ask);
    let seen = game;
    this.#unwatch = session.subscribe(() => {
      const { game, view, failure, touched } = session.get();
      if (failure && !view) return onRejected?.(failure);
      if (game !== seen && (this.#saved || touched)) this.#save(game);
      seen = game;
      // A link's step may lie past its moves, whose number only the referee can tell.
      if (view && this.get().step !== null) this.stepTo(this.get().step);
    });
    this.set({ session, step, notice });
  }

  #save(game: Game): void {
    const saved = save(game, this.#saved);
    if (saved) this.#saved = saved;
    else if (!this.#warned) {
      this.#warned = true;
      this.#update({ notice: { kind: "unsaved" } });
    }
  }

  #update(change: Partial<DeskState>): void {
    this.set({ ...this.get(), ...change });
  }
}
