/** The player's rating: Glickman's Glicko system, with each game as a rating period of its own. */

export interface Rating {
  value: number;
  /** The standard deviation of `value`. */
  deviation: number;
}

/** Near the weak end of the opponents' scale, since most who start are new to the game. */
export const FIRST_RATING: Rating = { value: 600, deviation: 350 };

/** People improve, so the rating never becomes so sure that it stops moving. */
const LEAST_DEVIATION = 70;
const PROVISIONAL_ABOVE = 110;
const LEAST_VALUE = 100;
const Q = Math.LN10 / 400;

/** The opponents' ratings are measured over many games, so they count as exact. */
export function ratingAfter(before: Rating, opponent: number, score: number): Rating {
  const expected = 1 / (1 + 10 ** ((opponent - before.value) / 400));
  const variance = 1 / (before.deviation ** -2 + Q * Q * expected * (1 - expected));
  return {
    value: Math.max(LEAST_VALUE, before.value + Q * variance * (score - expected)),
    deviation: Math.max(LEAST_DEVIATION, Math.sqrt(variance)),
  };
}

export function isProvisional({ deviation }: Rating): boolean {
  return deviation > PROVISIONAL_ABOVE;
}
