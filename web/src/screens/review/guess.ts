/** Judges a player's try at a better move. Every verdict rests on an answer of the engine's. */

import type { Ask } from "../../base/api/questions";
import type { Judgement, Pattern, Point, ReviewedMove } from "../../base/api/types";
import { type Game, positionOf } from "../../features/game/game";
import { opposite } from "../../features/game/view";

const RIGHT = ["best", "wins", "holds", "good"] as const;

export interface Verdict {
  code: (typeof RIGHT)[number] | "same" | "loses" | "no-win" | "delays" | "weaker" | "unknown";
  /** The opponent's win, if the move loses to one that has a name. */
  pattern?: Pattern | null;
}

export function isRight(verdict: Verdict | null | undefined): boolean {
  return RIGHT.some((code) => code === verdict?.code);
}

const ESTIMATE_MS = 500;
/** A good move gives away at most this many logits, and at most half of what the fault did. */
const MOST_LOST = 0.5;

/** Beyond 1% and 99% the estimates differ much and mean little. */
function logit(rate: number): number {
  const bounded = Math.max(0.01, Math.min(0.99, rate));
  return Math.log(bounded / (1 - bounded));
}

export async function judgeGuess(
  game: Game,
  move: ReviewedMove & { judgement: Judgement },
  point: Point,
  ask: Ask,
  signal: AbortSignal,
): Promise<Verdict> {
  const { index, color, judgement } = move;
  const [best = point] = judgement.better;
  if (point === best) return { code: "best" };
  if (point === move.move) return { code: "same" };

  const before = positionOf(game, index);
  const after = (played: Point) => ({ ...before, position: `${before.position} ${played}`.trim() });
  const { outcome } = await ask({ question: "view", ...after(point) }, signal);
  if (outcome?.winner) return { code: outcome.winner === color ? "wins" : "loses" };
  if (outcome) return { code: "unknown" };

  const attacker = opposite(color);
  const [own, reply, coaching] = await Promise.all([
    ask({ question: "solve", ...after(point), attacker: color }, signal),
    ask({ question: "solve", ...after(point), attacker }, signal),
    ask({ question: "coach", ...before, move: point }, signal),
  ]);
  const pattern = coaching.move?.allows;
  if (own.result === "win" || coaching.move?.wins) return { code: "wins" };
  if (reply.result === "win" || pattern) return { code: "loses", pattern };
  if (judgement.missed) return { code: own.result === "none" ? "no-win" : "unknown" };

  // A four or a three may only put a loss off, and the solver then finds no win against it.
  const defence = coaching.advice.find(({ code }) => code === "defend");
  if (defence?.counters.includes(point)) return { code: "delays" };
  if (judgement.code !== "mistake") {
    if (reply.result === "unknown") return { code: "unknown" };
    if (defence?.points.includes(point)) return { code: "holds" };
    const threat = await ask({ question: "solve", ...before, attacker }, signal);
    if (threat.result === "none" && threat.escape && !coaching.move?.makes)
      return { code: "holds" };
  }

  const worthOf = async (played: Point) => {
    const question = { question: "analyse" as const, ...after(played), lines: 1, ms: ESTIMATE_MS };
    const [line] = (await ask(question, signal)).lines;
    return line && -logit(line.win_rate);
  };
  const [guessed, better] = [await worthOf(point), await worthOf(best)];
  if (guessed === undefined || better === undefined) return { code: "unknown" };
  const played = logit(move.after.black_win_rate) * (color === "black" ? 1 : -1);
  const isGood = guessed > played && better - guessed <= Math.min(MOST_LOST, (better - played) / 2);
  return { code: isGood ? "good" : "weaker" };
}
