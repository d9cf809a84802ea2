import { useMemo } from "react";
import type { Route } from "../../base/route";
import { useStoredValue } from "../../base/storage/StoredValue";
import { ChapterEnd } from "./ChapterEnd";
import { CourseMap } from "./CourseMap";
import { LessonView } from "./LessonView";
import { placeOf } from "./place";
import { courseProgress, type Progress } from "./progress";

export default function LearnScreen({ route }: { route: Route }) {
  const progress = useStoredValue(courseProgress);
  return progress && <Course route={route} progress={progress} />;
}

function Course({ route, progress }: { route: Route; progress: Progress }) {
  // biome-ignore lint/correctness/useExhaustiveDependencies: solving a board must not move on from it
  const place = useMemo(() => placeOf(route, progress), [route]);
  if (place.page === "lesson") return <LessonView {...{ route, progress }} lesson={place.lesson} />;
  if (place.page === "end") return <ChapterEnd chapter={place.chapter} progress={progress} />;
  return <CourseMap progress={progress} isUnknown={place.isUnknown} />;
}
