import { expect, test, vi } from "vitest";
import { type Game, isBlank, newGame, replayed, startOf } from "../src/features/game/game";
import { timeLeft } from "../src/features/game/times";
import { canMove, canUndo, Session } from "../src/screens/play/session";
import { seatingOf, termsOf } from "../src/screens/play/terms";
import { fakeServer, settle } from "./fakeServer";

async function begin(terms: Partial<Game> = {}) {
  const { ask, searches } = fakeServer();
  const session = new Session(newGame(terms), ask);
  session.resume();
  await settle();
  const act = async (command: () => void) => {
    command();
    await settle();
  };
  return {
    session,
    searches,
    moves: () => session.get().game.actions.join(" "),
    play: (action: string) => act(() => session.play(action)),
    undo: () => act(() => session.undo()),
    redo: () => act(() => session.redo()),
    resign: () => act(() => session.resign()),
    reply: (move: string) => searches.at(-1)?.answer(move),
  };
}

test("the computer replies, and the player cannot move for it", async () => {
  const { play, reply, moves, session } = await begin();
  await play("h8");
  await play("a1");
  await reply("i9");
  expect(moves()).toBe("h8 i9");
  expect(canMove(session.get())).toBe(true);
});

test("undo takes back a move with its reply, and redo restores both without a search", async () => {
  const { undo, redo, moves, searches } = await begin({ actions: ["h8", "i9", "g7", "f6"] });
  await undo();
  expect(moves()).toBe("h8 i9");
  await undo();
  expect(moves()).toBe("");
  await redo();
  await redo();
  expect(moves()).toBe("h8 i9 g7 f6");
  expect(searches).toHaveLength(0);
});

test("undo aborts the search at once, and its late answer is dropped", async () => {
  const { play, session, searches, moves } = await begin();
  await play("h8");
  session.undo();
  expect(searches[0]?.signal.aborted).toBe(true);
  await settle();
  await play("h8");
  await searches[0]?.answer("a1");
  expect(moves()).toBe("h8");
  await searches[1]?.answer("i9");
  expect(moves()).toBe("h8 i9");
});

test("a new move forgets what could be redone", async () => {
  const { play, undo, redo, moves } = await begin({ computer: null, actions: ["h8", "i9"] });
  await undo();
  await play("a1");
  await redo();
  expect(moves()).toBe("h8 a1");
});

test("the computer's first move and the given moves cannot be undone", async () => {
  const white = await begin({ computer: { seat: "first", level: 1, seed: 0 } });
  await white.reply("h8");
  expect(canUndo(white.session.get())).toBe(false);

  const { undo, moves } = await begin({ actions: ["h8", "i9", "g7", "f6"], given: 2 });
  await undo();
  await undo();
  expect(moves()).toBe("h8 i9");
});

test("a game from a set-up follows the referee on whose turn it is", async () => {
  const { reply, play, undo, moves } = await begin({ setup: "h8//w" });
  await reply("i9");
  await play("g7");
  await undo();
  expect(moves()).toBe("i9");
});

test("the player can resign during a search, and undo returns to their own turn", async () => {
  const { play, resign, reply, undo, moves } = await begin();
  await play("h8");
  await resign();
  await reply("i9");
  expect(moves()).toBe("h8 resign:first");
  await undo();
  expect(moves()).toBe("");
});

test("the limit of three undos is counted for each side", async () => {
  const { play, undo, moves } = await begin({ computer: null, limitUndos: true });
  for (let round = 0; round < 4; round++) {
    await play("h8");
    await undo();
    expect(moves()).toBe(round < 3 ? "" : "h8");
  }
  await play("i9");
  await undo();
  expect(moves()).toBe("h8");
});

test("a hint places nothing, and is dropped if the player moves first", async () => {
  const { session, play, reply, searches, moves } = await begin({ computer: null });
  session.hint();
  await settle();
  await reply("h8");
  expect([session.get().hint, moves()]).toEqual(["h8", ""]);
  session.hint();
  await settle();
  await play("a1");
  await reply("h8");
  expect(searches[1]?.signal.aborted).toBe(true);
  expect(session.get().hint).toBeNull();
});

