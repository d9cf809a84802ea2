import { expect, test } from "vitest";
import { SIZES } from "../src/base/api/types";
import {
  alongLine,
  frame,
  locate,
  pointAt,
  pointNear,
  STONE_RADIUS,
  starPoints,
} from "../src/board/geometry";
import { type Cursor, moveCursor } from "../src/board/keys";

test.each(SIZES)(
  "on %i lines every stone lies whole on the wood, and a touch on it finds it",
  (size) => {
    const { left, top, side } = frame(size);
    for (let index = 0; index < size * size; index++) {
      const point = pointAt(index % size, Math.floor(index / size));
      const { x, y } = locate(point);
      for (const reach of [-STONE_RADIUS, STONE_RADIUS]) {
        const [across, down] = [(x + reach - left) / side, (y + reach - top) / side];
        expect(Math.min(across, down, 1 - across, 1 - down)).toBeGreaterThan(0);
        expect(pointNear(across, down, size)).toBe(point);
      }
    }
    expect(pointNear(-1, 2, size)).toBe("a1");
  },
);

test("the star points of 15×15 are Renju's five", () => {
  expect(starPoints(15).sort()).toEqual(["d12", "d4", "h8", "l12", "l4"]);
});

test("a row is ordered along its line, not by spelling", () => {
  expect(alongLine(["h10", "h9", "h11"])).toEqual(["h9", "h10", "h11"]);
  expect(alongLine(["c1", "a3", "b2"])).toEqual(["a3", "b2", "c1"]);
});

test.each([
  ["ArrowUp ArrowRight", "i9"],
  ["Home ArrowLeft PageUp ArrowUp", "a15"],
  ["c 1 2", "c12"],
  ["C 1 d 3", "d3"],
  ["4", "h4"],
  ["c 1 6", null],
  ["z 3", null],
  ["z 3 c 3", "c3"],
])("the keys %s lead from h8 to %s", (keys, point) => {
  let cursor: Cursor = { point: "h8", typed: "" };
  for (const key of keys.split(" ")) cursor = moveCursor(cursor, key, 15) ?? cursor;
  expect(cursor.astray ? null : cursor.point).toBe(point);
});
