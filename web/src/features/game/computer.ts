/** Who the computer plays as: one of the sixteen opponents, or a classic level. */

import { OPPONENTS, type Seat } from "../../base/api/types";

export type Opponent = (typeof OPPONENTS)[number];
export type OpponentId = Opponent["id"];

/** Weakest first. */
export const OPPONENT_IDS = OPPONENTS.map(({ id }) => id);

export type Strength =
  { opponent: OpponentId; level?: undefined } | { level: number; opponent?: undefined };

export type Computer = Strength & { seat: Seat; seed: number };

export function opponentById(id: OpponentId): Opponent {
  return OPPONENTS[OPPONENT_IDS.indexOf(id)] as Opponent;
}

/** Without the seat and the seed, if it has them. */
export function strengthOf({ opponent, level }: Strength): Strength {
  return opponent === undefined ? { level } : { opponent };
}

/** The part of a `choose` question that says who is asked. */
export function chooserOf({ opponent, level, seed }: Computer) {
  return opponent ? { opponent: opponentById(opponent).number, seed } : { level, seed };
}
