/** Who the computer plays as: one of the sixteen opponents, or a classic level. */

import type { Seat } from "../../base/api/types";

const IDS = [
  "chick",
  "mouse",
  "rabbit",
  "frog",
  "sheep",
  "dog",
  "panda",
  "cat",
  "monkey",
  "elephant",
  "fox",
  "bear",
  "wolf",
  "owl",
  "lion",
  "tiger",
] as const;
const OPPONENTS = IDS.map((id, index) => ({ id, number: index + 1, rating: 400 + 150 * index }));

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
  return opponent === undefined
    ? { level, seed }
    : ({ opponent: opponentById(opponent).number, seed } as unknown as {
        level: number;
        seed: number;
      });
}
