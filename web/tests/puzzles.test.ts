import { describe, expect, test } from "vitest";
import type { Ask, Question } from "../src/base/api/questions";
import type { Puzzle, Solution } from "../src/base/api/types";
import { DEFAULT_SETTINGS } from "../src/features/game/settings";
import { Attempt } from "../src/screens/puzzles/attempt";
import { nextPuzzle, ProgressStore, readProgress } from "../src/screens/puzzles/progress";
import { fillDisk } from "./browser";
import { settle } from "./fakeServer";

describe("an attempt", () => {
  /** Black has g8 h8 i8. The referee knows one five, and the solver says what it is given. */
  function attempting(...solutions: Solution[]) {
    const ask = async (question: Question) => {
      if (question.question !== "view") return solutions.shift();
      const five = /(f8 j8 e8|j8 f8 k8)$/.test(question.position);
      return { outcome: five ? { winner: "black" } : null, fouls: [] };
    };
    const attempt = new Attempt(
      {
        settings: DEFAULT_SETTINGS,
        position: "g8h8i8/a1/b",
        attacker: "black",
        line: ["f8", "j8", "e8"],
      },
      ask as Ask,
    );
    const play = async (point: string) => {
      attempt.play(point);
      await settle();
      return attempt.get();
    };
    return { attempt, play };
  }

  test("the main line is defended and won without the solver", async () => {
    const { play } = attempting({ result: "unknown" });
    expect(await play("f8")).toMatchObject({ phase: "turn", moves: ["f8", "j8"] });
    expect(await play("e8")).toMatchObject({ phase: "won", spoiledBy: null });
  });

  test("another proven move is as good, and its proof becomes the plan", async () => {
    const { play } = attempting({
      result: "win",
      line: ["f8", "k8"],
      plies: 2,
      vcf: true,
      foul: null,
    });
    expect(await play("j8")).toMatchObject({ phase: "turn", moves: ["j8", "f8"], plan: ["k8"] });
    expect(await play("k8")).toMatchObject({ phase: "won", spoiledBy: null });
  });

  test("an accepted move can be taken back with its defence, at no cost", async () => {
    const { attempt, play } = attempting();
    const start = attempt.get();
    await play("f8");
    attempt.takeBack();
    expect(attempt.get()).toEqual(start);
  });

  test("a wrong move is refuted, can be taken back, and is remembered", async () => {
    const { attempt, play } = attempting({ result: "none", escape: "j8" });
    expect(await play("b2")).toMatchObject({ phase: "wrong", escape: "j8" });
    attempt.takeBack();
    await play("f8");
    expect(await play("e8")).toMatchObject({ phase: "won", spoiledBy: "wrong-move" });
  });

  test("a solver out of time counts neither way", async () => {
    const { attempt, play } = attempting({ result: "unknown" }, { result: "none", escape: null });
    expect(await play("b2")).toMatchObject({ phase: "undecided", spoiledBy: null });
    attempt.thinkLonger();
    await settle();
    expect(attempt.get()).toMatchObject({ phase: "wrong", spoiledBy: "wrong-move" });
  });

  test("a verdict on a move already taken back does not land", async () => {
    const { attempt } = attempting({ result: "none", escape: null });
    attempt.play("b2");
    attempt.takeBack();
    await settle();
    expect(attempt.get()).toMatchObject({ phase: "turn", moves: [], spoiledBy: null });
  });
});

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
