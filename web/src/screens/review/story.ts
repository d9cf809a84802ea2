/** A game's story in three lines: how it began, where it turned, and how it ended. */

import type { Story, StoryEnding, StoryOpening, View } from "../../base/api/types";
import type { Translator } from "../../base/messages/translator";
import { namePattern } from "../../features/coach/describePattern";
import { describeOutcome } from "../../features/game/describe";
import { type Game, statedResult } from "../../features/game/game";
import { describeResult } from "../../features/records/describe";
import { describeLesson } from "./describe";
import type { Report } from "./report";

export function tellStory(story: Story, report: Report, game: Game, whole: View, t: Translator) {
  return [
    beginning(story.opening, t),
    turn(story, report, t),
    ending(story.ending, game, whole, t),
  ];
}

function beginning({ moves: count, standing, ahead }: StoryOpening, t: Translator): string {
  if (standing.proven) return t("review.story.won", { count, color: standing.proven });
  return ahead
    ? t("review.story.ahead", { count, color: ahead })
    : t("review.story.close", { count });
}

function turn({ turning_point }: Story, { moves, decisive, defeat }: Report, t: Translator) {
  const move = moves.find(({ index }) => index === turning_point);
  if (!move) return t("review.story.noFault");
  const { number, color, lessons } = move;
  const basis = move.index === decisive ? defeat?.basis : undefined;
  if (basis === "start") return t("review.story.noTurn", { color });
  const lesson = lessons.find(({ code }) => code !== "later");
  return t.sentences(
    t(`review.story.turn.${basis ?? "costliest"}`, { number, color }),
    lesson && describeLesson(lesson, color, t),
  );
}

/** A result that a record only states reaches the review as a resignation, which it may not be. */
function ending({ lesson }: StoryEnding, game: Game, { outcome }: View, t: Translator): string {
  if (!outcome) {
    const result = describeResult(statedResult(game), t);
    return result ? t("review.story.stated", { result }) : t("review.story.unfinished");
  }
  if (lesson?.code === "made") {
    const { pattern } = lesson;
    if (pattern.kind === "four") return t("review.story.wonWithFour", { color: pattern.color });
    return t("review.story.wonWith", { color: pattern.color, pattern: namePattern(pattern, t) });
  }
  const [result, reason] = describeOutcome(outcome, t);
  return t("review.outcome", { result, reason });
}
