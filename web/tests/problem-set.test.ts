import { describe, expect, test } from "vitest";
import type { Ask, Question } from "../src/base/api/questions";
import type { OpenedRecord, RecordNode, View } from "../src/base/api/types";
import { mainLineOf, scriptAt } from "../src/features/exercise/script";
import { DEFAULT_SETTINGS } from "../src/features/game/settings";
import { exerciseFrom, problemOf } from "../src/screens/puzzles/set/problem";
import {
  keepPlace,
  keepResult,
  openSet,
  type ProblemSet,
  storedSet,
} from "../src/screens/puzzles/set/storedSet";
import { exportBackup, importBackup } from "../src/shell/backup/file";
import { clearBrowser } from "./browser";

type Move = [parent: number, action: string, more?: RecordNode];

function recordOf(moves: Move[], setup: string | null = "h8/h9/b", root: RecordNode = {}) {
  const nodes = [root, ...moves.map(([parent, action, more]) => ({ parent, action, ...more }))];
  return { tree: { settings: DEFAULT_SETTINGS, setup, nodes } } as OpenedRecord;
}

const rightMoves = (moves: Move[]) =>
  problemOf(recordOf(moves), null).script.next.flatMap(({ move, fails }) => (fails ? [] : move));

describe("a game of a file", () => {
  test("without set-up stones starts where its moves fork, or else end", () => {
    const trunk: Move[] = [
      [0, "h8"],
      [1, "swap"],
      [2, "h9"],
    ];
    const forked = problemOf(recordOf([...trunk, [3, "i9"], [3, "g9"]], null), null);
    expect(forked).toMatchObject({
      position: "h8 h9",
      script: { next: [{ move: "i9" }, { move: "g9" }] },
    });
    expect(problemOf(recordOf(trunk, null), null).script.next).toEqual([]);
  });

  test("starts at a comment that comes before the solution and the defences fork", () => {
    const moves: Move[] = [
      [0, "h8"],
      [1, "h9", { comment: "Black wins." }],
      [2, "i9", { comment: "Good." }],
      [3, "g7"],
      [3, "j10"],
    ];
    expect(problemOf(recordOf(moves, null, { comment: "Week 1" }), null)).toMatchObject({
      position: "h8 h9",
      script: { comment: "Week 1\nBlack wins.", next: [{ move: "i9" }] },
    });
  });

  test("takes the chosen rule only if it gives none", () => {
    const ruleOf = (states_rule: boolean) =>
      problemOf({ ...recordOf([]), states_rule }, "renju").settings.rule;
    expect([true, false].map(ruleOf)).toEqual(["freestyle", "renju"]);
  });

  test.each<[string, RecordNode, RecordNode, RecordNode]>([
    ["BM", { properties: { BM: ["1"] } }, {}, {}],
    ["a comment that begins with Wrong", {}, { comment: "Wrong: White escapes." }, {}],
    ["a comment in Chinese", {}, { comment: "【失败图】白棋逃脱。" }, { comment: "不会失败。" }],
    ["a node's name", { properties: { N: ["Failure 1"] } }, {}, {}],
    ["RIGHT on another line", {}, {}, { comment: "RIGHT" }],
  ])("marks a failure with %s", (_, move, reply, other) => {
    const moves: Move[] = [
      [0, "a1", move],
      [1, "a2", reply],
      [0, "b1", other],
      [3, "b2", { properties: { BM: ["1"] } }],
    ];
    expect(rightMoves(moves)).toEqual(["b1"]);
  });

  test("may be as deep as a file allows", () => {
    const moves = Array.from({ length: 50_000 }, (_, index): Move => [index, "a1"]);
    expect(mainLineOf(problemOf(recordOf(moves), null).script)).toHaveLength(50_000);
  });

  test("shows a move's comment together with its reply's, or its refutation's", () => {
    const moves: Move[] = [
      [0, "a1", { comment: "Good.", properties: { N: ["Main line"] } }],
      [1, "a2", { comment: "Forced." }],
      [2, "a3"],
      [3, "a4", { comment: "Too slow." }],
    ];
    const { script } = problemOf(recordOf(moves), null);
    expect(scriptAt(script, ["a1", "a2"]).comment).toBe("Good.\nForced.");
    expect(scriptAt(script, ["a1", "b5"]).comment).toBe("Good.");
    expect(scriptAt(script, ["a1"])).toMatchObject({ name: "Main line", comment: "Good." });
    expect(scriptAt(script, ["a1", "a2", "a3"], ["a4"]).comment).toBe("Too slow.");
  });
});

