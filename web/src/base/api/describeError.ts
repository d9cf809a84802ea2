import type { Translator } from "../messages/translator";
import type { RequestError } from "./questions";

/**
 * An error as a sentence. Its message is `error.CODE`, or `error.CODE.CAUSE` if it has a cause, and
 * takes the parameters that docs/api.md lists. An error without a message is given by its code.
 *
 * `screenMessage` gives the id of a screen's own message for `CODE` or `CODE.CAUSE`, which comes first.
 */
export function describeError(
  { code, params }: RequestError,
  t: Translator,
  screenMessage?: (kind: string) => string,
): string {
  const { cause, foul, opening, action, action_number: number } = params;
  const kind = cause ? `${code}.${cause}` : code;
  const values = {
    ...params,
    ...(foul && { foul: t(`game.fouls.${foul}`) }),
    ...(opening && { opening: t(`opening.names.${opening}`) }),
  };
  const sentence =
    (screenMessage && t.optional(screenMessage(kind), values)) ??
    t.optional(`error.${kind}`, values) ??
    t("error.unknown", { code: kind });
  if (number === undefined) return sentence;
  return action
    ? t("error.inAction", { number, action, sentence })
    : t("error.inUnreadableAction", { number, sentence });
}
