import { useId } from "react";
import type { Chapter } from "../../base/api/types";
import { useTranslator } from "../../base/messages/messages";
import { SmallBoard } from "../../board/SmallBoard";
import { Badge, countOf, resultOf } from "./Badge";
import { addressOf, lessonsOf, numberOf, readPosition } from "./course";
import type { Progress } from "./progress";
import { chapterText } from "./words";

interface Props {
  chapter: Chapter;
  progress: Progress;
  /** Whether the course goes on here. */
  isNext?: boolean;
}

/** A chapter's picture, name and results, as a link to it. */
export function ChapterCard({ chapter, progress, isNext }: Props) {
  const t = useTranslator();
  const id = useId();
  const lessons = lessonsOf(chapter);
  const counts = countOf(lessons, progress);
  const isDone = counts.solved === counts.count;
  const [picture] = chapter.boards.filter(({ position }) => position.length > 2);
  return (
    <a
      href={addressOf(chapter)}
      aria-labelledby={`${id}-title`}
      aria-describedby={`${id}-summary ${id}-results`}
      className={`flex h-full items-center gap-3 rounded-2xl p-2.5 text-left hover:brightness-[0.97] ${isDone ? "victory animate-none" : "card"} ${isNext ? "ring-3 ring-accent" : ""}`}
    >
      <span aria-hidden="true" className="relative shrink-0">
        <SmallBoard
          size={picture?.size ?? 15}
          stones={picture ? readPosition(picture).stones : []}
          row={[]}
          className="size-20 sm:size-24"
        />
        <b className="absolute -top-1.5 -left-1.5 grid size-7 place-items-center rounded-full bg-felt font-display text-gold text-sm ring-2 ring-card">
          {numberOf(chapter)}
        </b>
      </span>
      <span className="wrap-anywhere grid min-w-0 gap-1">
        <b id={`${id}-title`} className="font-display font-extrabold text-[1.0625rem]/tight">
          {chapterText(chapter, "title", t)}
        </b>
        <span id={`${id}-summary`} className="text-[0.8125rem]/tight text-soft">
          {chapterText(chapter, "summary", t)}
        </span>
        <span
          id={`${id}-results`}
          role="img"
          aria-label={t("learn.results", counts)}
          className="flex flex-wrap gap-0.5"
        >
          {lessons.map((lesson) => (
            <Badge key={lesson.id} result={resultOf(lesson, progress)} className="size-5" />
          ))}
        </span>
      </span>
    </a>
  );
}
