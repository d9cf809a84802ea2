import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readPreferences } from "../src/base/preferences";
import { withDatabase } from "../src/base/storage/database";
import { keysUnder } from "../src/base/storage/local";
import { newGame } from "../src/features/game/game";
import { NO_HEADING } from "../src/features/game/heading";
import { currentGame, savedGames, writeGame } from "../src/features/game/savedGames";
import { afterResult } from "../src/features/puzzles/progress";
import { ProgressStore } from "../src/features/puzzles/storage";
import { readBoard, savedBoards, writeBoard } from "../src/screens/analysis/savedBoards";
import { treeOf, withComment } from "../src/screens/analysis/tree";
import { heldSeats, keepSeat } from "../src/screens/online/seats";
import { exportBackup, importBackup } from "../src/shell/backup/file";
import { migrateStorage } from "../src/shell/backup/migrate";
import { clearBrowser, fillDisk, readProgress, storeGame } from "./browser";

const games = async () => (await savedGames(999)).map(({ game }) => game.actions.join(" ")).sort();

describe("the move from local storage", () => {
  const game = {
    version: 1,
    time: 5,
    link: "moves=h8",
    undone: [],
    undosUsed: { first: 0, second: 0 },
  };
  const tree = treeOf(newGame({ actions: ["h8"] }));
  const board = { version: 1, time: 1, node: 1, tree };
  const store = (key: string, value: unknown) =>
    localStorage.setItem(`goren.${key}`, JSON.stringify(value));

  function fill() {
    for (let id = 0; id < 200; id++) store(`game.${id}`, game);
    store("current", { version: 1, key: "goren.game.7" });
    store("analysis.a", board);
    store("puzzles", { version: 1, solved: ["a"] });
  }

  async function expectWhole() {
    expect([(await games()).length, (await savedBoards(9)).length]).toEqual([200, 1]);
    expect([await currentGame(), await readProgress()]).toMatchObject([
      { id: "7" },
      { solved: ["a"] },
    ]);
    expect(keysUnder("goren.")).toEqual([]);
  }

  test("moves everything, and doubles nothing if it was cut short before the removal", async () => {
    for (const _ of [1, 2]) {
      fill();
      await migrateStorage();
      await expectWhole();
    }
  });

  test("removes nothing while the database refuses it", async () => {
    fill();
    const disk = fillDisk();
    await migrateStorage();
    expect(keysUnder("goren.")).toHaveLength(203);
    disk.mockRestore();
    await migrateStorage();
    await expectWhole();
  });

  test("what could not be moved is in a backup all the same", async () => {
    fill();
    const disk = fillDisk();
    await migrateStorage();
    const file = (await exportBackup()) as Blob;
    disk.mockRestore();
    await clearBrowser();
    expect(await importBackup(file)).toEqual({ games: 200, boards: 1, unread: 0 });
    expect((await readProgress()).solved).toEqual(["a"]);
  });

  test("leaves alone what is damaged or from a later release", async () => {
    const entries = Object.entries({
      "game.a": { ...game, version: 2 },
      "game.b": { ...game, undone: [[1]] },
      "game.c": { ...game, link: "size=99" },
      "game.d": null,
      "analysis.a": { ...board, version: 2 },
      "analysis.b": { ...board, tree: { ...tree, nodes: [{}, { parent: 1, action: "h8" }] } },
      "analysis.c": { ...board, tree: { ...tree, settings: { ...tree.settings, size: 1e9 } } },
      "analysis.d": "{",
      puzzles: { version: 2, solved: ["a"] },
    });
    for (const [key, value] of entries) store(key, value);
    await migrateStorage();
    expect([await games(), await savedBoards(9), (await readProgress()).solved]).toEqual([
      [],
      [],
      [],
    ]);
    for (const [key, value] of entries)
      expect(localStorage.getItem(`goren.${key}`)).toBe(JSON.stringify(value));
  });
});

