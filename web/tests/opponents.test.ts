import { expect, test } from "vitest";
import { headingWithOpponent } from "../src/features/game/describe";
import { newGame, replayed } from "../src/features/game/game";
import { infoOf } from "../src/features/game/heading";
import { opponentAfter } from "../src/features/opponents/ladder";
import { en } from "./translators";

test("a win leads up the ladder and the third loss down it, but neither off its end", () => {
  expect([opponentAfter("chick", true, 0), opponentAfter("tiger", true, 0)]).toEqual([
    "mouse",
    null,
  ]);
  expect([2, 3].map((losses) => opponentAfter("mouse", false, losses))).toEqual([null, "chick"]);
  expect(opponentAfter("chick", false, 3)).toBeNull();
});

test("the next opponent takes the same seat, and starts afresh after a retry", () => {
  const computer = { seat: "first", opponent: "fox", seed: 1 } as const;
  const retry = newGame({ computer, actions: ["h8", "i9", "j8"], given: 2, aided: true });
  expect(replayed(retry)).toMatchObject({ actions: ["h8", "i9"], aided: false });
  expect(replayed(retry, "bear")).toMatchObject({
    computer: { seat: "first", opponent: "bear" },
    actions: [],
    given: 0,
  });
});

test("a record names an opponent by the colour that it holds after a swap", () => {
  const game = newGame({ actions: ["h8", "swap"] });
  const { black, white } = infoOf(headingWithOpponent(game, en), game.actions);
  expect([black, white]).toEqual(["Pip the Chick", ""]);
});