test("a move that the referee refuses is withdrawn, with the cause, and can still be undone past", async () => {
  const { play, undo, session, moves } = await begin({ computer: null, actions: ["h8"] });
  await play("h8");
  expect([moves(), session.get().error?.code]).toEqual(["h8", "occupied"]);
  await undo();
  expect(moves()).toBe("");
});

test("moves that a link ran together are split as the referee reads them", async () => {
  expect((await begin({ actions: ["h8i9"] })).moves()).toBe("h8 i9");
});

test("a hint and an undo each leave the game aided, and so does the coach during a search", async () => {
  const hinted = await begin();
  hinted.session.hint();
  await settle();
  expect(hinted.session.get().game.aided).toBe(false);
  await hinted.reply("h8");

  const undone = await begin({ actions: ["h8", "i9"] });
  await undone.undo();
  await undone.redo();

  const coached = await begin();
  await coached.play("h8");
  coached.session.markAided();
  await coached.reply("i9");
  expect(coached.moves()).toBe("h8 i9");
  for (const { session } of [hinted, undone, coached]) expect(session.get().game.aided).toBe(true);
});

test("an even start is dealt once, cannot be undone into, and is dealt anew for the next game", async () => {
  const { session, reply, play, undo, moves } = await begin({ evenStart: true });
  const dealt = moves();
  expect(dealt.split(" ")).toHaveLength(5);
  expect(isBlank(session.get().game)).toBe(true);
  await reply("a1");
  expect(canUndo(session.get())).toBe(false);
  await play("a2");
  await undo();
  await undo();
  expect(moves()).toBe(`${dealt} a1`);
  expect(startOf(session.get().game)).toBe("even");
  expect(replayed(session.get().game)).toMatchObject({ evenStart: true, actions: [], given: 0 });
});

test("a game that changes its opponent part way counts as begun from given moves", async () => {
  const { session } = await begin({ actions: ["h8", "i9"] });
  const terms = termsOf(session.get().game);
  session.reseat(seatingOf({ ...terms, limitUndos: true }));
  expect(startOf(session.get().game)).toBe("empty");
  session.reseat(seatingOf({ ...terms, strength: { opponent: "tiger" } }));
  expect(startOf(session.get().game)).toBe("given");
});

test.each([false, true])("two who join a game keep their names for the next", async (takenOver) => {
  const { session } = await begin({ actions: ["h8", "i9"], takenOver });
  const names = { first: "Ann", second: "Bo" };
  const terms = termsOf(session.get().game);
  session.reseat(seatingOf({ ...terms, against: "friend", names }));
  expect(replayed(session.get().game).heading).toMatchObject(names);
  session.reseat(seatingOf(terms));
  expect(startOf(session.get().game)).toBe("given");
});

test("a clock starts with a move, stops with the game, and follows Undo and Redo", async () => {
  const clock = { initial_ms: 60_000, increment_ms: 2000 };
  const { session, moves } = await begin({ computer: null, clock });
  /** Does something, lets time pass, and gives the seconds that each seat then has. */
  const after = async (command: () => void, seconds: number) => {
    command();
    await vi.advanceTimersByTimeAsync(seconds * 1000);
    const { game, view } = session.get();
    return Object.values(timeLeft(game, view?.seat ?? "first")).map((ms) => ms / 1000);
  };
  expect(await after(() => {}, 100)).toEqual([60, 60]);
  expect(await after(() => session.play("h8"), 12)).toEqual([62, 50]);
  expect(await after(() => session.play("i9"), 7)).toEqual([57, 50]);
  expect(await after(() => session.pause(), 100)).toEqual([55, 50]);
  expect(await after(() => session.timer.start(), 100)).toEqual([0, 50]);
  expect(moves()).toBe("h8 i9 timeout:first");

  expect(await after(() => session.undo(), 100)).toEqual([62, 50]);
  expect(await after(() => session.undo(), 100)).toEqual([62, 60]);
  expect(await after(() => session.redo(), 100)).toEqual([62, 50]);
  expect(await after(() => session.play("resign:first"), 100)).toEqual([62, 50]);
});
