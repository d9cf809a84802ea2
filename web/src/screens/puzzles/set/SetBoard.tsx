import { useEffect, useState } from "react";
import { useStore } from "../../../base/lib/store";
import { useStateFor } from "../../../base/lib/useStateFor";
import { useTranslator } from "../../../base/messages/messages";
import { Button } from "../../../base/ui/Button";
import { focusBoard } from "../../../board/focus";
import { ExerciseBoard } from "../../../features/exercise/ExerciseBoard";
import { Proven } from "../../../features/study/CertaintyTags";
import { Heading } from "../Heading";
import { ProblemList } from "./ProblemList";
import { keepPlace, keepResult, type ProblemSet, storedSet } from "./storedSet";
import { UnposedProblem } from "./UnposedProblem";
import { useProblem } from "./useProblem";

/** A set, one problem after another. */
export function SetBoard({ set, onOpen }: { set: ProblemSet; onOpen: () => void }) {
  const t = useTranslator();
  const unsaved = useStore(storedSet.unsaved);
  const [listing, setListing] = useState(false);
  const count = set.problems.length;
  // The stored place is only where to begin, since another tab may move it.
  const [place, setPlace] = useStateFor(set.data, Math.min(set.place, count - 1));
  const posing = useProblem(set, set.problems[place]?.number ?? 1);
  const { problem, view, exercise } = posing;

  // The board is a new one once the solver has spoken, and the focus went with the old.
  // biome-ignore lint/correctness/useExhaustiveDependencies: see above
  useEffect(() => {
    if (document.activeElement === document.body) focusBoard();
  }, [exercise]);

  const goTo = (place: number) => {
    setPlace(place);
    keepPlace(set, place);
    setListing(false);
  };
  const next =
    place + 1 < count
      ? { label: t("puzzles.set.next"), skip: t("puzzles.skip"), go: () => goTo(place + 1) }
      : { label: t("puzzles.finish"), skip: t("puzzles.finish"), go: () => setListing(true) };

  const follows = exercise?.goal === "follow";
  const top = (
    <Heading
      mode="set"
      title={t("puzzles.set.problem", { number: place + 1 })}
      color={view?.turn}
      alert={unsaved && t("puzzles.unsaved")}
      note={
        problem && (
          <span className="flex items-center gap-1.5">
            {exercise && !follows && <Proven />}
            <span className="truncate">
              {follows && `${t("puzzles.set.unproven")} · `}
              {t(`game.rules.${problem.settings.rule}`)}
            </span>
          </span>
        )
      }
    >
      <Button className="px-3" title={t("puzzles.set.all")} onClick={() => setListing(true)}>
        {t("puzzles.set.place", { number: place + 1, count })}
      </Button>
    </Heading>
  );

  return (
    <>
      {exercise ? (
        <ExerciseBoard
          exercise={exercise}
          top={top}
          next={next}
          task={follows ? t("puzzles.set.follows") : undefined}
          onResult={(clean) => keepResult(set, place, clean)}
        />
      ) : (
        <UnposedProblem posing={posing} top={top} next={next} />
      )}
      {listing && (
        <ProblemList
          {...{ set, place }}
          onPick={goTo}
          onOpen={() => {
            setListing(false);
            onOpen();
          }}
          onClose={() => setListing(false)}
        />
      )}
    </>
  );
}
