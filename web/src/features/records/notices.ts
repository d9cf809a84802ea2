/** A reader's errors and warnings in words. */

import type { Notice } from "../../base/api/types";
import type { Translator } from "../../base/messages/translator";
import { describeAction } from "../game/describe";

/** What happened, after where in the file it did. */
export function describeNotice({ game, line, byte, ...what }: Notice, t: Translator): string {
  const notice = describeCause(what, t);
  if (game === null) {
    if (line !== null) return t("records.noticeAt.line", { line, notice });
    return byte === null ? notice : t("records.noticeAt.byte", { byte, notice });
  }
  if (line !== null) return t("records.noticeAt.gameAndLine", { game, line, notice });
  if (byte !== null) return t("records.noticeAt.gameAndByte", { game, byte, notice });
  return t("records.noticeAt.game", { game, notice });
}

function describeCause({ cause, detail }: Pick<Notice, "cause" | "detail">, t: Translator) {
  switch (cause) {
    case "no-game":
      return t.sentences(
        t("records.notices.no-game"),
        detail && t("records.notMoves", { text: detail }),
      );
    case "no-such-game":
    case "too-many-moves":
      return t(`records.notices.${cause}`, { count: Number(detail) });
    case "illegal-move":
    case "left-opening":
    case "play-after-end":
    case "wrong-color":
      return t(`records.notices.${cause}`, { move: describeMove(detail, t) });
    default:
      return t(`records.notices.${cause}`, { detail });
  }
}

/** The reader writes `h8`, `10. e9` or `4. swap`, whose word is English whatever the file's was. */
function describeMove(detail: string, t: Translator): string {
  const [, number, action] = /^(\d+)\. (.+)$/.exec(detail) ?? [];
  if (!number || !action) return describeAction(detail, t);
  return t("game.numberedMove", { number, move: describeAction(action, t) });
}
