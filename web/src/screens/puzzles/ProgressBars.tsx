import type { Puzzle } from "../../base/api/types";
import { useTranslator } from "../../base/messages/messages";
import { GRADES, matches, type Progress } from "./progress";

/** How many of each grade are solved and missed, among the chosen rule and theme. */
export function ProgressBars({
  puzzles,
  progress,
}: {
  puzzles: readonly Puzzle[];
  progress: Progress;
}) {
  const t = useTranslator();
  const [solved, missed] = [new Set(progress.solved), new Set(progress.missed)];
  return (
    <dl className="grid grid-cols-[auto_1fr_auto] items-center gap-x-3 gap-y-2 text-sm">
      {GRADES.map((grade) => {
        const all = puzzles.filter((puzzle) => matches(puzzle, { ...progress.filter, grade }));
        const count = (ids: Set<string>) => all.filter(({ id }) => ids.has(id)).length;
        const width = (ids: Set<string>) => ({
          width: `${(100 * count(ids)) / (all.length || 1)}%`,
        });
        return (
          <div key={grade} className="contents">
            <dt>{t(`puzzles.grades.${grade}`)}</dt>
            <dd aria-hidden="true" className="flex h-2 overflow-hidden rounded-full bg-well">
              <span className="bg-accent" style={width(solved)} />
              <span className="bg-alert" style={width(missed)} />
            </dd>
            <dd className="text-right text-soft text-xs tabular-nums">{`${count(solved)} / ${all.length}`}</dd>
          </div>
        );
      })}
    </dl>
  );
}
