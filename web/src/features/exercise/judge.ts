/** Judges one move of an exercise. The solver is not needed for what is known already. */

import type { Ask } from "../../base/api/questions";
import type { AttemptResult, Foul, Goal, Point } from "../../base/api/types";
import { sleep } from "../../base/lib/sleep";
import { type Exercise, positionAfter, questionOn } from "./exercise";
import { mainLineOf, scriptAfter } from "./script";

/** A move that is known to be right waits no longer than this for its reply. */
const KNOWN_MOVE_MS = 2500;

export interface Verdict extends AttemptResult {
  /** The point on which the defender should have blocked, had that not been a foul. */
  unblockable?: Foul | undefined;
  /** Whether the move is known to be right, but the solver gave no reply to it. */
  unanswered?: boolean;
  /** Whether the move is the answer of the problem's file, but the solver does not bear that out. */
  onlyInFile?: boolean;
}

export interface Turn {
  exercise: Exercise;
  /** Both sides' moves before this one. */
  moves: readonly Point[];
  move: Point;
  /** A right line from this turn, or only its first move. */
  plan: readonly Point[];
}

const NOTHING = { line: [], proven: false, pattern: null, makes: null, foul: null, win_rate: null };
const SOLVED: Verdict = { ...NOTHING, verdict: "solved" };

export async function judge(turn: Turn, ms: number, ask: Ask, signal: AbortSignal) {
  const { exercise, moves, move, plan } = turn;
  const { goal, player, answers } = exercise;
  const after = positionAfter(exercise, [...moves, move]);
  const { outcome, fouls } = await ask({ question: "view", ...after }, signal);
  const isKnown = move === plan[0] || (moves.length === 0 && answers.includes(move));

  const decide = async (): Promise<Verdict> => {
    if (outcome?.winner === player && (goal === "win" || goal === "follow")) return SOLVED;
    if (goal === "follow") return byScript(turn, ask, signal);
    if (!isKnown) {
      const result = await ask({ ...questionOn(exercise, goal, moves, move), ms }, signal);
      return withFilesAnswer(turn, result);
    }
    if (goal === "foul") return SOLVED;
    if (goal === "win" && move === plan[0] && plan.length > 2)
      return { ...NOTHING, verdict: "continue", line: plan.slice(1), proven: true };
    if (goal === "defend") {
      // Only after a four is there more to play.
      const { threats } = await ask({ question: "threats", ...after }, signal);
      if (!threats.some(({ color, kind }) => color === player && kind === "four")) return SOLVED;
      // The threat may still stand, so without the solver's word this is not solved yet.
      const result = await ask({ ...questionOn(exercise, goal, moves, move), ms }, signal);
      return result.verdict === "wrong" ? { ...NOTHING, verdict: "unknown" } : result;
    }
    return replyToKnown(turn, goal, ask, signal);
  };
  const verdict = await decide();
  const last = verdict.line.length === 2 ? verdict.line[1] : undefined;
  const unblockable = goal === "win" ? fouls.find(({ point }) => point === last) : undefined;
  return { ...verdict, unblockable } satisfies Verdict;
}

/** A teacher's win may be quieter than any that the solver looks for, so only a proof overrules it. */
function withFilesAnswer({ exercise: { script }, moves, move }: Turn, result: AttemptResult) {
  const answer = script && !script.next[0]?.fails ? mainLineOf(script) : [];
  const isAnswer = [...moves, move].every((point, ply) => point === answer[ply]);
  if (!isAnswer || result.verdict === "solved" || result.verdict === "continue") return result;
  return { ...(result.proven || result.foul ? result : SOLVED), onlyInFile: true };
}

/** The solver may add a reply and a pattern. If it is busy, slow or in doubt, the move still stands. */
async function replyToKnown(turn: Turn, goal: Goal, ask: Ask, signal: AbortSignal) {
  const asking = new AbortController();
  const question = questionOn(turn.exercise, goal, turn.moves, turn.move);
  const result = await Promise.race([
    ask(question, asking.signal).catch(() => null),
    sleep(KNOWN_MOVE_MS, signal),
  ]).finally(() => asking.abort());
  const agrees = result && (result.verdict === "solved" || result.verdict === "continue");
  return agrees ? result : { ...SOLVED, unanswered: true };
}

async function byScript({ exercise, moves, move }: Turn, ask: Ask, signal: AbortSignal) {
  const choices = exercise.script && scriptAfter(exercise.script, moves)?.next;
  const chosen = choices?.find((variation) => variation.move === move);
  if (!chosen) return { ...NOTHING, verdict: "wrong" } satisfies Verdict;

  // A file's moves need not be legal, so the referee cuts the line where they stop being so.
  const played = [...moves, move];
  const view = (line: Point[]) =>
    ask(
      { question: "view", ...positionAfter(exercise, [...played, ...line]), legal_part: true },
      signal,
    );
  const [before, whole] = await Promise.all([view([]), view(mainLineOf(chosen))]);
  const line = whole.actions.slice(before.actions.length);
  const verdict = chosen.fails ? "wrong" : line.length > 1 ? "continue" : "solved";
  return { ...NOTHING, verdict, line } satisfies Verdict;
}
