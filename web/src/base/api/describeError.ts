import type { Translator } from "../messages/translator";
import type { RequestError } from "./errors";

/**
 * An error as a sentence. Its message is `error.CODE`, or `error.CODE.CAUSE` if it has a cause, and
 * takes the parameters that docs/api.md lists. An error without a message is given by its code.
 *
 * `preferredId` is a screen's own message for this error, which is used if it exists.
 */
export function describeError(
  { code, params }: RequestError,
  t: Translator,
  preferredId?: string,
): string {
  const { cause, foul, opening, action, action_number: number } = params;
  const id = cause ? `error.${code}.${cause}` : `error.${code}`;
  const values = {
    ...params,
    ...(foul && { foul: t(`game.fouls.${foul}`) }),
    ...(opening && { opening: t(`opening.names.${opening}`) }),
  };
  const sentence =
    (preferredId && t.optional(preferredId, values)) ??
    t.optional(id, values) ??
    t("error.unknown", { code: cause ? `${code}/${cause}` : code });
  if (number === undefined) return sentence;
  return action
    ? t("error.inAction", { number, action, sentence })
    : t("error.inUnreadableAction", { number, sentence });
}
