import { asRequestError, type RequestError } from "../../base/api/errors";
import type { Ask } from "../../base/api/questions";
import type { Point } from "../../base/api/types";
import { sleep } from "../../base/lib/sleep";
import { Store } from "../../base/lib/store";
import type { Exercise } from "./exercise";
import { judge, type Verdict } from "./judge";

/** An instant reply would land with the player's own stone, and be missed. */
const SHORTEST_REPLY_MS = 400;
const JUDGING_MS = 4000;
const LONGER_MS = 30_000;

/** The hints in order: what to look at, the point, and the whole line. */
export const HINTS = { clue: 1, point: 2, line: 3 };

export interface AttemptState {
  /** `undecided`: the solver ran out of time on the last move, which is neither right nor wrong. */
  phase: "turn" | "judging" | "wrong" | "undecided" | "solved";
  /** Both sides' moves so far. */
  moves: readonly Point[];
  /** The player's move that is being judged, or that ended the try. */
  tried: Point | null;
  /** On the player's latest move, unless that was taken back. */
  verdict: Verdict | null;
  /** A right line from the player's latest turn, or only its first move. */
  plan: readonly Point[];
  /** The plans of the turns before. */
  earlier: readonly (readonly Point[])[];
  /** How many hints the player has had for this move. */
  hints: number;
  /** What first kept this attempt from being a clean one. */
  spoiledBy: "wrong-move" | "hint" | null;
  error: RequestError | null;
}

/** Conducts one try at an exercise. */
export class Attempt extends Store<AttemptState> {
  readonly #ask: Ask;
  #task = new AbortController();

  constructor(
    readonly exercise: Exercise,
    ask: Ask,
  ) {
    const { goal, line, answers } = exercise;
    super({
      phase: "turn",
      moves: [],
      tried: null,
      verdict: null,
      plan: goal !== "defend" && line?.length ? line : answers.slice(0, 1),
      earlier: [],
      hints: 0,
      spoiledBy: null,
      error: null,
    });
    this.#ask = ask;
  }

  play(point: Point): void {
    const { phase, moves } = this.get();
    if (phase !== "turn") return;
    this.#update({ moves: [...moves, point], tried: point });
    this.#judge(point, JUDGING_MS);
  }

  thinkLonger(): void {
    const { phase, tried } = this.get();
    if (phase === "undecided" && tried) this.#judge(tried, LONGER_MS);
  }

  /** Takes back the player's last move, and the reply to it if there was one. */
  takeBack(): void {
    const { phase, moves, earlier } = this.get();
    const plan = earlier.at(-1);
    const back = { phase: "turn", tried: null, verdict: null } as const;
    this.stop();
    if (phase === "solved") return;
    if (phase !== "turn") this.#update({ ...back, moves: moves.slice(0, -1) });
    else if (plan) {
      const before = { moves: moves.slice(0, -2), plan, earlier: earlier.slice(0, -1) };
      this.#update({ ...back, ...before, hints: 0 });
    }
  }

  hint(count = this.get().hints + 1): void {
    if (this.get().phase !== "turn") this.takeBack();
    const { phase, spoiledBy } = this.get();
    if (phase === "turn") this.#update({ hints: count, spoiledBy: spoiledBy ?? "hint" });
  }

  stop(): void {
    this.#task.abort();
  }

  #judge(move: Point, ms: number): void {
    this.#task = new AbortController();
    const { signal } = this.#task;
    this.#update({ phase: "judging", verdict: null, error: null });
    this.#outcome(move, ms, signal).then(
      (change) => signal.aborted || this.#update(change),
      (error) => {
        if (signal.aborted) return;
        this.takeBack();
        this.#update({ error: asRequestError(error) });
      },
    );
  }

  async #outcome(move: Point, ms: number, signal: AbortSignal): Promise<Partial<AttemptState>> {
    const { moves, plan, earlier, spoiledBy } = this.get();
    const { exercise } = this;
    const turn = { exercise, moves: moves.slice(0, -1), move, plan };
    const pause = sleep(SHORTEST_REPLY_MS, signal).catch(() => {});
    const verdict = await judge(turn, ms, this.#ask, signal);
    if (verdict.verdict === "unknown") return { phase: "undecided" };
    if (verdict.verdict === "wrong")
      return { phase: "wrong", verdict, spoiledBy: spoiledBy ?? "wrong-move" };

    // Under the other goals a line is only what might follow.
    const isPlayedOut = ["win", "defend", "follow"].includes(exercise.goal);
    const [reply, ...rest] = isPlayedOut ? verdict.line : [];
    if (reply) await pause;
    const answered = { moves: reply ? [...moves, reply] : moves, verdict, hints: 0 };
    if (verdict.verdict === "solved" || rest.length === 0) return { ...answered, phase: "solved" };
    return { ...answered, phase: "turn", tried: null, plan: rest, earlier: [...earlier, plan] };
  }

  #update(change: Partial<AttemptState>): void {
    this.set({ ...this.get(), ...change });
  }
}
