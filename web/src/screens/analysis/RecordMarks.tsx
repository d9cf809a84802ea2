/** SGF's marks, which a node of the tree holds by their properties' names. */

import type { Point, RecordNode } from "../../base/api/types";
import { columnAndRow, pointAt } from "../../board/geometry";
import { Connector, Outline, type OutlineShape } from "../../board/marks";

/** `M` is from before FF[4]. */
const SHAPES: Record<string, OutlineShape> = {
  TR: "triangle",
  SQ: "square",
  CR: "circle",
  MA: "cross",
  M: "cross",
  SL: "selected",
};

/** More would hide the board. */
const MOST_CONNECTORS = 100;

type Marks = RecordNode["marks"];

function endsOf(mark: string): [Point, Point] {
  const [from = "", to = from] = mark.split(":");
  return [from, to];
}

/** The points of one mark, which may be a rectangle given by two corners. */
function pointsOf(mark: string): Point[] {
  const [from, to] = endsOf(mark);
  const [[left, bottom], [right, top]] = [columnAndRow(from), columnAndRow(to)];
  const span = (a: number, b: number) =>
    Array.from({ length: Math.abs(a - b) + 1 }, (_, index) => Math.min(a, b) + index);
  return span(left, right).flatMap((column) => span(bottom, top).map((it) => pointAt(column, it)));
}

/** The shape on each marked point. SGF allows only one. */
export function shapesOf(marks: Marks): Map<Point, OutlineShape> {
  const shapes = new Map<Point, OutlineShape>();
  for (const [name, shape] of Object.entries(SHAPES)) {
    for (const mark of new Set(marks?.[name])) {
      for (const point of pointsOf(mark)) shapes.set(point, shape);
    }
  }
  return shapes;
}

export function RecordMarks({ marks }: { marks: Marks }) {
  const connectors = (name: string, arrow: boolean) =>
    [...new Set(marks?.[name])].slice(0, MOST_CONNECTORS).map((mark) => {
      const [from, to] = endsOf(mark);
      return <Connector key={mark} from={from} to={to} arrow={arrow} />;
    });
  return (
    <>
      {connectors("LN", false)}
      {connectors("AR", true)}
      {[...shapesOf(marks)].map(([point, shape]) => (
        <Outline key={point} point={point} shape={shape} />
      ))}
    </>
  );
}
