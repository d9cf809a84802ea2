import { useState } from "react";
import { PUZZLE_THEMES, type Puzzle, RULES } from "../../base/api/types";
import { useTranslator } from "../../base/messages/messages";
import { Button } from "../../base/ui/Button";
import { Choice, labelled } from "../../base/ui/Choice";
import { Dialog } from "../../base/ui/Dialog";
import { Switch } from "../../base/ui/Switch";
import { describeGrade } from "./describe";
import { ProgressBars } from "./ProgressBars";
import { type Filter, GRADES, matches, type Progress } from "./progress";

interface Props {
  puzzles: readonly Puzzle[];
  progress: Progress;
  onChoose: (filter: Filter) => void;
  onClose: () => void;
}

export function FilterDialog({ puzzles, progress, onChoose, onClose }: Props) {
  const t = useTranslator();
  const [filter, setFilter] = useState(progress.filter);
  const change = (part: Partial<Filter>) => setFilter({ ...filter, ...part });
  const orNull = <T extends string>(value: T | "any") => (value === "any" ? null : (value as T));
  const chosen = puzzles.filter((puzzle) => matches(puzzle, filter));
  const missed = chosen.filter(({ id }) => progress.missed.includes(id)).length;
  // An object lists its numeric keys first, so the automatic grade is 0.
  const grades = Object.fromEntries([
    [0, t("puzzles.filter.autoGrade")],
    ...GRADES.map((grade) => [grade, grade]),
  ]);

  const footer = (
    <>
      <p className="mr-auto self-center text-sm text-soft">
        {t("puzzles.filter.matchCount", { count: chosen.length })}
      </p>
      <Button look="primary" disabled={chosen.length === 0} onClick={() => onChoose(filter)}>
        {t("puzzles.filter.start")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("puzzles.choose")} onClose={onClose} footer={footer}>
      <Choice
        label={t("puzzles.filter.rule")}
        options={{
          any: t("puzzles.filter.any"),
          ...labelled(RULES, (rule) => t(`game.rules.${rule}`)),
        }}
        value={filter.rule ?? "any"}
        onChange={(rule) => change({ rule: orNull(rule) })}
      />
      <Choice
        label={t("puzzles.filter.theme")}
        options={{
          any: t("puzzles.filter.any"),
          ...labelled(PUZZLE_THEMES, (theme) => t(`puzzles.themes.${theme}`)),
        }}
        value={filter.theme ?? "any"}
        onChange={(theme) => change({ theme: orNull(theme) })}
        note={filter.theme && t(`puzzles.themeNotes.${filter.theme}`)}
      />
      <Choice
        label={t("puzzles.filter.grade")}
        options={grades}
        value={`${filter.grade ?? 0}`}
        onChange={(grade) => change({ grade: Number(grade) || null })}
        note={filter.grade ? describeGrade(filter.grade, t) : t("puzzles.filter.autoGradeNote")}
      />
      <Switch
        label={t("puzzles.filter.missedFirst", { count: missed })}
        checked={filter.again}
        onChange={(again) => change({ again })}
      />
      <ProgressBars puzzles={puzzles} progress={{ ...progress, filter }} />
    </Dialog>
  );
}
