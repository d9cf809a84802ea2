import { useState } from "react";
import type { Puzzle } from "../../base/api/types";
import { useTranslator } from "../../base/messages/messages";
import { Button } from "../../base/ui/Button";
import { Choice } from "../../base/ui/Choice";
import { Dialog } from "../../base/ui/Dialog";
import { Switch } from "../../base/ui/Switch";
import { useGameTexts } from "../../features/game/texts";
import { type Filter, GRADES, matches, type Progress } from "./progress";
import { Tally } from "./Tally";
import { usePuzzleTexts } from "./texts";

interface Props {
  puzzles: readonly Puzzle[];
  progress: Progress;
  onChoose: (filter: Filter) => void;
  onClose: () => void;
}

export function FilterDialog({ puzzles, progress, onChoose, onClose }: Props) {
  const t = useTranslator();
  const texts = usePuzzleTexts();
  const words = useGameTexts();
  const [filter, setFilter] = useState(progress.filter);
  const change = (part: Partial<Filter>) => setFilter({ ...filter, ...part });
  const orNull = <T extends string>(value: T | "any") => (value === "any" ? null : (value as T));
  const chosen = puzzles.filter((puzzle) => matches(puzzle, filter));
  const missed = chosen.filter(({ id }) => progress.missed.includes(id)).length;
  // An object lists its numeric keys first, so the automatic grade is 0.
  const grades = Object.fromEntries([
    [0, t("puzzles.auto")],
    ...GRADES.map((grade) => [grade, grade]),
  ]);

  const footer = (
    <>
      <p className="mr-auto self-center text-sm text-soft">{texts.matching(chosen.length)}</p>
      <Button look="primary" disabled={chosen.length === 0} onClick={() => onChoose(filter)}>
        {t("puzzles.start")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("puzzles.choose")} onClose={onClose} footer={footer}>
      <Choice
        label={t("puzzles.rule")}
        options={{ any: t("puzzles.any"), ...words.rules }}
        value={filter.rule ?? "any"}
        onChange={(rule) => change({ rule: orNull(rule) })}
      />
      <Choice
        label={t("puzzles.theme")}
        options={{ any: t("puzzles.any"), ...texts.themes }}
        value={filter.theme ?? "any"}
        onChange={(theme) => change({ theme: orNull(theme) })}
        note={filter.theme && t(`puzzles.themeNotes.${filter.theme}`)}
      />
      <Choice
        label={t("puzzles.grade")}
        options={grades}
        value={`${filter.grade ?? 0}`}
        onChange={(grade) => change({ grade: Number(grade) || null })}
        note={filter.grade ? texts.grades[filter.grade - 1] : t("puzzles.autoNote")}
      />
      <Switch
        label={t("puzzles.again", { count: missed })}
        checked={filter.again}
        onChange={(again) => change({ again })}
      />
      <Tally puzzles={puzzles} progress={{ ...progress, filter }} />
    </Dialog>
  );
}
