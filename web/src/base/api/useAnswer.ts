import { useEffect, useState } from "react";
import { ask } from "./ask";
import { asRequestError, type RequestError } from "./errors";
import type { AnswerTo, Question } from "./questions";

interface Asked<Q extends Question> {
  /** The answer to this very question. */
  answer?: AnswerTo<Q>;
  error?: RequestError;
  /** The newest answer, perhaps to the question before, to draw while waiting. */
  latest?: AnswerTo<Q>;
}

/** Asks whenever the question changes, and withdraws the question before. Null asks nothing. */
export function useAnswer<Q extends Question>(question: Q | null): Asked<Q> {
  const key = question && JSON.stringify(question);
  const [asked, setAsked] = useState<Asked<Q> & { key?: string }>({});

  useEffect(() => {
    if (key === null) return setAsked({});
    const task = new AbortController();
    ask<Q>(JSON.parse(key), task.signal).then(
      (answer) => task.signal.aborted || setAsked({ key, answer, latest: answer }),
      (error) => task.signal.aborted || setAsked({ key, error: asRequestError(error) }),
    );
    return () => task.abort();
  }, [key]);

  if (key === null) return {};
  return asked.key === key ? asked : { latest: asked.latest };
}
