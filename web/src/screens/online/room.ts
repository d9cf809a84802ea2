import type { GameState, OfferKind, ServerMessage } from "../../base/api/online-types";
import { asRequestError, RequestError } from "../../base/api/questions";
import { retry } from "../../base/api/retry";
import type { Seat } from "../../base/api/types";
import { Store } from "../../base/lib/store";
import { setAwaited, updateAwaited } from "./awaited";
import { readChoices } from "./choices";
import { Feed, type Link } from "./feed";
import { cleanName } from "./name";
import { followRematch, keepSeat, seatIn } from "./seats";
import { randomKey, server } from "./server";
import { changeUnsent, readJoinKey, readUnsent, type Unsent, writeJoinKey } from "./unsent";

export interface RoomState {
  game: GameState | null;
  /** When `game` arrived, by `performance.now()`. Its durations count from then. */
  heardAt: number;
  /** Null for a spectator. */
  seat: Seat | null;
  link: Link;
  /** While the link is down, when the server was last known to be there. */
  aliveAt: number;
  joining: boolean;
  /** Sent one at a time, in order. */
  unsent: Unsent[];
  /** Why the request in hand has had to be repeated. */
  trouble: RequestError | null;
  /** The last request refused for good, and its action if it had one. */
  refused: { error: RequestError; action: string | null } | null;
  /** This player's offer that has just come to nothing. */
  declined: OfferKind | null;
  /** Why the game cannot be shown at all. */
  failure: RequestError | null;
}

/** One online game as this tab knows it: the server's latest state, and what is on its way there. */
export class Room extends Store<RoomState> {
  #feed: Feed | null = null;
  #token: string | null = null;
  /** A token that the server has disowned. */
  #void: string | null = null;
  #delivery = new AbortController();

  constructor(readonly id: string) {
    super({
      game: null,
      heardAt: 0,
      seat: null,
      link: "connecting",
      aliveAt: 0,
      joining: false,
      unsent: [],
      trouble: null,
      refused: null,
      declined: null,
      failure: null,
    });
  }

  /** Follows the game until the function returned is called. Unsent actions go on even then. */
  open(): () => void {
    const visit = new AbortController();
    const feed = new Feed(this.id, {
      token: () => this.#token,
      onState: (game) => this.#hear(game, true),
      onMessage: (message) => this.#read(message),
      onLink: (link, aliveAt) => {
        this.#change({ link, aliveAt });
        if (link !== "down") void this.#deliver();
      },
      onFailure: (failure) => this.#change({ failure }),
    });
    this.#feed = feed;
    // Another tab may take the seat.
    addEventListener("storage", () => this.#sit(), { signal: visit.signal });
    this.#sit();
    if (readJoinKey(this.id)) void this.join(readChoices().name);
    return () => {
      visit.abort();
      feed.close();
    };
  }

  async join(name: string): Promise<void> {
    if (this.get().joining || this.get().seat) return;
    const key = readJoinKey(this.id) ?? randomKey();
    writeJoinKey(this.id, key);
    this.#change({ joining: true, refused: null });
    try {
      const request = () => server.join(this.id, { key, name: cleanName(name) });
      const report = (trouble: RequestError) => this.#change({ trouble });
      keepSeat(await retry(request, undefined, report));
      this.#sit();
    } catch (error) {
      this.#change({ refused: { error: asRequestError(error), action: null } });
    }
    writeJoinKey(this.id, null);
    this.#change({ joining: false, trouble: null });
  }

  /** A stone, a pass or a choice of the opening. It belongs to the position now shown. */
  move(action: string): void {
    const { game, unsent } = this.get();
    if (!game || unsent.some(({ at }) => at !== null)) return;
    this.#post({ seq: game.seq, action, at: game.actions.length });
  }

  /** An action that needs no turn. Behind another, it takes the `seq` which that one leads to. */
  command(action: string): void {
    if (this.get().unsent.some((unsent) => unsent.action === action)) return;
    // The player may leave the screen before the server has answered.
    if (action === "offer-rematch") setAwaited(this.id, "rematch");
    this.#post({ seq: null, action, at: null });
  }

  /** Forgets the last error. */
  dismiss(): void {
    this.#change({ refused: null, declined: null });
  }

  #change(part: Partial<RoomState>): void {
    this.set({ ...this.get(), ...part });
  }

