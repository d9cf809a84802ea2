import type { Lesson } from "./course";
import type { Progress } from "./progress";

export type Result = "clean" | "solved" | "unsolved";

export function resultOf({ id }: Lesson, { solved, clean }: Progress): Result {
  return clean.includes(id) ? "clean" : solved.includes(id) ? "solved" : "unsolved";
}

export function countOf(lessons: Lesson[], progress: Progress) {
  const among = (ids: string[]) => lessons.filter(({ id }) => ids.includes(id)).length;
  return { count: lessons.length, solved: among(progress.solved), stars: among(progress.clean) };
}

/** A star for a board solved without help, a tick for any other, or else an empty point. */
export function Badge({ result, className }: { result: Result; className: string }) {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true" className={`shrink-0 ${className}`}>
      {result === "clean" ? (
        <path
          d="m12 2 3.1 6.4 7 1-5.1 4.9 1.2 7-6.2-3.3-6.2 3.3 1.2-7-5.1-4.9 7-1Z"
          className="fill-gold stroke-[#a86f00]"
          strokeWidth={1.4}
          strokeLinejoin="round"
        />
      ) : result === "solved" ? (
        <>
          <circle cx={12} cy={12} r={9.5} className="fill-accent" />
          <path
            d="m7.5 12.3 3 3 6-6.3"
            fill="none"
            className="stroke-on-accent"
            strokeWidth={2.4}
          />
        </>
      ) : (
        <circle cx={12} cy={12} r={7} className="fill-well stroke-soft/60" strokeWidth={1.5} />
      )}
    </svg>
  );
}
