/** What the note beside the board says, in each mode of a lesson. */

import { describeError } from "../../base/api/describeError";
import type { Defeat, ReviewedMove, View } from "../../base/api/types";
import type { Translator } from "../../base/messages/translator";
import {
  describeEffects,
  describeThreat,
  explainPattern,
} from "../../features/coach/describePattern";
import { isMove, movesOf } from "../../features/game/actions";
import { describeAction, describeOutcome } from "../../features/game/describe";
import { opposite } from "../../features/game/view";
import {
  describeLesson,
  describeStanding,
  explainDefeat,
  explainMistake,
  isCertain,
  nameOf,
} from "./describe";
import type { LessonState } from "./useLesson";

interface Subject {
  whole: View;
  step: number;
  move: ReviewedMove | undefined;
  defeat: Defeat | null;
  lesson: LessonState;
}

interface Words {
  /** The game's move, if that is what is spoken of. */
  name?: string;
  verdict?: string | null;
  /** Null while it is being worked out. */
  text: string | null;
  certainty?: "proven" | "estimate" | null;
}

export function wordsFor(subject: Subject, t: Translator): Words {
  const { move, lesson } = subject;
  if (!move || lesson.mode === "played") return asPlayed(subject, t);
  return lesson.line ? inLine(subject, move, lesson.line, t) : whileFinding(move, lesson, t);
}

function asPlayed({ whole, step, move, defeat }: Subject, t: Translator): Words {
  const action = whole.actions[step - 1];
  const label = action ? describeAction(action, t) : t("review.start");
  const number = movesOf(whole.actions.slice(0, step)).length;
  const name = action && isMove(action) ? t("game.numberedMove", { number, move: label }) : label;
  const certainty = move && (isCertain(move, defeat) ? "proven" : "estimate");

  if (move && defeat) {
    const verdict = t(`review.decisive.${defeat.basis}`);
    return { name, verdict, text: explainDefeat(move, defeat, t), certainty };
  }
  if (move?.judgement)
    return { name, verdict: nameOf(move, t), text: explainMistake(move, t), certainty };
  if (move?.only_move)
    return { name, verdict: nameOf(move, t), text: t("review.onlyMovePraise"), certainty };
  if (step === whole.actions.length && whole.outcome) {
    const [result, reason] = describeOutcome(whole.outcome, t);
    return { name, text: t("review.outcome", { result, reason }) };
  }
  const text = move ? describeStanding(move.after, t) : step === 0 ? t("review.howTo") : "";
  return { name, text, certainty };
}

function whileFinding(
  { color, judgement }: ReviewedMove,
  lesson: LessonState,
  t: Translator,
): Words {
  const { guess: point, verdict, error, solved } = lesson;
  if (!point) {
    const task = judgement?.missed ? "review.find.win" : "review.find.better";
    return { verdict: t(task, { color }), text: t("review.find.how") };
  }
  if (error) return { verdict: t("playing.failed"), text: describeError(error, t) };
  if (!verdict) return { verdict: t("review.find.checking", { point }), text: null };
  const { code, pattern } = verdict;
  const isProven = code === "best" ? judgement?.missed : code === "wins" || code === "loses";
  const isEstimate = code === "good" || code === "weaker";
  const heading = solved ? "right" : code === "unknown" ? "undecided" : "wrong";
  return {
    verdict: t(`review.find.${heading}`, { point }),
    text: t.sentences(
      t(`review.verdicts.${code}`, { color: opposite(color) }),
      pattern && t("review.find.because", { reason: describeThreat(pattern, t) }),
      !solved && t("review.find.again"),
    ),
    certainty: isProven ? "proven" : isEstimate ? "estimate" : null,
  };
}

function inLine(
  { whole, lesson: { mode, ply, effects } }: Subject,
  move: ReviewedMove,
  { at, first, moves, proves, foul }: NonNullable<LessonState["line"]>,
  t: Translator,
): Words {
  const later =
    mode === "why" && at > move.index + 1 ? move.lessons.find((it) => it.at === at) : null;
  const verdict = later
    ? t("review.lines.later", { number: movesOf(whole.actions.slice(0, at)).length })
    : t(proves ? "review.lines.proof" : "review.lines.better", { color: first });
  const certainty = proves ? "proven" : "estimate";
  const point = moves[ply - 1];
  if (!point) {
    const text = later
      ? t.sentences(describeLesson(later, move.color, t), explainPattern(later.pattern, t))
      : t("review.lines.begin");
    return { verdict, text, certainty };
  }
  const color = ply % 2 === 1 ? first : opposite(first);
  const text = t.sentences(
    effects ? describeEffects(effects, color, t) : t("coach.move.plays", { color, point }),
    effects?.makes && color === first && explainPattern(effects.makes, t),
    foul && effects?.makes?.kind === "foul-trap" && t("review.lines.forbidden", { point: foul }),
  );
  return { verdict, text, certainty };
}
