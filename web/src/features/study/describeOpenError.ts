import { describeError } from "../../base/api/describeError";
import type { RequestError } from "../../base/api/errors";
import type { Translator } from "../../base/messages/translator";
import { BadLink } from "../game/link";

/** Why the game that an address names cannot be opened. */
export function describeOpenError(error: BadLink | RequestError, t: Translator): string {
  if (!(error instanceof BadLink))
    return t.sentences(t("study.cannotOpen"), describeError(error, t));
  return error.field === "v" ? t("study.newerLink") : t("study.badLink", { field: error.field });
}
