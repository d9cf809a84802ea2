/** A review as it fills in. */

import type { Color, JudgementCode, Progress, Review, ReviewedMove } from "../api/types";

export interface Report {
  /** Those reviewed so far, in the order played. */
  moves: ReviewedMove[];
  decisive: number | null;
  /** The share done, from 0 to 1. */
  done: number;
  finished: boolean;
}

export function reportOf(news: readonly Progress[], answer: Review | undefined): Report {
  if (answer) return { ...answer, done: 1, finished: true };
  const heard = news.filter((item) => item.kind === "reviewed");
  // A move may be sent again with a better judgement.
  const latest = new Map(heard.map(({ reviewed }) => [reviewed.index, reviewed]));
  const moves = [...latest.values()].sort((a, b) => a.index - b.index);
  return { moves, decisive: null, done: moves.length / (heard[0]?.total ?? 1), finished: false };
}

/** How a fault is drawn. Violet is kept for what is proven to win. */
export const SIGNS: Record<JudgementCode, { text: string; tone: "red" | "blue" | "violet" }> = {
  mistake: { text: "?", tone: "blue" },
  "missed-win": { text: "?!", tone: "violet" },
  "losing-move": { text: "??", tone: "red" },
  foul: { text: "×", tone: "red" },
};

export function faultsOf({ moves }: Report, color?: Color): ReviewedMove[] {
  return moves.filter((move) => move.judgement && (!color || move.color === color));
}
