/** What a review takes from its game: the question, the address, and the person's side. */

import type { Color, ReviewedMove, Seat, View } from "../../base/api/types";
import { type Game, positionOf, statedResult } from "../../features/game/game";
import { linkTo } from "../../features/game/link";
import { otherSeat } from "../../features/game/settings";
import { opposite } from "../../features/game/view";
import type { Report } from "./report";

function seatOf({ black_seat }: View, color: Color): Seat {
  return color === "black" ? black_seat : otherSeat(black_seat);
}

/** A result that a record only states is put to the review as a resignation or a draw. */
export function questionFor(game: Game, whole: View) {
  const result = whole.outcome ? null : statedResult(game);
  const end = result?.winner ? `resign:${seatOf(whole, opposite(result.winner))}` : "draw";
  const actions = result ? [...game.actions, end] : game.actions;
  return { question: "review" as const, ...positionOf({ ...game, actions }) };
}

export function linkToReview(game: Game, step: number | null, seat: Seat | null): string {
  return linkTo(game, step, "review") + (seat ? `&seat=${seat}` : "");
}

/**
 * The person keeps their seat against the computer. In other people's games they take that of
 * whoever made the `marked` move, else the loser's, else the one to act in `shown`.
 */
export function seatToRetry(
  { computer }: Game,
  whole: View,
  { defeat }: Report,
  marked: ReviewedMove | undefined,
  shown = whole,
): Seat {
  if (computer) return otherSeat(computer.seat);
  const color = marked?.color ?? defeat?.loser;
  return color ? seatOf(whole, color) : shown.seat;
}
