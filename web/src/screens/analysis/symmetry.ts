/** The ways to turn a board. */

import type { Point } from "../../base/api/types";
import { columnAndRow, pointAt } from "../../board/geometry";

/** A quarter turn clockwise. */
export const rotation = (size: number) => (point: Point) => {
  const [column, row] = columnAndRow(point);
  return pointAt(row, size - 1 - column);
};

/** Exchanges left and right. */
export const reflection = (size: number) => (point: Point) => {
  const [column, row] = columnAndRow(point);
  return pointAt(size - 1 - column, row);
};
