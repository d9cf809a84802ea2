/** A review in a learner's words. */

import { movesToWin, rough } from "../analysis/figures";
import type { Judgement, ReviewedMove, Standing } from "../api/types";
import { type GameTexts, useGameTexts } from "../game/texts";
import { opposite } from "../game/view";
import { type ReviewTexts, useReviewTexts } from "./texts";

export function useDescribeStanding() {
  const texts = useReviewTexts();
  const { colors } = useGameTexts();
  return ({ proven, black_win_rate: rate }: Standing): string =>
    proven
      ? texts.forcedWin(colors[proven])
      : texts.chances(colors[rate >= 0.5 ? "black" : "white"], rough(Math.max(rate, 1 - rate)));
}

/** Whether what is said of a fault rests on a proof or the rules, rather than on an estimate. */
export function isCertain({ code }: Judgement): boolean {
  return code !== "mistake";
}

/** Whether a fault left the game lost beyond doubt. */
export function isFatal({ code }: Judgement): boolean {
  return code === "losing-move" || code === "foul";
}

/** The kind of fault in a word or two. */
export function nameOf(judgement: Judgement, texts: ReviewTexts): string {
  const { code, missed } = judgement;
  return code === "losing-move" && missed ? texts.thrownAway : texts.codes[code];
}

export function explain(
  { color, before, after }: ReviewedMove,
  { code, better, missed, allowed, foul }: Judgement,
  texts: ReviewTexts,
  words: GameTexts,
): string {
  const [own, other] = [words.colors[color], words.colors[opposite(color)]];
  const [instead = ""] = better;
  const chance = ({ black_win_rate: rate }: Standing) => rough(color === "black" ? rate : 1 - rate);
  const sentences = [
    code === "foul" && foul && texts.wasFoul(words.fouls[foul]),
    code === "mistake" && texts.fell(own, chance(before), chance(after)),
    missed && texts.hadWin(own, instead, movesToWin(missed), texts.method(missed)),
    allowed && texts.allows(other, movesToWin(allowed), texts.method(allowed)),
    !missed && (code === "mistake" ? texts.looksBetter(instead) : texts.holdsOn(instead)),
  ];
  return sentences.filter(Boolean).join(texts.space);
}
