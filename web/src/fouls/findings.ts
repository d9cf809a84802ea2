import type { Flaw, Point, Ruling } from "../api/types";
import type { Tone } from "../board/marks";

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

const TONES: Tone[] = ["red", "blue", "violet", "green"];

export function findings(ruling: Ruling): Finding[] {
  const row = (shape: Shape, stones: Point[], next: Point[] = [], flaws: Flaw[] = []) => ({
    key: `${shape} ${stones}`,
    shape,
    stones,
    next,
    flaws,
  });
  return [
    ...(ruling.five.length > 0 ? [row("five", ruling.five)] : []),
    ...ruling.overlines.map((stones) => row("overline", stones)),
    ...ruling.fours.map((four) => row(`${four.shape}-four`, four.stones, four.winning_points)),
    ...ruling.threes.map((three) => row(`${three.shape}-three`, three.stones, three.extensions)),
    ...ruling.false_fours.map((four) => row("false-four", four.stones, [], four.flaws)),
    ...ruling.false_threes.map((three) => row("false-three", three.stones, [], three.flaws)),
  ].map((finding, index) => ({ ...finding, tone: TONES[index % TONES.length] as Tone }));
}

export function isFalse({ shape }: Finding): boolean {
  return shape === "false-four" || shape === "false-three";
}

export function flawPoint(flaw: Flaw): Point {
  return flaw.cause === "foul" ? flaw.ruling.point : flaw.point;
}
