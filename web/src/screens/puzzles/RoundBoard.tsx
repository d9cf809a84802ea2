import { type ReactNode, useMemo } from "react";
import { today } from "../../base/lib/day";
import { useStateFor } from "../../base/lib/useStateFor";
import { useTranslator } from "../../base/messages/messages";
import { Spinner } from "../../base/ui/Spinner";
import { ExerciseBoard } from "../../features/exercise/ExerciseBoard";
import { afterRating, afterResult } from "../../features/puzzles/progress";
import { progressStore, useProgress } from "../../features/puzzles/storage";
import { Heading } from "./Heading";
import { ModeLinks } from "./ModeLinks";
import type { Mode } from "./modes";
import { exerciseOf } from "./puzzle";
import { RatingBadge } from "./RatingBadge";
import type { Round } from "./useSeries";

interface Props {
  mode: Mode | "theme";
  title: string;
  round: Round;
  loading: boolean;
  next: { label: string; skip?: string; go: () => void };
  /** Follows the rule under the title, in place of the puzzle's history. */
  note?: string;
  alert?: string | false;
  praise?: string | false;
  onSolved?: () => void;
  /** Stands at the end of the top row. */
  children?: ReactNode;
}

/** A puzzle of the collection on the board, with its result kept. */
export function RoundBoard(props: Props) {
  const { mode, title, round, loading, next, note, alert, praise, onSolved, children } = props;
  const t = useTranslator();
  const { rating, lastRated } = useProgress();
  const { puzzle, player, history } = round;
  const exercise = useMemo(() => exerciseOf(round.puzzle), [round]);
  const [solved, setSolved] = useStateFor(round, false);

  const record = (clean: boolean) => {
    const day = today();
    progressStore.change((progress) =>
      afterResult(afterRating(progress, puzzle, clean, player.start), puzzle.id, clean, day),
    );
  };

  // Until it is solved, the tag would give the solution away.
  const [tag] = solved ? puzzle.tags : [];
  const detail = tag
    ? t(`puzzles.tags.${tag}`)
    : (note ?? (history !== "new" && t(`puzzles.history.${history}`)));
  const facts = [t(`game.rules.${puzzle.rule}`), detail].filter(Boolean);
  const top = (
    <Heading
      mode={mode}
      title={title}
      color={exercise.player}
      alert={alert}
      note={
        <>
          {facts.join(" · ")} {loading && <Spinner />}
        </>
      }
    >
      <RatingBadge
        rating={rating ?? player.start}
        change={history === "new" && lastRated?.id === puzzle.id ? lastRated.change : null}
      />
      {children}
    </Heading>
  );

  return (
    <ExerciseBoard
      exercise={exercise}
      top={top}
      next={next}
      praise={praise || (history === "waiting" ? t("puzzles.notYetDue") : undefined)}
      onResult={record}
      onSolved={() => {
        setSolved(true);
        onSolved?.();
      }}
    >
      <ModeLinks current={mode} compact />
    </ExerciseBoard>
  );
}