describe("a problem is posed", () => {
  interface Truth {
    wins?: string;
    /** The solver's own win, and its own defence. */
    finds?: string;
    escape?: string;
    holds?: string[];
  }

  function pose(given: string[], { wins, finds, escape: defence, holds = [] }: Truth) {
    const ask = async (question: Question) => {
      if (question.question === "solve" && question.attacker)
        return { result: "none", escape: defence ?? null };
      if (question.question !== "attempt")
        return finds ? { result: "win", line: [finds] } : { result: "unknown" };
      const isRight =
        question.goal === "win" ? wins === question.move : holds.includes(question.move);
      return { verdict: isRight ? "solved" : "unknown", line: [] };
    };
    const problem = problemOf(recordOf(given.map((move) => [0, move])), null);
    const view = { turn: "black", stones: [{ point: "h8", color: "black" }], fouls: [] };
    return exerciseFrom(problem, view as unknown as View, ask as Ask, new AbortController().signal);
  }

  test.each<[string, string[], Truth, string, string[]]>([
    ["by the file's win", ["a1"], { wins: "a1", finds: "b1" }, "win", ["a1"]],
    ["by the solver's win", ["a1"], { finds: "b1" }, "win", ["b1"]],
    ["as a defence", ["a1"], { escape: "b1", holds: ["a1", "b1"] }, "defend", ["a1", "b1"]],
    ["as a defence, without a line", [], { escape: "b1", holds: ["b1"] }, "defend", ["b1"]],
    [
      "by the file, if its move may not hold",
      ["a1"],
      { escape: "b1", holds: ["b1"] },
      "follow",
      ["a1"],
    ],
    ["by the file, if there is no threat", ["a1", "h8"], { holds: ["a1"] }, "follow", ["a1"]],
  ])("%s", async (_, given, truth, goal, answers) => {
    expect(await pose(given, truth)).toMatchObject({ goal, answers });
  });

  test("not at all, with neither a proof nor a legal line", async () => {
    expect(await pose(["h8"], {})).toBeNull();
  });
});

describe("the open set", () => {
  const setOf = (data: string): ProblemSet => ({
    name: "",
    data,
    encoding: null,
    rule: null,
    problems: [1, 2].map((number) => ({ number, result: null })),
    place: 0,
  });
  const [first, second] = [setOf("AAAA"), setOf("BBBB")];
  const inStorage = async () => {
    await storedSet.load();
    const { data, place, problems } = storedSet.get().set as ProblemSet;
    return [data, place, ...problems.map(({ result }) => result)];
  };

  test("keeps the first try's result, also when its file is opened again", async () => {
    await openSet(first);
    await keepResult(first, 0, false);
    await keepResult(first, 0, true);
    await openSet({ ...first, rule: "renju" });
    expect(await inStorage()).toEqual(["AAAA", 0, "missed", null]);
  });

  test("takes nothing from a tab that still shows the one before", async () => {
    await openSet(second);
    await keepResult(first, 0, true);
    await keepPlace(first, 1);
    expect(await inStorage()).toEqual(["BBBB", 0, null, null]);
  });

  test("comes back from a backup, unless another is open", async () => {
    await openSet(first);
    await keepResult(first, 0, true);
    await keepPlace(first, 1);
    const backup = (await exportBackup()) as Blob;
    await openSet(second);
    await importBackup(backup);
    expect(await inStorage()).toEqual(["BBBB", 0, null, null]);
    await clearBrowser();
    await importBackup(backup);
    expect(await inStorage()).toEqual(["AAAA", 1, "clean", null]);
  });
});
