import { type ClientMessage, HEARTBEAT_MS, type ServerMessage } from "../../base/api/online-types";
import { backoff } from "../../base/api/retry";

/** A silence this long is a dead connection, whatever the browser believes. */
const SILENCE_MS = 1.5 * HEARTBEAT_MS;
const CONNECT_MS = 8000;
const ANSWER_MS = 3000;

interface Listener {
  onOpen: () => void;
  onMessage: (message: ServerMessage) => void;
  /** The socket was lost, or an attempt to open one failed: with a close, or in silence. */
  onDown: (wasSilent: boolean) => void;
}

/** A socket that is opened again whenever it closes or falls silent. */
export class ReconnectingSocket {
  #socket: WebSocket | null = null;
  /** With a socket, the time to give it up; without, the time to open the next. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;

  constructor(
    private readonly open: () => WebSocket,
    private readonly listener: Listener,
  ) {
    this.#connect();
  }

  /** Does nothing while there is no open socket. */
  send(message: ClientMessage): void {
    if (this.#isOpen()) this.#socket?.send(JSON.stringify(message));
  }

  /** Asks for the state now, and takes a slow answer for a dead connection. */
  probe(): void {
    if (!this.#isOpen()) {
      this.#failures = 0;
      this.#connect();
      return;
    }
    this.send({ type: "refresh" });
    this.#giveUpAfter(ANSWER_MS);
  }

  /** A socket knows only the cookie that it was opened with. */
  reopen(): void {
    this.#connect();
  }

  close(): void {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = null;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  #isOpen(): boolean {
    return this.#socket !== null && this.#socket.readyState === WebSocket.OPEN;
  }

  #connect(): void {
    this.close();
    let socket: WebSocket;
    try {
      socket = this.open();
    } catch {
      // A browser that forbids sockets throws. The listener is told after the constructor has returned.
      this.#giveUpAfter(0);
      return;
    }
    this.#socket = socket;
    this.#giveUpAfter(CONNECT_MS);
    socket.onopen = this.listener.onOpen;
    socket.onclose = () => this.#drop(false);
    socket.onmessage = ({ data }) => {
      this.#failures = 0;
      this.#giveUpAfter(SILENCE_MS);
      this.listener.onMessage(JSON.parse(data));
    };
  }

  #giveUpAfter(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#drop(true), ms);
  }

  #drop(wasSilent: boolean): void {
    this.close();
    this.#timer = setTimeout(() => this.#connect(), backoff(this.#failures++));
    this.listener.onDown(wasSilent);
  }
}
