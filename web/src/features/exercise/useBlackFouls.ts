import type { Foul, Point, View } from "../../base/api/types";
import { useAnswer } from "../../base/api/useAnswer";
import { type Exercise, positionAfter } from "./exercise";

/** The points at which White may aim a trap. A view lists only the mover's fouls, so White passes. */
export function useBlackFouls(
  exercise: Exercise,
  moves: readonly Point[],
  view: View | undefined,
  wanted: boolean,
): Foul[] {
  const asks = wanted && view?.turn === "white" && view.can_pass;
  const passed = positionAfter(exercise, [...moves, "pass"]);
  return useAnswer(asks ? { question: "view", ...passed } : null).answer?.fouls ?? [];
}
