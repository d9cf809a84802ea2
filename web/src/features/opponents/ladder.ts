import { OPPONENT_IDS, type OpponentId } from "../game/computer";

/** After this many losses in a row, an easier opponent is offered. */
export const LOSSES_BEFORE_EASIER = 3;

/** Where each answer to the first visit's question starts. */
export const FIRST_OPPONENTS = {
  new: "chick",
  played: "frog",
  club: "monkey",
} as const satisfies Record<string, OpponentId>;

/** Whom to offer after a game that the player won or lost, if anyone. */
export function opponentAfter(
  opponent: OpponentId,
  won: boolean,
  lossesInARow: number,
): OpponentId | null {
  if (!won && lossesInARow < LOSSES_BEFORE_EASIER) return null;
  return OPPONENT_IDS[OPPONENT_IDS.indexOf(opponent) + (won ? 1 : -1)] ?? null;
}
