import { asRequestError, type RequestError } from "../../base/api/questions";
import { sleep } from "../../base/lib/sleep";
import { isPassing } from "./server";

const FIRST_PAUSE_MS = 400;
const LONGEST_PAUSE_MS = 4000;

/** The pause after so many failures in a row. Jitter keeps a club from returning all at once. */
export function backoff(failures: number): number {
  const longest = Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS);
  return longest * (0.5 + Math.random() / 2);
}

/** Repeats a request until it succeeds or is refused for good. Rejects once `signal` aborts. */
export async function insist<Reply>(
  request: () => Promise<Reply>,
  signal: AbortSignal,
  onTrouble?: (trouble: RequestError) => void,
): Promise<Reply> {
  for (let failures = 0; ; failures++) {
    try {
      return await request();
    } catch (thrown) {
      signal.throwIfAborted();
      const error = asRequestError(thrown);
      if (!isPassing(error)) throw error;
      onTrouble?.(error);
    }
    await sleep(backoff(failures), signal);
  }
}

/** Calls back whenever the page may have missed something: it was hidden, frozen or offline. */
export function onWaking(wake: () => void, signal: AbortSignal): void {
  const seen = () => document.hidden || wake();
  document.addEventListener("visibilitychange", seen, { signal });
  for (const name of ["online", "offline", "pageshow"]) addEventListener(name, wake, { signal });
}
