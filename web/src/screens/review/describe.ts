/** A review in a learner's words. */

import type {
  Color,
  Defeat,
  ForcedWin,
  Judgement,
  ReviewedMove,
  Standing,
} from "../../base/api/types";
import type { Translator } from "../../base/messages/translator";
import { opposite } from "../../features/game/view";
import { movesToWin } from "../../features/study/movesToWin";
import { describeWinRate } from "../../features/study/winRate";

export function describeStanding(standing: Standing, t: Translator): string {
  if (standing.proven) return t("review.forcedWin", { color: standing.proven });
  const color = standing.black_win_rate >= 0.5 ? "black" : "white";
  return t("review.chances", { color, rate: chances(standing, color, t) });
}

/** Whether what is said of a move rests on a proof or the rules, rather than on an estimate. */
export function isCertain({ judgement, after }: ReviewedMove, defeat: Defeat | null): boolean {
  if (defeat?.basis === "start") return Boolean(defeat.bad_start?.proven);
  if (defeat) return defeat.basis === "proof";
  return judgement ? judgement.code !== "mistake" : after.proven !== null;
}

/** The kind of mistake in a word or two. */
export function nameOf({ code, missed }: Judgement, t: Translator): string {
  return code === "losing-move" && missed
    ? t("review.winToLoss")
    : t(`review.mistakeKinds.${code}`);
}

/** Why this is the move that lost, and what the start had to do with it. */
export function explainDefeat(
  move: ReviewedMove,
  { loser, basis, bad_start: start }: Defeat,
  t: Translator,
): string {
  const { judgement } = move;
  return t.sentences(
    judgement
      ? explainMistake(move, judgement, t)
      : basis === "estimate" && describeFall(move, loser, t),
    start &&
      (start.proven
        ? t("review.wonFromStart", { color: opposite(loser) })
        : t("review.startedBehind", { color: loser, rate: chances(start, loser, t) })),
    basis === "start" && !start?.proven && t("review.noWorse"),
  );
}

export function explainMistake(
  move: ReviewedMove,
  { code, better, missed, allowed, foul }: Judgement,
  t: Translator,
): string {
  const { color } = move;
  const [point = ""] = better;
  return t.sentences(
    code === "foul" && foul && t("review.wasFoul", { kind: t(`game.fouls.${foul}`) }),
    code === "mistake" && describeFall(move, color, t),
    missed && t(`review.hadWin.${kindOf(missed)}`, { ...valuesOf(missed, color), point }),
    allowed && t(`review.allows.${kindOf(allowed)}`, valuesOf(allowed, opposite(color))),
    !missed && t(code === "mistake" ? "review.enginePrefers" : "review.bestDefence", { point }),
  );
}

function chances({ black_win_rate: rate }: Standing, color: Color, t: Translator): string {
  return describeWinRate(color === "black" ? rate : 1 - rate, t);
}

function describeFall({ before, after }: ReviewedMove, color: Color, t: Translator): string {
  const [from, to] = [chances(before, color, t), chances(after, color, t)];
  return t("review.chancesFell", { color, from, to });
}

function kindOf(win: ForcedWin) {
  if (movesToWin(win) <= 1) return "five";
  if (win.foul) return "foul";
  if (win.plies <= 3) return "unstoppableFour";
  return win.vcf ? "fours" : "threats";
}

function valuesOf(win: ForcedWin, winner: Color) {
  return { color: winner, count: movesToWin(win), foul: win.foul ?? "" };
}
