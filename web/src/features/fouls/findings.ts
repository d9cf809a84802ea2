import type { Flaw, Point, Ruling } from "../../base/api/types";
import type { Tone } from "../../board/marks";

export type Shape =
  | "five"
  | "overline"
  | "open-four"
  | "closed-four"
  | "solid-three"
  | "split-three"
  | "false-four"
  | "false-three";

/** One row of a ruling. The board and the text draw the same list, so their colours agree. */
export interface Finding {
  key: string;
  shape: Shape;
  stones: Point[];
  /** Where a real three or four grows. */
  next: Point[];
  /** Why a false one cannot. */
  flaws: Flaw[];
  tone: Tone;
}

const FOUL_TONES: Tone[] = ["red", "blue", "violet", "green"];
/** Without red, since a false row gets a ×, and a red × means a forbidden point. */
const LEGAL_TONES: Tone[] = ["blue", "green", "violet"];

/** For a foul, only the rows that make it. For a legal point, all, led by those that excuse it. */
export function findings(ruling: Ruling): Finding[] {
  const row = (shape: Shape, stones: Point[], next: Point[] = [], flaws: Flaw[] = []) => ({
    key: `${shape} ${stones}`,
    shape,
    stones,
    next,
    flaws,
  });
  const made = {
    overline: ruling.overlines.map((stones) => row("overline", stones)),
    "double-four": ruling.fours.map((four) =>
      row(`${four.shape}-four`, four.stones, four.winning_points),
    ),
    "double-three": ruling.threes.map((three) =>
      row(`${three.shape}-three`, three.stones, three.extensions),
    ),
  };
  const rows = ruling.foul
    ? made[ruling.foul]
    : [
        ...(ruling.five.length > 0 ? [row("five", ruling.five)] : []),
        ...ruling.false_fours.map((four) => row("false-four", four.stones, [], four.flaws)),
        ...ruling.false_threes.map((three) => row("false-three", three.stones, [], three.flaws)),
        ...Object.values(made).flat(),
      ];
  const tones = ruling.foul ? FOUL_TONES : LEGAL_TONES;
  return rows.map((finding, index) => ({ ...finding, tone: tones[index % tones.length] as Tone }));
}

export function isFalse({ shape }: Finding): boolean {
  return shape === "false-four" || shape === "false-three";
}

export function flawPoint(flaw: Flaw): Point {
  return flaw.cause === "foul" ? flaw.ruling.point : flaw.point;
}
