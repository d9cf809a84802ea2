// biome-ignore-all lint/a11y/useSemanticElements: a table cannot be laid exactly over the points
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid holds the focus for its cells

import type { Color, Point } from "../base/api/types";
import { useTranslator } from "../base/messages/messages";
import { pointAt } from "./geometry";

interface Props {
  id: string;
  size: number;
  stones: readonly { point: Point; color: Color }[];
  notes: Readonly<Record<Point, string>> | undefined;
}

/** The board as a screen reader meets it: an invisible cell over each point. */
export function Cells({ id, size, stones, notes }: Props) {
  const t = useTranslator();
  const colors = new Map(stones.map(({ point, color }) => [point, color]));
  const labelOf = (point: Point) => {
    const [color, note] = [colors.get(point), notes?.[point]];
    if (color && note) return t("board.point.withStoneAndNote", { point, color, note });
    if (color) return t("board.point.withStone", { point, color });
    return note ? t("board.point.withNote", { point, note }) : point;
  };
  const indices = Array.from({ length: size }, (_, index) => index);

  return [...indices].reverse().map((row) => (
    <div key={row} role="row" className="flex flex-1">
      {indices.map((column) => {
        const point = pointAt(column, row);
        return (
          <div
            key={point}
            id={`${id}-${point}`}
            role="gridcell"
            aria-label={labelOf(point)}
            data-point={point}
            className="flex-1"
          />
        );
      })}
    </div>
  ));
}
