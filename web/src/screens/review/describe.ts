/** A review in a learner's words. */

import type {
  Color,
  Defeat,
  Lesson,
  LessonCode,
  ReviewedMove,
  Standing,
} from "../../base/api/types";
import type { Translator } from "../../base/messages/translator";
import { explainPattern, namePattern } from "../../features/coach/describePattern";
import { opposite } from "../../features/game/view";
import { describeWinRate } from "../../features/study/winRate";

export function describeStanding(standing: Standing, t: Translator): string {
  if (standing.proven) return t("review.forcedWin", { color: standing.proven });
  const color = standing.black_win_rate >= 0.5 ? "black" : "white";
  return t("review.chances", { color, rate: chances(standing, color, t) });
}

/** Whether what is said of a move rests on a proof or the rules, rather than on an estimate. */
export function isCertain(
  { judgement, only_move, after }: ReviewedMove,
  defeat: Defeat | null,
): boolean {
  if (defeat?.basis === "start") return Boolean(defeat.bad_start?.proven);
  if (defeat) return defeat.basis === "proof";
  return judgement ? judgement.code !== "mistake" : only_move || after.proven !== null;
}

/** What kind of move it was, in a word or two, if it is marked. */
export function nameOf({ judgement, only_move }: ReviewedMove, t: Translator): string | null {
  if (!judgement) return only_move ? t("review.onlyMove") : null;
  return judgement.code === "losing-move" && judgement.missed
    ? t("review.winToLoss")
    : t(`review.mistakeKinds.${judgement.code}`);
}

/** What a pattern has to do with a move of `player`. It never names the better move. */
export function describeLesson({ code, pattern }: Lesson, player: Color, t: Translator): string {
  const values = { color: pattern.color, player, pattern: namePattern(pattern, t) };
  return t(code === "made" ? "review.story.wonWith" : `review.lessons.${code}`, values);
}

/** Why this is the move that lost, and what the start had to do with it. */
export function explainDefeat(
  move: ReviewedMove,
  { loser, basis, bad_start: start }: Defeat,
  t: Translator,
): string {
  return t.sentences(
    !move.judgement && basis === "estimate" && describeFall(move, loser, t),
    explainMistake(move, t),
    start &&
      basis !== "proof" &&
      (start.proven
        ? t("review.wonFromStart", { color: opposite(loser) })
        : t("review.startedBehind", { color: loser, rate: chances(start, loser, t) })),
    basis === "start" && !start?.proven && t("review.noWorse"),
  );
}

/** Names each pattern, and says what the gravest one is. A proof with no pattern is still told. */
export function explainMistake(move: ReviewedMove, t: Translator): string {
  const { color, judgement, lessons } = move;
  const [gravest] = lessons;
  const has = (...codes: LessonCode[]) => lessons.some(({ code }) => codes.includes(code));
  const isExplained = gravest && gravest.code !== "foul" && gravest.code !== "later";
  const [first, ...others] = lessons.map((lesson) => describeLesson(lesson, color, t));
  return t.sentences(
    judgement?.code === "mistake" && describeFall(move, color, t),
    first,
    isExplained && explainPattern(gravest.pattern, t),
    ...others,
    judgement?.missed && !has("missed") && t("review.hadWin", { color }),
    judgement?.allowed &&
      !has("unblocked", "allowed") &&
      t("review.forcedWin", { color: opposite(color) }),
  );
}

function chances({ black_win_rate: rate }: Standing, color: Color, t: Translator): string {
  return describeWinRate(color === "black" ? rate : 1 - rate, t);
}

function describeFall({ before, after }: ReviewedMove, color: Color, t: Translator): string {
  const [from, to] = [chances(before, color, t), chances(after, color, t)];
  return t("review.chancesFell", { color, from, to });
}
