import type { MouseEvent } from "react";
import type { Chapter } from "../../base/api/types";
import { useTranslator } from "../../base/messages/messages";
import { Badge, resultOf } from "./Badge";
import { addressOf, type Lesson, lessonsOf } from "./course";
import type { Progress } from "./progress";
import { lessonText } from "./words";

/** A chapter is one entry of the history, so that Back returns to the game or the map. */
export function followInPlace(event: MouseEvent<HTMLAnchorElement>): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  location.replace(event.currentTarget.href);
}

interface Props {
  chapter: Chapter;
  progress: Progress;
  current?: Lesson;
  /** Called for the link to `current`, which changes no address. */
  restart?: () => void;
  /** Badges in a row, or a list with the boards' names. */
  look: "row" | "large-row" | "list";
}

const LOOKS = {
  row: { all: "flex gap-0.5", link: "h-6 justify-center rounded-full", badge: "size-4.5" },
  "large-row": { all: "flex w-full max-w-xs", link: "justify-center rounded-xl", badge: "w-full" },
  list: {
    all: "card hidden p-1.5 wide:tall:grid",
    link: "gap-2.5 rounded-xl px-2.5 py-2",
    badge: "size-5",
  },
};

/** A chapter's boards, each with its result. */
export function LessonLinks({ chapter, progress, current, restart, look }: Props) {
  const t = useTranslator();
  const classes = LOOKS[look];
  return (
    <ol aria-label={t("learn.boardList")} className={classes.all}>
      {lessonsOf(chapter).map((lesson) => {
        const [title, result] = [lessonText(lesson, "title", t), resultOf(lesson, progress)];
        return (
          <li key={lesson.id} className="min-w-0 flex-1">
            <a
              href={addressOf(lesson)}
              onClick={lesson === current ? restart : followInPlace}
              title={title}
              aria-label={t("learn.board", { title, result })}
              aria-current={lesson === current ? "step" : undefined}
              className={`flex items-center font-semibold text-sm ring-accent ring-inset hover:bg-well aria-[current]:bg-tint aria-[current]:ring-2 ${classes.link}`}
            >
              <Badge result={result} className={classes.badge} />
              {look === "list" && title}
            </a>
          </li>
        );
      })}
    </ol>
  );
}
