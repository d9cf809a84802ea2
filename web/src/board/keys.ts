import type { Point } from "../base/api/types";
import { columnAndRow, isPoint, LETTERS, neighbour, type Step } from "./geometry";

const FAR = LETTERS.length;

const STEPS: Record<string, Step> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  Home: [-FAR, 0],
  End: [FAR, 0],
  PageUp: [0, FAR],
  PageDown: [0, -FAR],
};

export interface Cursor {
  point: Point;
  /** The part of a point's name typed so far, such as `h1` on the way to `h12`. */
  typed: string;
  /** The name is not on the board, so Enter must not play where the cursor happens to be. */
  astray?: boolean;
}

/** The cursor after `key`, or null if the key does not move cursors. */
export function moveCursor({ point, typed }: Cursor, key: string, size: number): Cursor | null {
  const step = STEPS[key];
  if (step) return { point: neighbour(point, step, size), typed: "" };

  const letter = /^[a-z]$/i.test(key);
  if (!letter && !/^\d$/.test(key)) return null;
  const name = letter ? key.toLowerCase() : (typed || point.charAt(0)) + key;
  const target = letter ? name + (columnAndRow(point)[1] + 1) : name;
  return isPoint(target, size)
    ? { point: target, typed: name }
    : { point, typed: name, astray: true };
}