describe("the backup", () => {
  const heading = { ...NO_HEADING, first: "五连 & =1", second: "B" };
  const game = newGame({ computer: null, actions: ["h8"], undone: [["i9"]], heading });
  const cursor = withComment({ tree: treeOf(game), node: 1 }, "一\n二".repeat(50_000));

  async function filled() {
    await storeGame(game);
    await withDatabase((database) => writeBoard(database, cursor, null));
    new ProgressStore().change((it) => ({
      ...afterResult(it, "a", true, 9),
      days: [9],
      bestRun: 7,
    }));
    keepSeat({ id: "g", token: "t", seat: "second" });
    localStorage.setItem("goren.preferences", '{"version":1,"theme":"dark","sound":false}');
    return (await exportBackup()) ?? expect.unreachable();
  }

  async function everything() {
    const boards = await Promise.all((await savedBoards(9)).map(({ id }) => readBoard(id)));
    return [await savedGames(9), boards, await readProgress(), heldSeats(), readPreferences()];
  }

  test("brings everything back to a cleared browser, and a second time adds nothing", async () => {
    const file = await filled();
    const before = await everything();
    await clearBrowser();
    expect(await importBackup(file)).toEqual({ games: 1, boards: 1, unread: 0 });
    expect(await importBackup(file)).toEqual({ games: 0, boards: 0, unread: 0 });
    expect(await everything()).toEqual(before);
    expect(before.slice(0, 2)).toMatchObject([[{ game }], [cursor]]);
  });

  test("of version 1 opens whole", async () => {
    const file = new Blob([readFileSync(new URL("backup-1.jsonl", import.meta.url), "utf8")]);
    expect(await importBackup(file)).toEqual({ games: 1, boards: 1, unread: 0 });
    expect(await everything()).toMatchObject([
      [
        {
          time: 5,
          game: {
            actions: ["h8"],
            undone: [["i9"]],
            heading: { first: "Player A" },
            result: { winner: "white" },
          },
        },
      ],
      [{ node: 1, tree: { nodes: [{}, { action: "h8", comment: "Centre" }] } }],
      { solved: ["a"], missed: { b: { day: 0, passes: 0 } }, rating: { value: 1160 } },
      [{ id: "g", token: "t", seat: "second" }],
      { theme: "dark" },
    ]);
  });

  test("replaces nothing that has changed since", async () => {
    const file = await filled();
    const [saved = null] = await savedGames(1);
    await withDatabase((database) =>
      writeGame(database, { ...game, actions: ["h8", "a1"] }, saved),
    );
    new ProgressStore().change((it) => afterResult(it, "b", false, 9));
    localStorage.setItem("goren.preferences", '{"version":1,"theme":"light"}');
    for (const _ of [1, 2]) await importBackup(file);
    expect(await games()).toEqual(["h8", "h8 a1"]);
    expect(await readProgress()).toMatchObject({ solved: ["a"], missed: { b: { day: 9 } } });
    expect(readPreferences()).toMatchObject({ theme: "light", sound: false });
  });

  test("opens after an editor has given it a byte order mark and CR LF", async () => {
    const text = await (await filled()).text();
    await clearBrowser();
    const file = new Blob([`\ufeff${text.replaceAll("\n", "\r\n")}\r\n`]);
    expect(await importBackup(file)).toEqual({ games: 1, boards: 1, unread: 0 });
  });

  test("gives what it can when it is cut short, and says so", async () => {
    const file = await filled();
    await clearBrowser();
    expect(await importBackup(file.slice(0, -99))).toEqual({ games: 1, boards: 0, unread: 1 });
  });

  test("writes no key of local storage but Goren's settings and seats", async () => {
    const lines = [
      { format: "goren-backup", version: 1, entries: 1 },
      { kind: "local", key: "other", value: { a: 1 } },
    ];
    const file = new Blob(lines.map((line) => `${JSON.stringify(line)}\n`));
    expect([await importBackup(file), localStorage.length]).toMatchObject([{ unread: 1 }, 0]);
  });

  test.each([
    ["", "not-a-backup"],
    ["(;GM[4];B[hh])", "not-a-backup"],
    ['{"format":"goren-backup","version":2,"entries":0}', "newer"],
  ])("the file %j is refused as %s", async (text, error) => {
    expect(await importBackup(new Blob([text]))).toBe(error);
  });

  test("says so when the browser will not store it", async () => {
    const file = await filled();
    await clearBrowser();
    fillDisk();
    expect(await importBackup(file)).toBe("unstored");
  });
});

test("an import counts only the games that will be listed", async () => {
  await storeGame(newGame({ actions: ["h8"] }));
  await storeGame(newGame());
  const file = (await exportBackup()) as Blob;
  await clearBrowser();
  expect(await importBackup(file)).toEqual({ games: (await games()).length, boards: 0, unread: 0 });
});
