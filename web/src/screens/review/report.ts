/** A review as it fills in. */

import type {
  Accuracy,
  Color,
  Defeat,
  JudgementCode,
  Progress,
  Review,
  ReviewedMove,
  Story,
} from "../../base/api/types";

export interface Report {
  /** Those reviewed so far, in the order played. */
  moves: ReviewedMove[];
  decisive: number | null;
  defeat: Defeat | null;
  /** These two come with the end of the review. */
  story?: Story | null;
  accuracy?: Accuracy;
  /** The share done, from 0 to 1. */
  done: number;
  status: "running" | "cut-short" | "finished";
}

export function reportOf(progress: readonly Progress[], answer: Review | undefined): Report {
  if (answer) return { ...answer, done: 1, status: answer.complete ? "finished" : "cut-short" };
  const items = progress.filter((item) => item.kind === "reviewed");
  // A question that is asked again, after a lost connection, sends its moves again.
  const latest = new Map(items.map(({ reviewed }) => [reviewed.index, reviewed]));
  const moves = [...latest.values()].sort((a, b) => a.index - b.index);
  const done = moves.length / (items[0]?.total ?? 1);
  return { moves, decisive: null, defeat: null, done, status: "running" };
}

/** How a mistake is drawn. Violet is kept for what is proven to win. */
const SIGNS: Record<JudgementCode, { text: string; tone: "red" | "blue" | "violet" }> = {
  mistake: { text: "?", tone: "blue" },
  "missed-win": { text: "?!", tone: "violet" },
  "losing-move": { text: "??", tone: "red" },
  foul: { text: "×", tone: "red" },
};

export function signOf({ judgement, only_move }: ReviewedMove) {
  if (judgement) return SIGNS[judgement.code];
  return only_move ? ({ text: "!", tone: "green" } as const) : null;
}

export function mistakesOf({ moves }: Report, color?: Color): ReviewedMove[] {
  return moves.filter((move) => move.judgement && (!color || move.color === color));
}

/** The mistakes, the only moves, and the move that lost even if it is none. */
export function markedMoves({ moves, decisive }: Report): ReviewedMove[] {
  return moves.filter((move) => signOf(move) || move.index === decisive);
}
