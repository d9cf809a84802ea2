import type { ApiError, ErrorParams } from "./types";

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
