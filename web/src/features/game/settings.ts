/** What the page offers. Their meaning is the referee's business. */

import type { FoulKind, OnFoul, Opening, Reason, Rule, Seat, Settings } from "../../base/api/types";

export const RULES: readonly Rule[] = ["freestyle", "standard", "renju"];
export const FOULS: readonly FoulKind[] = ["double-three", "double-four", "overline"];
export const ON_FOUL: readonly OnFoul[] = ["refuse", "lose"];
/** Any protocol goes with any rule, but each has its home. */
export const OPENING_GROUPS: Record<"gomoku" | "renju", readonly Opening[]> = {
  gomoku: ["swap2", "swap", "swap1", "pro", "long-pro"],
  renju: ["taraguchi10", "soosorv8", "yamaguchi", "rif"],
};
export const OPENINGS: readonly Opening[] = ["free", ...Object.values(OPENING_GROUPS).flat()];
export const SEATS: readonly Seat[] = ["first", "second"];
export const REASONS: readonly Reason[] = [
  "five",
  "foul",
  "resignation",
  "timeout",
  "forfeit",
  "full-board",
  "passes",
  "agreement",
  "aborted",
];
export const SIZES: readonly number[] = Array.from({ length: 18 }, (_, index) => index + 5);

export const DEFAULT_SETTINGS: Settings = {
  rule: "freestyle",
  size: 15,
  fouls: [...FOULS],
  opening: "free",
  on_foul: "refuse",
};

export function otherSeat(seat: Seat): Seat {
  return seat === "first" ? "second" : "first";
}

export function sameSettings(a: Settings, b: Settings): boolean {
  return (Object.keys(a) as (keyof Settings)[]).every((name) => `${a[name]}` === `${b[name]}`);
}
