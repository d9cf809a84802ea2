import { describeError } from "../../base/api/describeError";
import type { RequestError } from "../../base/api/errors";
import type { Translator } from "../../base/messages/translator";

/** An error of an online game's routes as a sentence. */
export function describeOnlineError(error: RequestError, t: Translator): string {
  const [code, cause] = [error.code, error.params.cause];
  return describeError(error, t, cause ? `online.error.${code}.${cause}` : `online.error.${code}`);
}

/** The same, for a request that the page is going to repeat. */
export function describeRetry(error: RequestError, t: Translator): string {
  return t.sentences(describeOnlineError(error, t), t("online.retrying"));
}
