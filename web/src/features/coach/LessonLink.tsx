import type { ReactNode } from "react";
import type { PatternKind } from "../../base/api/types";
import { useTranslator } from "../../base/messages/messages";
import { Icon } from "../../base/ui/Icon";

/** Leads to the chapter on a pattern. The Learn screen finds it, so the course is not needed here. */
export function LessonLink({ kind, children }: { kind: PatternKind; children: ReactNode }) {
  const t = useTranslator();
  return (
    <a
      href={`#/learn?pattern=${kind}`}
      title={t("coach.toLesson")}
      className="rounded underline decoration-1 decoration-dotted underline-offset-2 hover:decoration-solid"
    >
      {children}
      <Icon name="book" className="ml-1 inline size-[1em] align-[-0.125em]" />
    </a>
  );
}
