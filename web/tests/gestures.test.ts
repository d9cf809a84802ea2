import { describe, expect, test } from "vitest";
import type { View } from "../src/base/api/types";
import { type InputState, meaningOf } from "../src/features/playing/gestures";

const [EMPTY, STONE, FOUL] = ["a1", "h8", "j9"];

const VIEW = {
  turn: "black",
  outcome: null,
  stones: [{ point: STONE, color: "black", number: 1 }],
  fouls: [{ point: FOUL, kind: "double-three" }],
} as View;
const WHITE_TO_MOVE: View = { ...VIEW, turn: "white", fouls: [] };
const OVER: View = {
  ...VIEW,
  outcome: { winner: "white", reason: "resignation", stones: [], foul: null },
  fouls: [],
};

/** Each gesture's meaning on an empty point, on a stone and on a foul. A dash is nothing. */
function meanings(part: Partial<InputState>) {
  const state: InputState = {
    rule: "renju",
    view: VIEW,
    current: true,
    mayPlay: true,
    asking: false,
    explained: null,
    ...part,
  };
  const row = (gesture: Parameters<typeof meaningOf>[0]) =>
    [EMPTY, STONE, FOUL]
      .map((point) => meaningOf(gesture, point, state).replace("nothing", "-"))
      .join(" ");
  return {
    pick: row("pick"),
    drag: row("drag"),
    lift: row("lift"),
    confirm: row("confirm"),
    ask: row("ask"),
  };
}

describe("with no option, as in a puzzle", () => {
  test("a foul is aimed at like any point, and explained in place of being played", () => {
    expect(meanings({})).toEqual({
      pick: "play taken explain",
      drag: "aim aim aim",
      lift: "aim aim aim",
      confirm: "play taken explain",
      ask: "- - -",
    });
  });

  test("out of turn nothing is played, aimed at or explained", () => {
    expect(meanings({ mayPlay: false })).toEqual({
      pick: "- taken -",
      drag: "- - -",
      lift: "- - -",
      confirm: "- taken -",
      ask: "- - -",
    });
  });
});

describe("in a game", () => {
  const game = { mayAsk: true, explainOnLift: true };

  test("a foul is explained when the finger lifts, and any empty point when asked", () => {
    expect(meanings(game)).toEqual({
      pick: "play taken explain",
      drag: "aim aim aim",
      lift: "aim aim explain",
      confirm: "play taken explain",
      ask: "explain - explain",
    });
  });

  test("out of turn a foul is still explained", () => {
    expect(meanings({ ...game, mayPlay: false })).toEqual({
      pick: "- taken explain",
      drag: "- - -",
      lift: "- - explain",
      confirm: "- taken explain",
      ask: "explain - explain",
    });
  });

  test("while asking, only the explanation's own button plays", () => {
    expect(meanings({ ...game, asking: true })).toEqual({
      pick: "explain - explain",
      drag: "- - -",
      lift: "explain - explain",
      confirm: "play taken explain",
      ask: "explain - explain",
    });
  });

  test("where a foul loses, it is played, and explained only when asked", () => {
    expect(meanings({ ...game, playFouls: true })).toMatchObject({
      pick: "play taken play",
      lift: "aim aim aim",
      ask: "explain - explain",
    });
  });

  test.each<[string, Partial<InputState>]>([
    ["for White", { view: WHITE_TO_MOVE }],
    ["under a rule without fouls", { rule: "standard", view: { ...VIEW, fouls: [] } }],
    ["after the end", { view: OVER, mayPlay: false }],
    ["about the position before", { current: false, mayPlay: false }],
    ["before the first view", { view: null, mayPlay: false }],
  ])("nothing is explained %s", (_, state) => {
    expect(JSON.stringify(meanings({ ...game, ...state }))).not.toContain("explain");
  });
});

describe("in a lesson", () => {
  const lesson = { mayAsk: true, explainFirst: [EMPTY] };

  test("a notable point is explained first and then played, and a foul is never played", () => {
    expect(meanings(lesson).pick).toBe("explain taken explain");
    expect(meanings({ ...lesson, explained: FOUL }).pick).toBe("explain taken explain");
    expect(meanings({ ...lesson, explained: EMPTY })).toMatchObject({
      pick: "play taken explain",
      confirm: "play taken explain",
    });
  });

  test("under a rule without fouls a notable point is played at once", () => {
    const view = { ...VIEW, fouls: [] };
    expect(meanings({ ...lesson, rule: "freestyle", view }).pick).toBe("play taken play");
  });
});

test("in analysis a foul is played, and nothing is explained", () => {
  expect(meanings({ playFouls: true })).toEqual({
    pick: "play taken play",
    drag: "aim aim aim",
    lift: "aim aim aim",
    confirm: "play taken play",
    ask: "- - -",
  });
});
