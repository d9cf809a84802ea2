import { use, useEffect, useMemo, useState } from "react";
import type { Puzzle } from "../../base/api/types";
import { useStore } from "../../base/lib/store";
import { useStateFor } from "../../base/lib/useStateFor";
import { useTranslator } from "../../base/messages/messages";
import { showAddress } from "../../base/route";
import { importCount } from "../../base/storage/database";
import { Button } from "../../base/ui/Button";
import { Icon } from "../../base/ui/Icon";
import { StoneIcon } from "../../base/ui/StoneIcon";
import { ExerciseBoard } from "../../features/exercise/ExerciseBoard";
import { collection, problemOf } from "./collection";
import { describeGrade } from "./describe";
import { FilterDialog } from "./FilterDialog";
import { ProgressBars } from "./ProgressBars";
import { type Filter, NO_FILTER, nextPuzzle, ProgressStore } from "./progress";

const store = new ProgressStore();
const loaded = store.load();

/** The collection, one puzzle after another. `route.rest` may name one to begin with. */
export function Training({ route }: { route: { rest: string } }) {
  const t = useTranslator();
  const puzzles = use(collection());
  use(loaded);
  const progress = useStore(store);
  const unsaved = useStore(store.unsaved);
  const imports = useStore(importCount);
  // biome-ignore lint/correctness/useExhaustiveDependencies: an import changes what is stored
  useEffect(() => void store.load(), [imports]);
  const [choosing, setChoosing] = useState(false);

  const { first, unknown } = useMemo(() => {
    const named = puzzles.find(({ id }) => id === route.rest);
    const next = (filter: Filter) => nextPuzzle(puzzles, { ...store.get(), filter });
    const puzzle = (named ?? next(store.get().filter) ?? next(NO_FILTER)) as Puzzle;
    return { first: { puzzle }, unknown: route.rest !== "" && !named };
  }, [puzzles, route]);
  // It is wrapped, so that the same puzzle again is a new round.
  const [round, setRound] = useStateFor(first, first);
  const { puzzle } = round;
  const problem = useMemo(() => problemOf(round.puzzle), [round]);
  useEffect(() => showAddress(`#/puzzles/${round.puzzle.id}`), [round]);

  const go = () => setRound({ puzzle: nextPuzzle(puzzles, store.get(), puzzle.id) ?? puzzle });
  const count = (ids: string[]) => puzzles.filter(({ id }) => ids.includes(id)).length;
  const facts = [
    t(`game.rules.${puzzle.rule}`),
    describeGrade(puzzle.grade, t),
    t(`puzzles.themes.${puzzle.theme}`),
  ];
  const alert = unsaved
    ? t("puzzles.unsaved")
    : unknown && round === first && t("puzzles.notInCollection");

  const top = (
    <div className="flex min-h-11 tall:min-h-12 items-center gap-2.5 pl-2">
      <StoneIcon color={puzzle.attacker} className="size-6" />
      <div className="min-w-0 flex-1">
        <h1 className="font-bold text-sm/tight tall:text-base/tight">
          {t("puzzles.numbered", { number: puzzles.indexOf(puzzle) + 1 })}
        </h1>
        <p className="text-soft text-xs/tight">
          {alert ? (
            <span role="alert" className="text-alert">
              {alert}
            </span>
          ) : (
            facts.join(" · ")
          )}
        </p>
      </div>
      <Button className="px-3" title={t("puzzles.choose")} onClick={() => setChoosing(true)}>
        <span className="tabular-nums">
          {t("puzzles.solvedCount", { count: count(progress.solved) })}
        </span>
        <Icon name="down" className="size-4" />
      </Button>
    </div>
  );

  return (
    <>
      <ExerciseBoard
        exercise={problem}
        top={top}
        next={{ label: t("puzzles.next"), skip: t("puzzles.skip"), go }}
        onResult={(clean) => store.record(puzzle.id, clean)}
      >
        <section className="card grid gap-3 p-4">
          <h2 className="flex items-baseline justify-between font-bold text-sm">
            {t("puzzles.progress")}{" "}
            <span className="font-normal text-soft text-xs">
              {t("puzzles.missedCount", { count: count(progress.missed) })}
            </span>
          </h2>
          <ProgressBars puzzles={puzzles} progress={progress} />
        </section>
      </ExerciseBoard>
      {choosing && (
        <FilterDialog
          puzzles={puzzles}
          progress={progress}
          onChoose={(filter) => {
            store.choose(filter);
            setRound({ puzzle: nextPuzzle(puzzles, store.get()) ?? puzzle });
            setChoosing(false);
          }}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}
