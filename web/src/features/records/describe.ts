import type { RecordInfo, RecordResult } from "../../base/api/types";
import type { GameTexts } from "../game/texts";

/** The players, else the title; empty if the record has neither. */
export function describePlayers(info: RecordInfo | undefined): string {
  if (!info?.black && !info?.white) return info?.title ?? "";
  return `${info.black || "?"} – ${info.white || "?"}`;
}

export function describeResult(result: RecordResult | null | undefined, words: GameTexts): string {
  if (!result || result.reason === "aborted") return "";
  return result.winner ? words.wins(words.colors[result.winner]) : words.draw;
}

export function inOneLine(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}
