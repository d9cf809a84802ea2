/** Sentences whose form depends on a count, a colour or who is at the screen. */

import { expect, test } from "vitest";
import { LEVELS, type Seat, type View } from "../src/base/api/types";
import { describeLevel } from "../src/features/game/describe";
import { headlineOf, newsOf, type Step } from "../src/features/opening/describe";
import { en, zh } from "./translators";

const view = { turn: "white", black_seat: "second", actions: ["h8", "swap"] } as View;
const audience = (...seats: Seat[]) => ({ names: { first: "Ann", second: "Bo" }, seats });

test("the levels have the same English names as on the command line", () => {
  expect(LEVELS.map(({ number }) => ({ number, ...describeLevel(number, en) }))).toEqual(LEVELS);
});

test("an opening's step is told to its player, by name on a shared device, and said of them to others", () => {
  const step: Step = { step: "place", seat: "first", stones: 1, zone: null };
  const audiences = [audience("first"), audience("first", "second"), audience("second")];
  expect(audiences.map((each) => headlineOf(view, step, each, en))).toEqual([
    "Place a white stone",
    "Ann: place a white stone",
    "Ann is placing a white stone",
  ]);
  expect(audiences.map((each) => headlineOf(view, step, each, zh))).toEqual([
    "请摆一枚白子",
    "Ann：请摆一枚白子",
    "Ann 正在摆白子",
  ]);
});

test.each([
  [1, "Offer one fifth move"],
  [10, "Offer 10 fifth moves"],
])("an offer of %i is counted", (count, headline) => {
  expect(headlineOf(view, { step: "offer", seat: "first", count }, audience("first"), en)).toBe(
    headline,
  );
});

test("after a swap each player is told their own colour, and a spectator who has Black", () => {
  const audiences = [audience("first"), audience("second"), audience()];
  expect(audiences.map((each) => newsOf(view, each, en))).toEqual([
    "Colours were swapped: you play White.",
    "Colours were swapped: you play Black.",
    "Colours were swapped: Bo plays Black.",
  ]);
});

test("points that are alternatives stand apart in both languages", () => {
  expect([en, zh].map((t) => t.list(["e8", "i8"], "or"))).toEqual(["e8 or i8", "e8 或 i8"]);
});