  #sit(): void {
    const held = seatIn(this.id);
    if (!held || this.#token || held.token === this.#void) return;
    this.#token = held.token;
    this.#change({ seat: held.seat, unsent: readUnsent(this.id) });
    this.#feed?.greet();
    void this.#deliver();
  }

  #read(message: ServerMessage): void {
    if (message.type === "seat") {
      this.#change({ seat: message.seat });
    } else if (message.type === "error" && message.error.code === "unauthorised") {
      const error = RequestError.from(message.error);
      this.#queue([]);
      [this.#void, this.#token] = [this.#token, null];
      this.#change({ seat: null, trouble: null, refused: { error, action: null } });
    }
  }

  #hear(game: GameState, byFeed: boolean): void {
    const { game: known, link, unsent } = this.get();
    // The reply to an action may be older than what the socket has said at the same `seq`.
    const tieWins = byFeed || link !== "up";
    if (known && (game.seq < known.seq || (game.seq === known.seq && !tieWins))) return;

    if (game.previous && !known) followRematch(game.previous, game.id);
    if (game.rematch && known && !known.rematch) followRematch(game.id, game.rematch);
    this.#sit();
    this.#change({ game, heardAt: performance.now(), declined: declinedBy(game, this.get()) });
    const { seat } = this.get();
    if (seat) updateAwaited(game, seat, !document.hidden);

    // To see the move on the board is as good as its reply, which may never come.
    const [first] = unsent;
    if (first && first.at !== null && game.actions[first.at] === first.action) this.#settle(first);
  }

  #queue(unsent: Unsent[]): void {
    changeUnsent(this.id, this.get().unsent, unsent);
    this.#change({ unsent });
  }

  #post(action: Unsent): void {
    if (!this.#token) return;
    this.dismiss();
    this.#queue([...this.get().unsent, action]);
    if (this.get().unsent.length === 1) void this.#deliver();
  }

  #settle(done: Unsent): void {
    const { unsent } = this.get();
    if (!unsent.includes(done)) return;
    this.#queue(unsent.filter((action) => action !== done));
    this.#change({ trouble: null });
    void this.#deliver();
  }

  /** Sends the first unsent action, at once, in place of any attempt or pause under way. */
  async #deliver(): Promise<void> {
    this.#delivery.abort();
    this.#delivery = new AbortController();
    const { signal } = this.#delivery;
    const { game, unsent } = this.get();
    const [next, ...later] = unsent;
    const token = this.#token;
    if (!next || !game || !token) return;

    const sent = { ...next, seq: next.seq ?? game.seq };
    this.#queue([sent, ...later]);
    const { seq, action } = sent;
    try {
      const request = () => server.act(this.id, token, { seq, action }, signal);
      this.#hear(await retry(request, signal, (trouble) => this.#change({ trouble })), false);
    } catch (error) {
      if (signal.aborted) return;
      this.#change({ refused: { error: asRequestError(error), action } });
    }
    this.#settle(sent);
  }
}

/** The player's offer that `next` shows to be gone, though nothing came of it nor withdrew it. */
function declinedBy(next: GameState, { game, seat, unsent, declined }: RoomState) {
  if (!game || next.actions.length !== game.actions.length || next.rematch) return null;
  const gone = game.offers.find(
    ({ id, by }) =>
      by === seat &&
      !next.offers.some((offer) => offer.id === id) &&
      !unsent.some(({ action }) => action === `decline:${id}`),
  );
  return gone?.kind ?? declined;
}
