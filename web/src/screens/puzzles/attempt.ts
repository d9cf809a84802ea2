import { asRequestError, type RequestError } from "../../base/api/errors";
import type { Ask } from "../../base/api/questions";
import type { Color, Foul, Point, Settings } from "../../base/api/types";
import { sleep } from "../../base/lib/sleep";
import { Store } from "../../base/lib/store";

/** An instant reply would land with the player's own stone, and be missed. */
const SHORTEST_REPLY_MS = 400;
const JUDGING_MS = 4000;
const LONGER_MS = 30_000;

/** A position in which the side to move has a proven win. */
export interface Problem {
  settings: Settings;
  position: string;
  attacker: Color;
  /** The proof's main line. */
  line: readonly Point[];
}

export interface AttemptState {
  /** `undecided`: the solver ran out of time on the last move, which is neither right nor wrong. */
  phase: "turn" | "judging" | "wrong" | "undecided" | "won";
  /** Both sides' moves so far. */
  moves: readonly Point[];
  /** A proven line from the player's latest turn. */
  plan: readonly Point[];
  /** The plans of the turns before. */
  earlier: readonly (readonly Point[])[];
  /** After a wrong move, the defence that ends the attack. */
  escape: Point | null;
  /** The point on which the defender should have blocked, had that not been a foul. */
  unblockable: Foul | null;
  /** How many hints the player has had for this move. */
  hints: number;
  /** What first kept this attempt from being a clean one. */
  spoiledBy: "wrong-move" | "hint" | null;
  error: RequestError | null;
}

export function positionAfter({ settings, position }: Problem, moves: readonly Point[]) {
  return { settings, position: [position, ...moves].join(" ").trim() };
}

/** Conducts one try at a problem: any move that keeps a proven win is right. */
export class Attempt extends Store<AttemptState> {
  readonly #ask: Ask;
  #task = new AbortController();

  constructor(
    readonly problem: Problem,
    ask: Ask,
  ) {
    const { line: plan } = problem;
    super({
      phase: "turn",
      moves: [],
      plan,
      earlier: [],
      escape: null,
      unblockable: null,
      hints: 0,
      spoiledBy: null,
      error: null,
    });
    this.#ask = ask;
  }

  play(point: Point): void {
    const { phase, moves } = this.get();
    if (phase !== "turn") return;
    this.#update({ moves: [...moves, point] });
    this.#judge(JUDGING_MS);
  }

  thinkLonger(): void {
    if (this.get().phase === "undecided") this.#judge(LONGER_MS);
  }

  /** Takes back the player's last move, and the defence to it if there was one. */
  takeBack(): void {
    const { phase, moves, earlier } = this.get();
    const plan = earlier.at(-1);
    this.stop();
    if (phase === "won") return;
    if (phase !== "turn") this.#update({ phase: "turn", moves: moves.slice(0, -1), escape: null });
    else if (plan) {
      const before = { moves: moves.slice(0, -2), plan, earlier: earlier.slice(0, -1) };
      this.#update({ ...before, unblockable: null, hints: 0 });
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

  #judge(ms: number): void {
    this.#task = new AbortController();
    const { signal } = this.#task;
    this.#update({ phase: "judging", error: null });
    this.#verdict(ms, signal).then(
      (change) => signal.aborted || this.#update(change),
      (error) => {
        if (signal.aborted) return;
        this.takeBack();
        this.#update({ error: asRequestError(error) });
      },
    );
  }

  async #verdict(ms: number, signal: AbortSignal): Promise<Partial<AttemptState>> {
    const { moves, plan, earlier, spoiledBy } = this.get();
    const { attacker } = this.problem;
    const position = positionAfter(this.problem, moves);
    const wrong = { phase: "wrong", spoiledBy: spoiledBy ?? "wrong-move" } as const;
    const { outcome, fouls } = await this.#ask({ question: "view", ...position }, signal);
    if (outcome) return outcome.winner === attacker ? { phase: "won", hints: 0 } : wrong;

    // The planned move is proven already, so even a busy solver cannot doubt it.
    const planned = moves.at(-1) === plan[0] && plan.length > 1;
    const [solution] = await Promise.all([
      planned
        ? { result: "win" as const, line: plan.slice(1) }
        : this.#ask({ question: "solve", ...position, attacker, ms }, signal),
      sleep(SHORTEST_REPLY_MS, signal),
    ]);
    if (solution.result === "unknown") return { phase: "undecided" };
    if (solution.result === "none") return { ...wrong, escape: solution.escape };
    const [defence, ...rest] = solution.line;
    if (!defence || rest.length === 0) return { phase: "won", hints: 0 };
    const unblockable = fouls.find(({ point }) => `${rest}` === point) ?? null;
    return {
      phase: "turn",
      moves: [...moves, defence],
      plan: rest,
      earlier: [...earlier, plan],
      unblockable,
      hints: 0,
    };
  }

  #update(change: Partial<AttemptState>): void {
    this.set({ ...this.get(), ...change });
  }
}
