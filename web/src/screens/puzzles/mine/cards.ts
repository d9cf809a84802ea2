/** A card's addresses and words. */

import { type Day, formatDay } from "../../../base/lib/day";
import type { Translator } from "../../../base/messages/translator";
import { type Card, keyOf } from "../../../features/deck/deck";
import { dueDay } from "../../../features/exercise/repetition";
import { MODES } from "../modes";

export function linkToCard(card: Card): string {
  return `${MODES.mine.address}?card=${keyOf(card)}`;
}

/** The review of its game, at the move that it was made from. */
export function linkToMove({ game, index }: Card): string {
  return `#/review?${game}&at=${index + 1}`;
}

export function describeSchedule({ schedule }: Card, today: Day, t: Translator): string {
  const day = dueDay(schedule);
  if (day <= today) return t("puzzles.mine.due");
  if (day === Infinity) return t("puzzles.mine.learnt");
  const date = formatDay(day, t.tag, { day: "numeric", month: "short" });
  return t("puzzles.mine.returns", { date });
}
