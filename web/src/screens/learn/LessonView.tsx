import { useEffect, useMemo, useState } from "react";
import { useStore } from "../../base/lib/store";
import { useTranslator } from "../../base/messages/messages";
import { type Route, showAddress } from "../../base/route";
import { useTitle } from "../../base/title";
import { Icon } from "../../base/ui/Icon";
import { focusBoard } from "../../board/focus";
import { ExerciseBoard } from "../../features/exercise/ExerciseBoard";
import { addressOf, addressOfEnd, exerciseOf, type Lesson, lessonsOf } from "./course";
import { LessonLinks } from "./LessonLinks";
import { courseProgress, type Progress } from "./progress";
import { chapterText, lessonText, praiseFor } from "./words";

interface Props {
  route: Route;
  lesson: Lesson;
  progress: Progress;
}

/** One board of a chapter, under the row of all its boards. */
export function LessonView({ route, lesson, progress }: Props) {
  const t = useTranslator();
  const { chapter, board, id } = lesson;
  const title = chapterText(chapter, "title", t);
  const unsaved = useStore(courseProgress.unsaved);
  const [restarts, setRestarts] = useState(0);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new object starts a new try
  const exercise = useMemo(() => exerciseOf(board), [board, restarts]);
  useTitle(title);
  useEffect(() => {
    // The link that led here is gone, and with it the focus.
    if (document.activeElement === document.body) focusBoard();
  }, []);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new route has changed the address
  useEffect(() => showAddress(addressOf(lesson)), [lesson, route]);

  const lessons = lessonsOf(chapter);
  const following = lessons[lessons.indexOf(lesson) + 1];
  const next = {
    label: t(following ? "learn.next" : "learn.finish"),
    skip: t("learn.skip"),
    go: () => location.replace(following ? addressOf(following) : addressOfEnd(chapter)),
  };
  const links = { chapter, progress, current: lesson, restart: () => setRestarts(restarts + 1) };

  const top = (
    <div className="flex min-h-11 items-center gap-1 tall:py-0.5">
      <a href="#/learn" aria-label={t("learn.toMap")} className="button" data-look="quiet">
        <Icon name="left" className="size-6" />
      </a>
      <div className="grid min-w-0 flex-1 gap-0.5 tall:gap-1">
        <div className="flex items-baseline justify-between gap-2 px-1">
          <h1 className="font-extrabold text-sm/tight tall:text-base/tight wide:tall:text-xl/tight">
            {title}
          </h1>
          {unsaved ? (
            <p role="alert" className="text-right text-alert text-xs/tight">
              {t("learn.unsaved")}
            </p>
          ) : (
            <p className="shrink-0 text-soft text-xs/tight">{t(`game.rules.${board.rule}`)}</p>
          )}
        </div>
        <div className="wide:tall:hidden">
          <LessonLinks {...links} look="row" />
        </div>
      </div>
    </div>
  );
  return (
    <ExerciseBoard
      {...{ exercise, top, next }}
      task={lessonText(lesson, "task", t)}
      praise={(moves) => praiseFor(lesson, moves, t)}
      marksFouls
      onResult={(clean) => clean && courseProgress.record(id, true)}
      onSolved={() => courseProgress.record(id, false)}
    >
      <LessonLinks {...links} look="list" />
    </ExerciseBoard>
  );
}
