import { describe, expect, test, vi } from "vitest";
import { RequestError } from "../src/base/api/errors";
import type { Ask, Question } from "../src/base/api/questions";
import type { AttemptResult, Pattern } from "../src/base/api/types";
import { Attempt, HINTS } from "../src/features/exercise/attempt";
import { describeAttempt, type Extras } from "../src/features/exercise/describe";
import type { Exercise } from "../src/features/exercise/exercise";
import type { Variation } from "../src/features/exercise/script";
import { DEFAULT_SETTINGS } from "../src/features/game/settings";
import { en } from "./translators";

type Reply = Partial<AttemptResult> | "busy" | Error;

const NOTHING = { line: [], proven: false, pattern: null, makes: null, foul: null, win_rate: null };
const OPEN_THREE = { kind: "open-three", color: "white", moves: [] } as unknown as Pattern;

const WIN: Exercise = {
  settings: DEFAULT_SETTINGS,
  position: "g8h8i8/a1/b",
  goal: "win",
  player: "black",
  answers: ["f8", "j8"],
  line: ["f8", "j8", "e8"],
};
const DEFEND: Exercise = {
  ...WIN,
  goal: "defend",
  answers: ["b2", "d1"],
  line: ["b2", "c3", "d4"],
};

/** The referee knows two fives, a four on d1 and that z9 is illegal. The solver gives `replies`. */
function attempting(exercise: Exercise, ...replies: Reply[]) {
  const asked: Question[] = [];
  const ask = async (question: Question) => {
    const position = "position" in question ? question.position : "";
    if (question.question === "view") {
      const outcome = /(f8 j8 e8|j8 f8 k8)$/.test(position) ? { winner: "black" } : null;
      return { outcome, fouls: [], actions: position.split(" z9")[0]?.split(" ").slice(1) };
    }
    if (question.question === "threats")
      return { threats: position.endsWith("d1") ? [{ color: "black", kind: "four" }] : [] };
    asked.push(question);
    const reply = replies.shift() ?? "busy";
    if (reply instanceof Error) throw reply;
    return reply === "busy" ? new Promise(() => {}) : { ...NOTHING, ...reply };
  };
  const attempt = new Attempt(exercise, ask as Ask);
  const wait = async () => {
    await vi.advanceTimersByTimeAsync(60_000);
    return attempt.get();
  };
  const play = (point: string) => {
    attempt.play(point);
    return wait();
  };
  const words = (extras: Extras = {}) => describeAttempt(exercise, attempt.get(), extras, en);
  return { attempt, play, wait, words, asked };
}

describe("a win", () => {
  test("the main line is defended and won without the solver", async () => {
    const { play, asked } = attempting(WIN);
    expect(await play("f8")).toMatchObject({ phase: "turn", moves: ["f8", "j8"] });
    expect(await play("e8")).toMatchObject({ phase: "solved", spoiledBy: null });
    expect(asked).toEqual([]);
  });

  test("another proven move is as good, and its proof becomes the plan", async () => {
    const reply: Reply = { verdict: "continue", line: ["f8", "k8"] };
    const { play } = attempting({ ...WIN, answers: ["f8"] }, reply);
    expect(await play("j8")).toMatchObject({ phase: "turn", moves: ["j8", "f8"], plan: ["k8"] });
    expect(await play("k8")).toMatchObject({ phase: "solved", spoiledBy: null });
  });

  test("an accepted move can be taken back with its defence, at no cost", async () => {
    const { attempt, play } = attempting(WIN);
    const start = attempt.get();
    await play("f8");
    attempt.takeBack();
    expect(attempt.get()).toEqual(start);
  });

  test("a wrong move is refuted by name, can be taken back, and is remembered", async () => {
    const refutation = { line: ["b2", "c3", "d4"], proven: true, pattern: OPEN_THREE };
    const { attempt, play, words } = attempting(WIN, { verdict: "wrong", ...refutation });
    expect(await play("o1")).toMatchObject({ phase: "wrong", moves: ["o1"], verdict: refutation });
    expect(words()).toEqual(["That loses", "White has an open three, plays b2 and wins."]);
    attempt.takeBack();
    await play("f8");
    expect(await play("e8")).toMatchObject({ phase: "solved", spoiledBy: "wrong-move" });
  });

  test("without a line, no number of moves is promised and no win is called slower", async () => {
    const reply: Reply = { verdict: "continue", line: ["j8", "e8"] };
    const { play, words } = attempting({ ...WIN, line: undefined }, reply);
    expect(words()[1]).toBe("Any forced win counts.");
    await play("f8");
    expect(words()[0]).toBe("That wins");
  });
});

