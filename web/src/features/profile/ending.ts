import type { View } from "../../base/api/types";
import { opponentById } from "../game/computer";
import { type Game, startOf } from "../game/game";
import { seatOf } from "../game/view";
import type { Ending, RatedResult } from "./profile";

/** A game that begins in this browser, with the key under which its result will count. */
export function withRatingKey(game: Game): Game {
  const ratingKey = Date.now().toString(36) + Math.random().toString(36).slice(2, 10);
  return { ...game, ratingKey: game.computer && ratingKey };
}

/** How a rated game has ended. Null while it goes on, and for a game that is not rated. */
export function endingOf(game: Game, view: View): Ending | null {
  const { ratingKey: key, computer, aided } = game;
  const { outcome } = view;
  if (!key || !computer?.opponent || startOf(game) === "given") return null;
  if (!outcome || outcome.reason === "aborted") return null;
  const { opponent, seat } = computer;
  const score = !outcome.winner ? 0.5 : seatOf(view, outcome.winner) === seat ? 0 : 1;
  return { key, opponent, opponentRating: opponentById(opponent).rating, score, aided };
}

/** What a result did to the rating, with its sign. It is the difference of the figures shown. */
export function ratingChange({ before, after }: RatedResult): string {
  const change = Math.round(after.value) - Math.round(before.value);
  return change < 0 ? `${change}` : `+${change}`;
}
