/** The routes of online play. Each call is one attempt, and fails with `RequestError`. */

import { RequestError, TemporaryError } from "../../base/api/errors";
import type {
  Act,
  Addresses,
  GameState,
  Join,
  Lobby,
  NewGame,
  Summaries,
  Ticket,
} from "../../base/api/online-types";

const ROOT = "api/v1/";
const REPLY_WITHIN_MS = 8000;

interface Options {
  body?: object;
  token?: string | undefined;
  signal?: AbortSignal | undefined;
}

async function call<Reply>(path: string, { body, token, signal }: Options): Promise<Reply> {
  const connection = new AbortController();
  const close = () => connection.abort();
  signal?.addEventListener("abort", close);
  const watchdog = setTimeout(close, REPLY_WITHIN_MS);
  try {
    const response = await fetch(ROOT + path, {
      method: body ? "POST" : "GET",
      headers: {
        ...(body && { "content-type": "application/json" }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: body ? JSON.stringify(body) : null,
      signal: connection.signal,
    });
    if (response.status === 429) throw new TemporaryError("rate-limited");
    if (response.status === 408) throw new TemporaryError("unreachable");
    const reply = await response.json();
    if (response.ok) return reply;
    if (typeof reply.error.code !== "string") throw new TypeError("not one of Goren's errors");
    throw response.status === 503
      ? new TemporaryError("unavailable")
      : RequestError.from(reply.error);
  } catch (error) {
    if (error instanceof RequestError) throw error;
    // The network failed, or something other than Goren answered, such as a Wi-Fi login page.
    throw new TemporaryError("unreachable");
  } finally {
    clearTimeout(watchdog);
    signal?.removeEventListener("abort", close);
  }
}

const game = (id: string) => `games/${encodeURIComponent(id)}`;

export const server = {
  create: (body: NewGame) => call<Ticket>("games", { body }),
  join: (id: string, body: Join) => call<Ticket>(`${game(id)}/join`, { body }),
  state: (id: string, options: Omit<Options, "body"> = {}) => call<GameState>(game(id), options),
  act: (id: string, token: string, body: Act, signal: AbortSignal) =>
    call<GameState>(`${game(id)}/actions`, { body, token, signal }),
  lobby: () => call<Lobby>("lobby", {}),
  summaries: (ids: string[]) =>
    call<Summaries>(`summaries?ids=${ids.map(encodeURIComponent).join(",")}`, {}),
  addresses: () => call<Addresses>("addresses", {}),
  events(id: string): WebSocket {
    const { href } = new URL(`${ROOT}${game(id)}/events`, location.href);
    return new WebSocket(href.replace(/^http/, "ws"));
  },
};

/** Makes a request to create or join safe to repeat. `randomUUID` is missing on plain HTTP. */
export function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(8)).join("-");
}
