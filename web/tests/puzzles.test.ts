import { describe, expect, test } from "vitest";
import type { Puzzle } from "../src/base/api/types";
import { nextPuzzle, ProgressStore, readProgress } from "../src/screens/puzzles/progress";
import { fillDisk } from "./browser";

describe("progress", () => {
  const puzzles = ["a1", "b1", "c1", "d1", "e2", "f2"].map(
    (id) =>
      ({
        id,
        grade: Number(id[1]),
        rule: id === "c1" ? "renju" : "standard",
        theme: "fours",
      }) as Puzzle,
  );
  const next = (store: ProgressStore, current?: string) =>
    nextPuzzle(puzzles, store.get(), current)?.id;

  test("three clean solutions raise the grade, and a miss lowers it", () => {
    const store = new ProgressStore();
    for (const id of ["a1", "b1", "c1"]) {
      expect(next(store)).toBe(id);
      store.record(id, true);
    }
    expect(next(store)).toBe("e2");
    store.record("e2", false);
    expect(next(store)).toBe("d1");
  });

  test("a missed puzzle is remembered until it is solved cleanly", async () => {
    new ProgressStore().record("d1", false);
    const store = new ProgressStore();
    await store.load();
    store.choose({ ...store.get().filter, again: true });
    expect([next(store), next(store, "d1")]).toEqual(["d1", "a1"]);
    store.record("d1", true);
    expect(await readProgress()).toMatchObject({ solved: ["d1"], missed: [] });
  });

  test("a filter is kept to, even when all that it lets through is solved", () => {
    const store = new ProgressStore();
    store.choose({ ...store.get().filter, rule: "renju" });
    store.record("c1", true);
    expect(next(store, "c1")).toBe("c1");
  });

  test("two tabs add to each other's progress", async () => {
    const [first, second] = [new ProgressStore(), new ProgressStore()];
    first.record("a1", true);
    second.record("b1", true);
    expect((await readProgress()).solved).toEqual(["a1", "b1"]);
  });

  test("a result that the browser refused is shown, and stored with the next", async () => {
    const store = new ProgressStore();
    const disk = fillDisk();
    store.record("a1", true);
    await store.load();
    expect([store.get().solved, (await readProgress()).solved]).toEqual([["a1"], []]);
    disk.mockRestore();
    store.record("b1", true);
    expect(await readProgress()).toMatchObject({ solved: ["a1", "b1"], skill: 2 });
  });
});
