import type { View } from "../../base/api/types";
import { useStore } from "../../base/lib/store";
import { useTranslator } from "../../base/messages/messages";
import { Tool } from "../../base/ui/Tool";
import { newGame } from "../game/game";
import { linkTo } from "../game/link";
import { type Attempt, HINTS } from "./attempt";

/** The help on offer. `start` is the referee's view of the exercise before any move. */
export function ExerciseTools({ attempt, start }: { attempt: Attempt; start: View | undefined }) {
  const t = useTranslator();
  const { phase, moves, hints, spoiledBy } = useStore(attempt);
  const { settings, goal } = attempt.exercise;
  const solved = phase === "solved";
  const shown = phase === "turn" ? hints : 0;

  const analyse = ({ setup, actions }: View) => {
    const line = goal === "foul" ? actions : [...actions, ...moves];
    const game = newGame({ settings, computer: null, setup, actions: line });
    location.assign(linkTo(game, actions.length, "analysis"));
  };
  return (
    <>
      <Tool icon="undo" disabled={moves.length === 0 || solved} onClick={() => attempt.takeBack()}>
        {t("exercise.takeBack")}
      </Tool>
      <Tool icon="hint" disabled={solved || shown >= HINTS.point} onClick={() => attempt.hint()}>
        {t("exercise.hint")}
      </Tool>
      <Tool
        icon="eye"
        disabled={solved || shown >= HINTS.line}
        onClick={() => attempt.hint(HINTS.line)}
      >
        {t("exercise.solution")}
      </Tool>
      {/* The engine would give the answer away, so it waits until the try has its result. */}
      <Tool
        icon="gauge"
        disabled={!start || !(solved || spoiledBy)}
        onClick={() => start && analyse(start)}
      >
        {t("exercise.analyse")}
      </Tool>
    </>
  );
}
