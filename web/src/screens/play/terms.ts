/** What the new-game dialog asks, apart from the settings, and the game that the answers make. */

import type { Color, Seat } from "../../base/api/types";
import type { ClockChoice } from "../../features/clock/ClockField";
import { type Strength, strengthOf } from "../../features/game/computer";
import { DEFAULT_OPPONENT, type Game, randomSeed } from "../../features/game/game";

export interface Terms {
  against: "computer" | "friend";
  strength: Strength;
  color: Color | "random";
  names: Record<Seat, string>;
  clock: ClockChoice;
  limitUndos: boolean;
}

export type Seating = Pick<Game, "computer" | "clock" | "limitUndos"> & Pick<Terms, "names">;

/** The players of a record or of somebody's link are not those who will play next. */
export function termsOf({ computer, heading, takenOver, clock, limitUndos }: Game): Terms {
  const nameOf = (seat: Seat) => (computer || takenOver ? "" : heading[seat]);
  return {
    against: computer ? "computer" : "friend",
    strength: strengthOf(computer ?? { opponent: DEFAULT_OPPONENT }),
    color: computer?.seat === "first" ? "white" : "black",
    names: { first: nameOf("first"), second: nameOf("second") },
    clock,
    limitUndos,
  };
}

export function seatingOf({ against, strength, color, names, clock, limitUndos }: Terms): Seating {
  if (against === "friend") {
    return {
      computer: null,
      names: { first: names.first.trim(), second: names.second.trim() },
      clock: clock === "invalid" ? null : clock,
      limitUndos,
    };
  }
  const black = color === "random" ? Math.random() < 0.5 : color === "black";
  return {
    computer: { seat: black ? "second" : "first", ...strength, seed: randomSeed() },
    names: { first: "", second: "" },
    clock: null,
    limitUndos,
  };
}
