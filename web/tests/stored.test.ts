/** What browsers hold in format 1. Every release must open it, so these entries are never edited. */

import { expect, test } from "vitest";
import { readPreferences } from "../src/base/preferences";
import { currentGame } from "../src/features/game/savedGames";
import { readBoard } from "../src/screens/analysis/savedBoards";
import { readChoices } from "../src/screens/online/choices";
import { heldSeats } from "../src/screens/online/seats";
import { readJoinKey, readUnsent } from "../src/screens/online/unsent";
import { migrateStorage } from "../src/shell/backup/migrate";
import { readProgress } from "./browser";

function store(key: string, value: object) {
  localStorage.setItem(`goren.${key}`, JSON.stringify({ version: 1, ...value }));
}

test("a game", async () => {
  const rest = { undone: [["i9"]], undosUsed: { first: 0, second: 1 } };
  store("current", { key: "goren.game.a" });
  store("game.a", { time: 5, link: "v=1&rule=renju&undos=3&moves=h8", ...rest });
  await migrateStorage();
  expect(await currentGame()).toMatchObject({
    game: { settings: { rule: "renju" }, actions: ["h8"], limitUndos: true, ...rest },
  });
});

test("preferences", () => {
  const chosen = { language: "zh", theme: "dark", confirm: "never" };
  const switched = { sound: false, numbers: true, forbidden: false };
  store("preferences", { ...chosen, ...switched });
  expect(readPreferences()).toMatchObject({ ...chosen, ...switched });
});

test("an analysis board", async () => {
  const tree = {
    settings: { rule: "renju", size: 15, fouls: ["overline"], opening: "free", on_foul: "lose" },
    setup: "f8g8/a1/w",
    info: { black: "Player A" },
    result: { winner: "white", reason: "resignation" },
    nodes: [
      {},
      { parent: 0, action: "h8", comment: "Forced", labels: [{ point: "e8", text: "a" }] },
      { parent: 0, action: "e8" },
    ],
  };
  store("analysis.a", { time: 5, node: 2, tree });
  await migrateStorage();
  expect(await readBoard("a")).toEqual({ id: "a", time: 5, node: 2, tree });
});

test("progress in the puzzles", async () => {
  const filter = { rule: "renju", theme: "foul", grade: 2, again: true };
  const progress = { solved: ["a"], missed: ["b"], skill: 4, filter };
  store("puzzles", progress);
  await migrateStorage();
  expect(await readProgress()).toMatchObject({
    solved: ["a"],
    missed: { b: { day: 0, passes: 0 } },
    rating: { value: 1160 },
    filter: { rule: "renju", kind: "win", tag: "foul-trap", difficulty: "normal" },
  });
});

test("online seats, unsent actions and terms", () => {
  const seat = { token: "t", seat: "second", time: 5, followed: true };
  const actions = [{ seq: 3, action: "h8", at: 0 }];
  const terms = { name: "Player A", clock: { initial_ms: 6000, increment_ms: 0 }, seat: "first" };
  store("seat.g", seat);
  store("unsent.g", { actions });
  store("joining.g", { key: "k" });
  store("online", { ...terms, link: "v=1&rule=standard&opening=swap2" });
  expect(heldSeats()).toMatchObject([{ id: "g", ...seat }]);
  expect([readUnsent("g"), readJoinKey("g")]).toEqual([actions, "k"]);
  expect(readChoices()).toMatchObject({
    ...terms,
    settings: { rule: "standard", opening: "swap2" },
  });
});
