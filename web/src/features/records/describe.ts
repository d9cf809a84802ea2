import type { RecordInfo, RecordResult } from "../../base/api/types";
import type { Translator } from "../../base/messages/translator";

/** The players, else the title; empty if the record has neither. */
export function describePlayers(info: RecordInfo | undefined): string {
  if (!info?.black && !info?.white) return info?.title ?? "";
  return `${info.black || "?"} – ${info.white || "?"}`;
}

export function describeResult(result: RecordResult | null | undefined, t: Translator): string {
  if (!result || result.reason === "aborted") return "";
  return result.winner ? t("game.wins", { color: result.winner }) : t("game.draw");
}

export function inOneLine(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}
