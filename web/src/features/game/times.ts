/** The clocks of a game on one device. They are kept for every position, so Undo restores them. */

import type { Seat } from "../../base/api/types";
import type { Game } from "./game";

/** In milliseconds. */
type Times = Record<Seat, number>;

/** The clocks when the position after `length` actions arose. A link brings none, and starts full. */
function timesAt({ clock, times }: Game, length: number): Times {
  const full = clock?.initial_ms ?? 0;
  return times[length] ?? times.at(-1) ?? { first: full, second: full };
}

/** What each side has left, where `seat` is to act. */
export function timeLeft(game: Game, seat: Seat): Times {
  const times = timesAt(game, game.actions.length);
  return { ...times, [seat]: Math.max(0, times[seat] - game.turnMs) };
}

/** Writes down the clocks for the position that the next action, by `seat`, will bring. */
export function withTurnCharged(game: Game, seat: Seat, addIncrement: boolean): Game {
  if (!game.clock) return game;
  const earlier = Array.from({ length: game.actions.length + 1 }, (_, at) => timesAt(game, at));
  const next = timeLeft(game, seat);
  if (addIncrement) next[seat] += game.clock.increment_ms;
  return { ...game, times: [...earlier, next], turnMs: 0 };
}
