import { expect, test, vi } from "vitest";
import { newGame } from "../src/game/game";
import { writeQuery } from "../src/game/link";
import { SHELF_SIZE, save, savedGames } from "../src/game/shelf";
import { Desk } from "../src/play/desk";
import { settle, stage } from "./stage";

/** A tab, driven as the play screen drives it. */
async function tab(query = "") {
  const desk = new Desk(stage().ask);
  let running: unknown;
  desk.subscribe(() => {
    const { session } = desk.get();
    if (session === running) return;
    running = session;
    session.resume();
  });
  desk.visit(new URLSearchParams(query));
  await settle();
  const game = () => desk.get().session.get().game;
  const play = async (action: string) => {
    desk.get().session.play(action);
    await settle();
  };
  return { desk, game, play, notice: () => desk.get().notice?.kind };
}

const own = () => newGame({ computer: null, actions: ["h8", "i9"] });
const shelf = () => savedGames().map(({ game }) => game.actions.join(" "));

test("a reload brings back the undos and redos that a link does not hold", async () => {
  const game = { ...own(), undone: [["g7"]], undosUsed: { first: 1, second: 0 } };
  save(game, null);
  for (const query of ["", writeQuery(game)]) {
    const reloaded = await tab(query);
    expect(reloaded.game()).toEqual(game);
    expect(reloaded.notice()).toBeUndefined();
  }
});

test("a link is not stored until it is played, and then beside the player's own game", async () => {
  save(own(), null);
  await settle();
  const { notice, play } = await tab("moves=a1b2");
  expect([notice(), shelf()]).toEqual(["linked", ["h8 i9"]]);
  await play("c3");
  expect(shelf()).toEqual(["a1 b2 c3", "h8 i9"]);
});

test.each([
  ["size=99", "bad-link"],
  ["moves=a1,a1", "illegal-link"],
])("the link %s is reported, and the player's own game opens", async (query, kind) => {
  save(own(), null);
  const { game, notice } = await tab(query);
  expect([notice(), game().actions]).toEqual([kind, ["h8", "i9"]]);
});

test("a link's step and given moves past its end do not catch later moves", async () => {
  const { desk, play, game } = await tab("moves=h8i9&at=2&given=9");
  await play("a1");
  expect([desk.get().step, game().given]).toEqual([null, 2]);
  expect((await tab("moves=h8i9&at=1")).desk.get().step).toBe(1);
});

test("two tabs that play on from one game both keep theirs", async () => {
  save(own(), null);
  const [first, second] = [await tab(), await tab()];
  await first.play("a1");
  await second.play("b2");
  await first.play("c3");
  expect(shelf()).toEqual(["h8 i9 a1 c3", "h8 i9 b2"]);
});

test("a new game shelves the old one, but replaces a blank one", async () => {
  save(own(), null);
  const { desk } = await tab();
  desk.start(newGame());
  desk.start(newGame());
  expect(shelf()).toEqual(["", "h8 i9"]);
});

test.each<[string, (text: string) => string]>([
  ["cut short", (text) => text.slice(0, 30)],
  ["not an object", () => "null"],
  ["from a later release", (text) => text.replace('"version":1', '"version":2')],
  ["of the wrong shape", (text) => text.replace('"undone":[]', '"undone":[[1]]')],
  ["illegal", (text) => text.replace("h8,i9", "h8,h8")],
])("a saved game that is %s is reported and left untouched", async (_, damage) => {
  const { key, text } = save(own(), null) ?? expect.unreachable();
  localStorage.setItem(key, damage(text));
  const { notice, play, game } = await tab();
  await play("a1");
  expect([notice(), game().actions]).toEqual(["unreadable", ["a1"]]);
  expect(localStorage.getItem(key)).toBe(damage(text));
});

test("a full shelf drops the game untouched for longest", () => {
  for (let seed = 0; seed <= SHELF_SIZE; seed++) {
    save(newGame({ computer: { seat: "second", level: 1, seed } }), null);
    vi.advanceTimersByTime(1);
  }
  expect(savedGames()).toHaveLength(SHELF_SIZE);
  expect(savedGames().at(-1)?.game.computer?.seed).toBe(1);
});

test("without storage the game goes on, and the player is told", async () => {
  vi.stubGlobal("localStorage", undefined);
  const { play, game, notice } = await tab();
  await play("h8");
  expect([notice(), game().actions]).toEqual(["unsaved", ["h8"]]);
});
