import { sleep } from "../lib/sleep";
import type { Store } from "../lib/store";
import { type AnswerTo, type Ask, type TemporaryCode, TemporaryError } from "./questions";

const FIRST_PAUSE_MS = 400;
const LONGEST_PAUSE_MS = 3000;
const REMEMBERED = 600;

/** Asks until there is an answer, an error or an abort. `report` holds the code meanwhile. */
export function retrying(ask: Ask, report: Store<TemporaryCode | null>): Ask {
  const waiting = new Map<symbol, TemporaryCode>();
  const publish = () => report.set([...waiting.values()].at(-1) ?? null);

  return async (question, signal, onProgress) => {
    const ticket = Symbol();
    const recover = () => waiting.delete(ticket) && publish();
    try {
      for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
        try {
          return await ask(question, signal, (progress) => {
            recover();
            onProgress?.(progress);
          });
        } catch (error) {
          if (!(error instanceof TemporaryError)) throw error;
          waiting.set(ticket, error.code);
          publish();
        }
        await sleep(pause, signal);
      }
    } finally {
      recover();
    }
  };
}

/** Keeps the referee's latest answers, which never change, so that stepping and undo are instant. */
export function remembering(ask: Ask): Ask {
  const answers = new Map<string, unknown>();
  return async (question, signal, onProgress) => {
    if (question.question !== "view" && question.question !== "explain") {
      return ask(question, signal, onProgress);
    }
    const key = JSON.stringify(question);
    const answer = await (answers.get(key) ?? ask(question, signal));
    // A map keeps its order of insertion, so the first key is the one unused for longest.
    answers.delete(key);
    answers.set(key, answer);
    if (answers.size > REMEMBERED) answers.delete(answers.keys().next().value as string);
    signal.throwIfAborted();
    return answer as AnswerTo<typeof question>;
  };
}
