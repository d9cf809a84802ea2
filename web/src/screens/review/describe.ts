/** A review in a learner's words. */

import type { Color, Defeat, Judgement, ReviewedMove, Standing } from "../../base/api/types";
import { useTranslator } from "../../base/messages/messages";
import type { GameTexts } from "../../features/game/texts";
import { opposite } from "../../features/game/view";
import { movesToWin } from "../../features/study/movesToWin";
import { rough } from "../../features/study/winRate";
import type { ReviewTexts } from "./texts";

export function useDescribeStanding() {
  const t = useTranslator();
  return ({ proven, black_win_rate: rate }: Standing): string =>
    proven
      ? t("review.forcedWin", { color: t(`game.colors.${proven}`) })
      : t("review.chances", {
          color: t(`game.colors.${rate >= 0.5 ? "black" : "white"}`),
          rate: rough(Math.max(rate, 1 - rate)),
        });
}

/** Whether what is said of a move rests on a proof or the rules, rather than on an estimate. */
export function isCertain({ judgement, after }: ReviewedMove, defeat: Defeat | null): boolean {
  if (defeat?.basis === "start") return Boolean(defeat.bad_start?.proven);
  if (defeat) return defeat.basis === "proof";
  return judgement ? judgement.code !== "mistake" : after.proven !== null;
}

/** The kind of fault in a word or two. */
export function nameOf(judgement: Judgement, texts: ReviewTexts): string {
  const { code, missed } = judgement;
  return code === "losing-move" && missed ? texts.thrownAway : texts.codes[code];
}

function chance({ black_win_rate: rate }: Standing, color: Color): string {
  return rough(color === "black" ? rate : 1 - rate);
}

/** Why this is the move that lost, and what the start had to do with it. */
export function explainDefeat(
  move: ReviewedMove,
  { loser, basis, bad_start: start }: Defeat,
  texts: ReviewTexts,
  words: GameTexts,
): string {
  const { judgement, before, after } = move;
  const [own, other] = [words.colors[loser], words.colors[opposite(loser)]];
  const fell = texts.fell(own, chance(before, loser), chance(after, loser));
  const sentences = [
    judgement ? explain(move, judgement, texts, words) : basis === "estimate" && fell,
    start &&
      (start.proven ? texts.wonFromStart(other) : texts.startedBehind(own, chance(start, loser))),
    basis === "start" && !start?.proven && texts.noWorse,
  ];
  return sentences.filter(Boolean).join(texts.space);
}

export function explain(
  { color, before, after }: ReviewedMove,
  { code, better, missed, allowed, foul }: Judgement,
  texts: ReviewTexts,
  words: GameTexts,
): string {
  const [own, other] = [words.colors[color], words.colors[opposite(color)]];
  const [instead = ""] = better;
  const sentences = [
    code === "foul" && foul && texts.wasFoul(words.fouls[foul]),
    code === "mistake" && texts.fell(own, chance(before, color), chance(after, color)),
    missed && texts.hadWin(own, instead, movesToWin(missed), texts.method(missed)),
    allowed && texts.allows(other, movesToWin(allowed), texts.method(allowed)),
    !missed && (code === "mistake" ? texts.looksBetter(instead) : texts.holdsOn(instead)),
  ];
  return sentences.filter(Boolean).join(texts.space);
}
