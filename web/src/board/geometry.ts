import type { Point } from "../base/api/types";

/** Drawing units between two lines. Every layer draws in these units. */
export const CELL = 100;
export const STONE_RADIUS = 47;

/** Wood beyond the outer lines: enough for a whole stone, and on two sides for coordinates too. */
const MARGIN = 72;
const LABEL_MARGIN = 112;

export const LETTERS = "abcdefghijklmnopqrstuv";

export type Step = readonly [right: number, up: number];

/** Counted from zero at the lower left. */
export function columnAndRow(point: Point): [number, number] {
  return [LETTERS.indexOf(point.charAt(0)), Number(point.slice(1)) - 1];
}

export function pointAt(column: number, row: number): Point {
  return `${LETTERS[column]}${row + 1}`;
}

export function isPoint(text: string, size: number): boolean {
  return /^[a-v][1-9]\d?$/.test(text) && columnAndRow(text).every((index) => index < size);
}

export function centre(size: number): Point {
  return pointAt(size >> 1, size >> 1);
}

function nearestOnBoard(column: number, row: number, size: number): Point {
  const clamp = (index: number) => Math.max(0, Math.min(size - 1, Math.round(index)));
  return pointAt(clamp(column), clamp(row));
}

/** The point one `step` away, stopping at the edge. */
export function neighbour(point: Point, [right, up]: Step, size: number): Point {
  const [column, row] = columnAndRow(point);
  return nearestOnBoard(column + right, row + up, size);
}

/** Where a point is drawn. The origin is a1 on every size, so layers need not know the size. */
export function locate(point: Point): { x: number; y: number } {
  const [column, row] = columnAndRow(point);
  return { x: column * CELL, y: -row * CELL };
}

/** The square of wood, in drawing units. */
export function frame(size: number): { left: number; top: number; side: number } {
  const span = (size - 1) * CELL;
  return { left: -LABEL_MARGIN, top: -span - MARGIN, side: span + MARGIN + LABEL_MARGIN };
}

/** The point nearest to a place given as fractions of the wood's width and height. */
export function pointNear(across: number, down: number, size: number): Point {
  const { left, top, side } = frame(size);
  return nearestOnBoard((left + across * side) / CELL, -(top + down * side) / CELL, size);
}

export function starPoints(size: number): Point[] {
  const middle = size % 2 === 1 ? [centre(size)] : [];
  if (size < 9) return middle;
  const inset = size < 13 ? 2 : 3;
  const lines = [inset, size - 1 - inset];
  return [...middle, ...lines.flatMap((column) => lines.map((row) => pointAt(column, row)))];
}

/** The points of one line, in their order along it. */
export function alongLine(points: readonly Point[]): Point[] {
  const rank = (point: Point) => locate(point).x * LETTERS.length - locate(point).y;
  return [...points].sort((a, b) => rank(a) - rank(b));
}
