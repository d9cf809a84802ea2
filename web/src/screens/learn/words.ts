/** The course's texts. Their ids come from its files, so a test checks them and tsc cannot. */

import type { Chapter, Point } from "../../base/api/types";
import type { Translator } from "../../base/messages/translator";
import type { Lesson } from "./course";

export const CHAPTER_TEXTS = ["title", "summary"] as const;
export const LESSON_TEXTS = ["title", "task", "praise"] as const;

export function chapterText({ id }: Chapter, text: (typeof CHAPTER_TEXTS)[number], t: Translator) {
  return t.optional(`learn.chapters.${id}.${text}`, {}) ?? id;
}

export function lessonText(lesson: Lesson, text: (typeof LESSON_TEXTS)[number], t: Translator) {
  const { chapter, board, id } = lesson;
  return t.optional(`learn.chapters.${chapter.id}.boards.${board.id}.${text}`, {}) ?? id;
}

/** A win is praised for the lesson's idea, so one that began another way is told where that lay. */
export function praiseFor(lesson: Lesson, [first]: readonly Point[], t: Translator): string {
  const { goal, answers } = lesson.board;
  const isOther = goal === "win" && first !== undefined && !answers.includes(first);
  const other = isOther && t("learn.otherWin", { point: answers[0] ?? "" });
  return t.sentences(other, lessonText(lesson, "praise", t));
}
