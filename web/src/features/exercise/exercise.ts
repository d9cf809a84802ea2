import type { Color, Goal, PatternKind, Point, Settings } from "../../base/api/types";
import type { Script } from "./script";

/** A position and what to do in it: a puzzle, a lesson's board, or a problem from a file. */
export interface Exercise {
  settings: Settings;
  position: string;
  /** Under `follow` nothing is proven, and `script` says which moves are right. */
  goal: Goal | "follow";
  /** Under `make`, the shapes that count. */
  patterns?: readonly PatternKind[];
  /** The side to move. */
  player: Color;
  /** First moves that are known to be right. Hints show the first. */
  answers: readonly Point[];
  /** Under `win` the proof's main line, and under `defend` the opponent's threat. */
  line?: readonly Point[];
  /** A file's variations, whose comments are shown as their moves are played. */
  script?: Script;
}

/** Under `foul` a point is only pointed at, so the position never changes. */
export function positionAfter({ settings, position, goal }: Exercise, moves: readonly Point[]) {
  return { settings, position: [position, ...(goal === "foul" ? [] : moves)].join(" ").trim() };
}

/** The question that judges `move`, when it comes after `moves`. */
export function questionOn(exercise: Exercise, goal: Goal, moves: readonly Point[], move: Point) {
  const patterns = exercise.patterns && [...exercise.patterns];
  return { question: "attempt" as const, ...positionAfter(exercise, moves), goal, patterns, move };
}

/** Whether the engine's opinion decides, and not a proof or the rules. */
export function isEstimated({ goal }: Exercise): boolean {
  return goal === "best" || goal === "balance";
}
