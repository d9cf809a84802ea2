import { useEffect, useRef } from "react";
import type { Chapter } from "../../base/api/types";
import { useTranslator } from "../../base/messages/messages";
import { useTitle } from "../../base/title";
import { Icon } from "../../base/ui/Icon";
import { countOf } from "./Badge";
import { ChapterCard } from "./ChapterCard";
import { addressOf, addressOfPuzzles, CHAPTERS, lessonsOf, numberOf } from "./course";
import { followInPlace, LessonLinks } from "./LessonLinks";
import type { Progress } from "./progress";
import { chapterText } from "./words";

/** How a chapter went, and the ways on: its puzzles, and the next chapter. */
export function ChapterEnd({ chapter, progress }: { chapter: Chapter; progress: Progress }) {
  const t = useTranslator();
  const title = chapterText(chapter, "title", t);
  const { count, solved, stars } = countOf(lessonsOf(chapter), progress);
  const isDone = solved === count;
  const following = CHAPTERS[numberOf(chapter)];
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(title);
  // It takes the place of a board, which had the focus.
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);

  return (
    <div className="mx-auto grid max-w-md grid-cols-1 gap-3 px-3 pt-3 tall:pt-8 pb-6">
      <section
        className={`grid grid-cols-1 justify-items-center gap-2 tall:gap-3 rounded-3xl p-4 tall:p-6 text-center ${isDone ? "victory" : "card"}`}
      >
        <h1 ref={heading} tabIndex={-1} className="grid font-extrabold text-2xl/tight outline-none">
          <span className="font-bold text-base">{title}</span>{" "}
          {isDone ? t("learn.end.done") : t("learn.end.left", { count: count - solved })}
        </h1>
        <LessonLinks {...{ chapter, progress }} look="large-row" />
        {isDone ? (
          <p className="text-sm">{t("learn.end.stars", { missing: count - stars })}</p>
        ) : (
          <a href={addressOf(chapter)} onClick={followInPlace} className="button min-h-12 w-full">
            {t("learn.end.toUnsolved")}
          </a>
        )}
        <a
          href={addressOfPuzzles(chapter)}
          className="button min-h-12 w-full text-base"
          data-look="primary"
        >
          <Icon name="puzzle" />
          {t("learn.end.practise")}
        </a>
      </section>
      {following ? (
        <>
          <h2 className="px-2 pt-1 font-bold text-sm text-soft">{t("learn.end.nextChapter")}</h2>
          <ChapterCard chapter={following} progress={progress} />
        </>
      ) : (
        <a href="#/play" className="button min-h-12">
          <Icon name="stones" />
          {t("learn.end.play")}
        </a>
      )}
      <a href="#/learn" className="button" data-look="quiet">
        {t("learn.toMap")}
      </a>
    </div>
  );
}
