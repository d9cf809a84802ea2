import { sleep } from "../lib/sleep";
import { TemporaryError } from "./errors";

const FIRST_PAUSE_MS = 400;
const LONGEST_PAUSE_MS = 4000;

/** The pause after so many earlier failures. It is random, so that clients do not all return at once. */
export function backoff(failures: number): number {
  const longest = Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS);
  return longest * (0.5 + Math.random() / 2);
}

/** Repeats a request for as long as it fails with a `TemporaryError`. Rejects once `signal` aborts. */
export async function retry<Reply>(
  request: () => Promise<Reply>,
  signal = new AbortController().signal,
  onRetry?: (error: TemporaryError) => void,
): Promise<Reply> {
  for (let failures = 0; ; failures++) {
    try {
      return await request();
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof TemporaryError)) throw error;
      onRetry?.(error);
    }
    await sleep(backoff(failures), signal);
  }
}
