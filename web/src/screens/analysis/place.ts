/** Positions as the study screens ask about them and turn them. */

import type { Point } from "../../base/api/types";
import { columnAndRow, pointAt } from "../../board/geometry";
import { movesOf } from "../../features/game/actions";
import { type Game, newGame } from "../../features/game/game";

/**
 * The stones of a game alone. An opening's choices and a resignation would stop a student from
 * playing on, and a foul may be played, so that the board shows why it loses.
 */
export function forStudy({
  settings,
  setup,
  actions,
}: Pick<Game, "settings" | "setup" | "actions">) {
  return newGame({
    settings: { ...settings, opening: "free", on_foul: "lose" },
    computer: null,
    setup,
    actions: movesOf(actions),
  });
}

/** A quarter turn clockwise. */
export const rotation = (size: number) => (point: Point) => {
  const [column, row] = columnAndRow(point);
  return pointAt(row, size - 1 - column);
};

/** Exchanges left and right. */
export const reflection = (size: number) => (point: Point) => {
  const [column, row] = columnAndRow(point);
  return pointAt(size - 1 - column, row);
};
