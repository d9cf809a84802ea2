/** The one interface between the page and whatever answers it. */

import type {
  ApiError,
  Choice,
  Defences,
  ErrorParams,
  Evaluation,
  Progress,
  RecordFile,
  Request,
  Review,
  Ruling,
  Solution,
  Threats,
  View,
  WrittenRecord,
} from "./types";

/** The answer to each question. A new question needs one line here. */
interface Answers {
  view: View;
  explain: Ruling;
  threats: Threats;
  analyse: Evaluation;
  choose: Choice;
  solve: Solution;
  defences: Defences;
  review: Review;
  "read-record": RecordFile;
  "write-record": WrittenRecord;
}

export type Question = Extract<Request, { question: keyof Answers }>;
export type AnswerTo<Q extends Question> = Answers[Q["question"]];

/** Rejects with `signal.reason` once it aborts, and the work behind the question stops. */
export type Ask = <Q extends Question>(
  question: Q,
  signal: AbortSignal,
  onProgress?: (progress: Progress) => void,
) => Promise<AnswerTo<Q>>;

/** A request failed. `describeError` words it for people; `message` is English, for developers. */
export class RequestError extends Error {
  constructor(
    /** One of the API's codes, perhaps of a later release, or one of the page's own. */
    readonly code: string,
    message: string,
    readonly params: ErrorParams = {},
  ) {
    super(message);
  }

  static from({ code, message, params }: ApiError): RequestError {
    return new RequestError(code, message, params);
  }
}

type TemporaryCode = "unreachable" | "undownloaded" | "busy" | "rate-limited" | "unavailable";

/** The same request may succeed later. After any other error, repeating it would not help. */
export class TemporaryError extends RequestError {
  constructor(override readonly code: TemporaryCode) {
    super(code, code);
  }
}

export function asRequestError(error: unknown): RequestError {
  return error instanceof RequestError ? error : new RequestError("internal", String(error));
}
