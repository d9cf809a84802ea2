import type { Seat } from "../../base/api/types";
import { Autosave } from "../../base/storage/Autosave";
import { strengthOf } from "../game/computer";
import { type Game, newGame, randomSeed } from "../game/game";
import { linkTo } from "../game/link";
import { writeGame } from "../game/savedGames";
import { otherSeat } from "../game/settings";

/** The opponent in a game that had no computer in it. */
const DEFAULT_LEVEL = 6;

/** Starts a new game after the first `length` actions, with the person in `seat`. */
export function playOn(from: Game, length: number, seat: Seat): void {
  const strength = strengthOf(from.computer ?? { level: DEFAULT_LEVEL });
  const game = newGame({
    settings: from.settings,
    computer: { seat: otherSeat(seat), ...strength, seed: randomSeed() },
    setup: from.setup,
    actions: from.actions.slice(0, length),
    given: length,
  });
  // Stored first, it opens as the person's own game rather than as someone's link.
  new Autosave(writeGame, null).save(game);
  location.hash = linkTo(game);
}
