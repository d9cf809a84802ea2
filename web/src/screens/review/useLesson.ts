import { useEffect, useEffectEvent } from "react";
import { ask } from "../../base/api/ask";
import { asRequestError, type RequestError } from "../../base/api/errors";
import type { Point, ReviewedMove } from "../../base/api/types";
import { useAnswer } from "../../base/api/useAnswer";
import { useStateFor } from "../../base/lib/useStateFor";
import { type Game, positionOf } from "../../features/game/game";
import { opposite } from "../../features/game/view";
import { useMoveInput } from "../../features/playing/useMoveInput";
import type { Preview } from "../../features/study/StudyBoard";
import { isRight, judgeGuess, type Verdict } from "./guess";

/** Further on, an estimated line says little and hides much. */
const ESTIMATE_MOVES = 5;

/** The move as it was played, the search for a better one, the better line, or the refutation. */
export type Mode = "played" | "find" | "better" | "why";

/** A line of play from the position after `at` of the game's actions. */
type Line = Preview & { at: number };

export function lineOf(move: ReviewedMove | undefined, mode: Mode): Line | null {
  if (!move) return null;
  const { index, color, judgement, lessons } = move;
  if (mode === "better" && judgement) {
    const { missed, better } = judgement;
    if (!missed) return { at: index, first: color, moves: better.slice(0, ESTIMATE_MOVES) };
    return { at: index, first: color, moves: missed.line, proves: color, foul: missed.foul };
  }
  if (mode !== "why") return null;
  const [first, win] = [opposite(color), judgement?.allowed];
  if (win) return { at: index + 1, first, moves: win.line, proves: first, foul: win.foul };
  const later = lessons.find(({ code }) => code === "later");
  return later ? { at: later.at, first, moves: later.pattern.moves, proves: first } : null;
}

export type LessonState = ReturnType<typeof useLesson>;

/** What the board shows of one move, and the player's tries at a better one. */
export function useLesson(game: Game, step: number, move: ReviewedMove | undefined) {
  const subject = move ? step : null;
  const [mode, setMode] = useStateFor<Mode>(subject, "played");
  const visit = `${subject} ${mode}`;
  const [wantedPly, setPly] = useStateFor(visit, 1);
  const [guess, setGuess] = useStateFor<{ point: Point } | null>(visit, null);
  const [judged, setJudged] = useStateFor<{ verdict?: Verdict; error?: RequestError }>(guess, {});

  const line = lineOf(move, mode);
  const ply = Math.min(wantedPly, line?.moves.length ?? 0);
  const position = positionOf(game, line?.at ?? (mode === "find" ? step - 1 : step));
  const { answer: view, latest } = useAnswer({ question: "view", ...position });

  const point = line?.moves[ply - 1];
  const earlier = [position.position, ...(line?.moves.slice(0, ply - 1) ?? [])].join(" ").trim();
  const { answer: coaching } = useAnswer(
    point ? { question: "coach", ...position, position: earlier, move: point } : null,
  );

  const judge = useEffectEvent((point: Point, signal: AbortSignal) => {
    if (!move?.judgement) return;
    judgeGuess(game, { ...move, judgement: move.judgement }, point, ask, signal).then(
      (verdict) => signal.aborted || setJudged({ verdict }),
      (error) => signal.aborted || setJudged({ error: asRequestError(error) }),
    );
  });
  useEffect(() => {
    const task = new AbortController();
    if (guess) judge(guess.point, task.signal);
    return () => task.abort();
  }, [guess]);

  const input = useMoveInput({
    position,
    view: latest,
    stale: !view,
    mayPlay: mode === "find" && view !== undefined,
    onPlay(point) {
      input.dismiss();
      setGuess({ point });
    },
  });

  return {
    mode,
    setMode(mode: Mode) {
      input.dismiss();
      setMode(mode);
    },
    view,
    latest,
    input,
    line,
    /** How many of the line's moves are on the board. */
    ply,
    setPly,
    /** What the last of them does. */
    effects: coaching?.move,
    guess: guess?.point,
    ...judged,
    solved: isRight(judged.verdict),
  };
}
