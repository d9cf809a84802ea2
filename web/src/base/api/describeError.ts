import type { Translator } from "../messages/translator";
import type { RequestError } from "./questions";

const CODES = [
  "bad-notation",
  "bad-setup",
  "off-board",
  "occupied",
  "forbidden",
  "game-over",
  "bad-settings",
  "outside-zone",
  "bad-declaration",
  "offer-count",
  "duplicate-offer",
  "symmetric-offer",
  "not-offered",
  "illegal-action",
  "out-of-range",
] as const;

/** An error of the API as a sentence. */
export function describeError({ code, message }: RequestError, t: Translator): string {
  if (t.language === "en") return message.charAt(0).toUpperCase() + message.slice(1);
  const known = CODES.find((each) => each === code) ?? "other";
  return `${t(`error.${known}`)} (${message})`;
}
