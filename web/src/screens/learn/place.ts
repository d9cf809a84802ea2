/** Where in the course an address leads, and where the learner goes on. */

import type { Chapter } from "../../base/api/types";
import type { Route } from "../../base/route";
import { CHAPTERS, LESSONS, type Lesson, lessonsOf } from "./course";
import type { Progress } from "./progress";

export type Place =
  | { page: "map"; isUnknown: boolean }
  | { page: "lesson"; lesson: Lesson }
  | { page: "end"; chapter: Chapter };

export function unsolved(lessons: Lesson[], { solved }: Progress): Lesson[] {
  return lessons.filter(({ id }) => !solved.includes(id));
}

/** A chapter opens at its first unsolved board, or else at its first. */
export function placeOf(route: Route, progress: Progress): Place {
  const { query } = route;
  const rest = route.rest.replace(/\/$/, "");
  const pattern = query.get("pattern");
  const chapter = CHAPTERS.find(({ id, patterns }) =>
    rest ? id === rest : patterns.some((kind) => kind === pattern),
  );
  if (chapter && query.has("end")) return { page: "end", chapter };
  const own = chapter ? lessonsOf(chapter) : LESSONS.filter(({ id }) => id === rest);
  const lesson = unsolved(own, progress)[0] ?? own[0];
  return lesson ? { page: "lesson", lesson } : { page: "map", isUnknown: Boolean(rest || pattern) };
}

/** The first unsolved board from the chapter last worked on, so that skipped chapters come last. */
export function nextLesson(progress: Progress): Lesson | undefined {
  const latest = LESSONS.find(({ id }) => id === progress.solved.at(-1));
  const start = LESSONS.findIndex(({ chapter }) => chapter === latest?.chapter);
  return unsolved([...LESSONS.slice(Math.max(0, start)), ...LESSONS], progress)[0];
}
