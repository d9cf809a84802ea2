import type { Point, Zone } from "../../base/api/types";
import { columnAndRow, pointAt } from "../../board/geometry";

export function inZone({ from, to, outside }: Zone, point: Point): boolean {
  const [[left, bottom], [right, top]] = [columnAndRow(from), columnAndRow(to)];
  const [column, row] = columnAndRow(point);
  return (left <= column && column <= right && bottom <= row && row <= top) !== outside;
}

export function beyondZone(zone: Zone, size: number): Point[] {
  const points = Array.from({ length: size * size }, (_, at) =>
    pointAt(at % size, Math.floor(at / size)),
  );
  return points.filter((point) => !inZone(zone, point));
}
