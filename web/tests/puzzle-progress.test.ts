import { describe, expect, test } from "vitest";
import { withDatabase } from "../src/base/storage/database";
import { fromFormat1 } from "../src/features/puzzles/format1";
import {
  afterPuttingOff,
  afterRating,
  afterResult,
  dueIds,
  merged,
  NO_FILTER,
  NO_PROGRESS,
  type Progress,
  streakOf,
} from "../src/features/puzzles/progress";
import { ProgressStore } from "../src/features/puzzles/storage";
import { fillDisk, readProgress, stored } from "./browser";

const START = { value: 400, deviation: 350 };
const DAY = 20_000;

const result =
  (id: string, clean: boolean, day = DAY) =>
  (progress: Progress) => {
    const puzzle = { id, rating: (progress.rating ?? START).value };
    return afterResult(afterRating(progress, puzzle, clean, START), id, clean, day);
  };

describe("a result", () => {
  test("moves the rating quickly at first, and says by how much", () => {
    let progress = result("first", true)(NO_PROGRESS);
    expect(progress.lastRated).toEqual({ id: "first", change: 175 });
    expect(progress.rating?.value).toBeCloseTo(575, 0);
    for (let id = 0; id < 40; id++) progress = result(`${id}`, id % 2 === 0)(progress);
    expect(progress.lastRated?.change).toBeGreaterThan(-16);
  });

  test("is not made clean by solving the puzzle again that day", () => {
    const missed = result("a", false)(NO_PROGRESS);
    expect(result("a", true)(missed)).toEqual(missed);
    expect([missed.solved, dueIds(missed, DAY), dueIds(missed, DAY + 1)]).toEqual([[], [], ["a"]]);
  });

  test("on a due puzzle solves it and puts it off, but is not rated", () => {
    const missed = result("a", false)(NO_PROGRESS);
    const passed = result("a", true, DAY + 1)(missed);
    expect(passed).toMatchObject({ solved: ["a"], rating: missed.rating });
    expect([dueIds(passed, DAY + 3), dueIds(passed, DAY + 4)]).toEqual([[], ["a"]]);
  });

  test("on a solved puzzle leaves it solved, and is not rated", () => {
    const solved = result("a", true)(NO_PROGRESS);
    expect(result("a", false)(solved)).toMatchObject({ solved: ["a"], rating: solved.rating });
  });
});

test("a missed puzzle that the collection lacks is put off, and is not called solved", () => {
  const later = afterPuttingOff(result("a", false)(NO_PROGRESS), ["a"], DAY + 1);
  expect([later.solved, dueIds(later, DAY + 1), dueIds(later, DAY + 4)]).toEqual([[], [], ["a"]]);
});

test.each([
  [[], 0],
  [[7, 8, 9], 3],
  [[10, 8, 9], 3],
  [[7, 8], 0],
  [[7, 8, 10], 1],
  [[10, 11], 1],
])("with the daily puzzles of days %j, the streak on day 10 is %i", (days, streak) => {
  expect(streakOf({ ...NO_PROGRESS, days }, 10)).toBe(streak);
});

test("two copies merge in either order, and merging again adds nothing", () => {
  const missed = result("a", false)(NO_PROGRESS);
  const older = { ...missed, days: [1], bestRun: 9 };
  const newer = { ...result("b", true)(result("a", true, DAY + 1)(missed)), days: [2], bestRun: 4 };
  for (const both of [merged(older, newer), merged(newer, older)]) {
    expect({ ...both, days: [...both.days].sort() }).toEqual({
      ...newer,
      days: [1, 2],
      bestRun: 9,
    });
    expect(merged(both, older)).toEqual(both);
  }
});

describe("storage", () => {
  const put = (key: "puzzles" | "training", value: object) =>
    withDatabase((database) => database.put("values", value, key));
  const get = (key: "puzzles" | "training") =>
    withDatabase((database) => database.get("values", key));

  test("two tabs add to each other's progress, and rate one puzzle once", async () => {
    const [first, second] = [new ProgressStore(), new ProgressStore()];
    first.change(result("a", false));
    second.change(result("a", true));
    await stored();
    expect(second.get()).toEqual(result("a", false)(NO_PROGRESS));
    first.change(result("b", true));
    second.change(result("c", true));
    expect((await readProgress()).solved).toEqual(["b", "c"]);
  });

  test("a result that the browser refused is shown, and stored with the next", async () => {
    const store = new ProgressStore();
    const disk = fillDisk();
    store.change(result("a", true));
    await store.load();
    expect([store.get().solved, await get("training")]).toEqual([["a"], undefined]);
    disk.mockRestore();
    store.change(result("b", true));
    expect(await readProgress()).toEqual(result("b", true)(result("a", true)(NO_PROGRESS)));
  });

  test("a miss that a reload kept from the database is stored after it", async () => {
    const disk = fillDisk();
    new ProgressStore().change(result("a", false));
    await stored();
    disk.mockRestore();
    await new ProgressStore().change(result("a", true));
    expect(await readProgress()).toEqual(result("a", false)(NO_PROGRESS));
    expect(localStorage.length).toBe(0);
  });

  test("a change that could not be read back is not stored", async () => {
    const store = new ProgressStore();
    await store.change(result("a", true));
    await store.change((progress) => ({ ...progress, days: [-1] }));
    expect([await get("training"), store.unsaved.get()]).toMatchObject([{ days: [] }, true]);
  });

  test("progress of a later release is left alone", async () => {
    await put("training", { version: 3 });
    const store = new ProgressStore();
    store.change(result("a", true));
    expect([await get("training"), store.unsaved.get()]).toEqual([{ version: 3 }, true]);
  });

  test("format 1 is taken in, also when an old tab writes it again", async () => {
    await put("puzzles", { solved: ["a"], missed: ["b"], skill: 9, filter: null });
    const migrated = await readProgress();
    expect(migrated).toMatchObject({ solved: ["a"], rating: { value: 1860 } });
    expect(dueIds(migrated, DAY)).toEqual(["b"]);

    new ProgressStore().change(result("b", true));
    expect(await get("puzzles")).toBeUndefined();
    await put("puzzles", { solved: ["c"], missed: ["b"], skill: 1 });
    const progress = await readProgress();
    expect(progress).toMatchObject({ solved: ["a", "b", "c"], rating: { value: 1860 } });
    expect(dueIds(progress, DAY)).toEqual([]);
  });
});

test.each([
  [{ rule: null, theme: null, grade: null, again: true }, {}],
  [
    { rule: "standard", theme: "fours" },
    { rule: "standard", kind: "win", tag: "chain-of-fours" },
  ],
  [
    { theme: "threes", grade: 5 },
    { kind: "win", tag: "chain-of-threes", difficulty: "harder" },
  ],
  [{ theme: "foul" }, { rule: "renju", kind: "win", tag: "foul-trap" }],
  [{ grade: 1 }, { difficulty: "easier" }],
  ["damaged", {}],
])("format 1's filter %j becomes %j", (filter, expected) => {
  expect(fromFormat1({ skill: 4, filter })).toEqual({
    ...NO_PROGRESS,
    filter: { ...NO_FILTER, ...expected },
  });
});
