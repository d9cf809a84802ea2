import { asRequestError, type RequestError, TemporaryError } from "../../base/api/errors";
import type { GameState, ServerMessage } from "../../base/api/online-types";
import { backoff } from "../../base/api/retry";
import { sleep } from "../../base/lib/sleep";
import { type Holder, server } from "./server";
import { ReconnectingSocket } from "./socket";
import { onWaking } from "./waking";

const POLL_EVERY_MS = 1000;

/** `up` has a socket. `polling` has none, but the server answers requests. */
export type Connection = "connecting" | "up" | "polling" | "down";

interface Listener {
  /** The seat whose player is to count as present, if any. */
  holder?: () => Holder | null;
  onState: (game: GameState) => void;
  onMessage?: (message: Exclude<ServerMessage, { type: "state" }>) => void;
  /** `aliveAt` is when the server was last known to be there, by `performance.now()`. */
  onConnection?: (connection: Connection, aliveAt: number) => void;
  /** The game cannot be followed, and the feed has closed. */
  onFatalError: (fatalError: RequestError) => void;
}

/** A game's states as they change: by a socket, or by polling for as long as there is none. */
export class Feed {
  readonly #socket: ReconnectingSocket;
  readonly #closing = new AbortController();
  #polling: AbortController | null = null;
  #connection: Connection = "connecting";
  #aliveAt = 0;
  #hasState = false;

  constructor(
    private readonly id: string,
    private readonly listener: Listener,
  ) {
    this.#socket = new ReconnectingSocket(() => server.events(id), {
      onOpen: () => this.#identify(),
      onMessage: (message) => this.#read(message),
      onDown: (wasSilent) => this.#loseSocket(wasSilent),
    });
    onWaking(() => this.#wake(), this.#closing.signal);
  }

  /** Tells the server that the seat has been taken or given up. Every poll does so anyway. */
  changeHolder(): void {
    if (this.#closing.signal.aborted) return;
    if (this.listener.holder?.()?.token) this.#identify();
    else this.#socket.reopen();
  }

  close(): void {
    this.#closing.abort();
    this.#socket.close();
    this.#stopPolling();
  }

  #identify(): void {
    const holder = this.listener.holder?.();
    if (!holder) return;
    this.#socket.send(holder.token ? { type: "hello", token: holder.token } : { type: "identify" });
  }

  #read(message: ServerMessage): void {
    this.#aliveAt = performance.now();
    if (message.type === "state") {
      this.#stopPolling();
      this.#receive(message, "up");
    } else {
      this.listener.onMessage?.(message);
    }
  }

  #receive(game: GameState, connection: Connection): void {
    this.#hasState = true;
    this.listener.onState(game);
    this.#setConnection(connection);
  }

  #setConnection(connection: Connection): void {
    if (connection === this.#connection) return;
    this.#connection = connection;
    this.listener.onConnection?.(connection, this.#aliveAt);
  }

  #loseSocket(wasSilent: boolean): void {
    if (this.#connection === "up") {
      if (!wasSilent) this.#aliveAt = performance.now();
      this.#setConnection("down");
    }
    if (!this.#polling) void this.#poll();
  }

  #wake(): void {
    this.#socket.probe();
    if (this.#polling) void this.#poll();
  }

  #stopPolling(): void {
    this.#polling?.abort();
    this.#polling = null;
  }

  /** It also finds out why a socket failed, which the socket cannot say. */
  async #poll(): Promise<void> {
    this.#stopPolling();
    this.#polling = new AbortController();
    const { signal } = this.#polling;
    for (let failures = 0; !signal.aborted; ) {
      const holder = this.listener.holder?.();
      const reply = await server.state(this.id, holder, signal).catch(asRequestError);
      if (signal.aborted) return;
      if ("seq" in reply) {
        [failures, this.#aliveAt] = [0, performance.now()];
        this.#receive(reply, "polling");
      } else if (this.#hasState ? reply.code === "no-game" : !(reply instanceof TemporaryError)) {
        // A game that has been seen is given up only if the server no longer has it.
        this.close();
        this.listener.onFatalError(reply);
      } else {
        failures++;
        this.#setConnection("down");
      }
      await sleep(failures > 0 ? backoff(failures - 1) : POLL_EVERY_MS, signal).catch(() => {});
    }
  }
}