describe("a solver that gives no verdict", () => {
  test.each<Reply>([
    "busy",
    { verdict: "unknown" },
    { verdict: "wrong" },
    new RequestError("internal", ""),
  ])("cannot keep a listed answer from being right: %j", async (reply) => {
    const cases = [
      [WIN, "j8"],
      [{ ...WIN, goal: "best" }, "f8"],
    ] as const;
    for (const [exercise, point] of cases) {
      const { play } = attempting(exercise, reply);
      expect(await play(point)).toMatchObject({ phase: "solved", spoiledBy: null });
    }
  });

  test("claims no five for a win that it did not play out", async () => {
    const { play, words } = attempting(WIN, "busy");
    await play("j8");
    expect(words()[1]).toContain("no defence in time");
  });

  test("counts neither way, and can be given longer", async () => {
    const replies: Reply[] = [{ verdict: "unknown" }, { verdict: "wrong" }];
    const { attempt, play, wait, asked } = attempting(WIN, ...replies);
    expect(await play("b2")).toMatchObject({ phase: "undecided", spoiledBy: null });
    attempt.thinkLonger();
    expect(await wait()).toMatchObject({ phase: "wrong", spoiledBy: "wrong-move" });
    expect(asked).toMatchObject([{ ms: 4000 }, { position: WIN.position, move: "b2", ms: 30_000 }]);
  });

  test("because of an error gives the move back", async () => {
    const { play } = attempting(WIN, new RequestError("internal", ""));
    const back = { phase: "turn", moves: [], spoiledBy: null, error: { code: "internal" } };
    expect(await play("b2")).toMatchObject(back);
  });

  test("before the move is taken back is not heard", async () => {
    const { attempt, wait } = attempting(WIN, { verdict: "wrong" });
    attempt.play("b2");
    attempt.takeBack();
    expect(await wait()).toMatchObject({ phase: "turn", moves: [], spoiledBy: null });
  });
});

test.each([HINTS.clue, HINTS.line])("after hint %i, a solution is not clean", async (count) => {
  const { attempt, play } = attempting(WIN);
  await play("f8");
  attempt.hint(count);
  attempt.takeBack();
  await play("f8");
  expect(await play("e8")).toMatchObject({ phase: "solved", spoiledBy: "hint" });
});

describe("a defence", () => {
  test("that is listed needs no solver, and the threat is not taken for the plan", async () => {
    const { attempt, play, words, asked } = attempting(DEFEND);
    expect(attempt.get().plan).toEqual(["b2"]);
    expect(await play("b2")).toMatchObject({ phase: "solved", moves: ["b2"] });
    expect(words({ stopped: OPEN_THREE })[1]).toContain("White from winning with an open three");
    expect(asked).toEqual([]);
  });

  test("by a listed four is undecided, and not solved, until the solver has seen the block", async () => {
    const { attempt, play } = attempting(DEFEND, { verdict: "unknown" });
    expect(await play("d1")).toMatchObject({ phase: "undecided", spoiledBy: null });
    expect(attempt.get().moves).toEqual(["d1"]);
  });

  test("by a four goes on after the block, where the first answers count no more", async () => {
    const replies: Reply[] = [{ verdict: "continue", line: ["e1", "c3"] }, { verdict: "wrong" }];
    const { attempt, play } = attempting(DEFEND, ...replies);
    expect(await play("d1")).toMatchObject({ phase: "turn", moves: ["d1", "e1"] });
    expect(await play("b2")).toMatchObject({ phase: "wrong" });
    attempt.takeBack();
    expect(await play("c3")).toMatchObject({ phase: "solved" });
  });
});

test("an estimate is given with the screen's praise, and its line is not played", async () => {
  const reply: Reply = { verdict: "solved", line: ["a2", "a3"], win_rate: 0.55 };
  const { play, words } = attempting({ ...WIN, goal: "balance" }, reply);
  expect(await play("b2")).toMatchObject({ phase: "solved", moves: ["b2"] });
  expect(words({ praise: "Fair." })[1]).toBe("Fair. The engine gives Black ≈55%.");
});

describe("a file's line", () => {
  const line = ([move = "", ...rest]: string[], fails = false): Variation => ({
    move,
    fails,
    comment: "",
    next: rest.length > 0 ? [line(rest, fails)] : [],
  });
  const next = [
    line(["b2", "c3", "d4"]),
    line(["e5", "f6"]),
    line(["g2", "z9", "g3"]),
    line(["m2", "m3"], true),
  ];
  const FOLLOW: Exercise = { ...WIN, goal: "follow", script: { comment: "", next } };

  test("is followed to its end, without the solver", async () => {
    const { play, asked } = attempting(FOLLOW);
    expect(await play("b2")).toMatchObject({ phase: "turn", moves: ["b2", "c3"], plan: ["d4"] });
    expect(await play("d4")).toMatchObject({ phase: "solved", spoiledBy: null });
    expect(asked).toEqual([]);
  });

  test.each([
    ["a variation", "e5", { phase: "solved", moves: ["e5", "f6"] }],
    ["an illegal reply", "g2", { phase: "solved", moves: ["g2"] }],
    ["a failure", "m2", { phase: "wrong", verdict: { line: ["m3"], proven: false } }],
    ["no such move", "o1", { phase: "wrong", verdict: { line: [] } }],
  ])("may have %s", async (_, point, state) => {
    expect(await attempting(FOLLOW).play(point)).toMatchObject(state);
  });

  const lost: Reply = { verdict: "wrong", proven: true, line: ["c3"] };
  test.each<[string, Reply, string, RegExp]>([
    ["b2", { verdict: "wrong" }, "solved", /file’s answer.*cannot prove/],
    ["b2", { verdict: "unknown" }, "solved", /file’s answer.*cannot prove/],
    ["b2", lost, "wrong", /^The file gives this move, but it fails/],
    ["e5", { verdict: "wrong" }, "wrong", /threats no longer win/],
    ["e5", lost, "wrong", /^White plays c3/],
  ])("beside the solver's own win, %s with %j is %s", async (point, reply, phase, detail) => {
    const { play, words } = attempting({ ...FOLLOW, goal: "win" }, reply);
    expect(await play(point)).toMatchObject({ phase });
    expect(words()[1]).toMatch(detail);
  });
});
