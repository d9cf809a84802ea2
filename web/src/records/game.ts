import type { OpenedRecord } from "../api/types";
import { type Game, newGame } from "../game/game";

/** A record's main line, for two people. */
export function gameOf({ tree, actions }: OpenedRecord): Game {
  return newGame({ settings: tree.settings, computer: null, setup: tree.setup, actions });
}
