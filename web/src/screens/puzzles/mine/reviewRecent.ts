import type { Ask } from "../../../base/api/questions";
import { collect } from "../../../features/deck/collect";
import { storedDeck } from "../../../features/deck/deck";
import { type OwnGame, recentOwnGames } from "../../../features/deck/ownGames";
import { positionOf } from "../../../features/game/game";
import { writeQuery } from "../../../features/game/link";

export interface Reviewing {
  /** The game in hand, from 1. */
  number: number;
  count: number;
  /** The share of all the work that is done, from 0 to 1. */
  done: number;
}

/** A game that goes on is left alone, since its cards might tell the player what to play next. */
async function awaitingReview(ask: Ask, signal: AbortSignal): Promise<OwnGame[]> {
  const games: OwnGame[] = [];
  for (const own of await recentOwnGames()) {
    if (storedDeck.get().reviewed.includes(writeQuery(own.game))) continue;
    const view = await ask({ question: "view", ...positionOf(own.game) }, signal).catch(() => null);
    if (view?.outcome && view.stones.length > 0) games.push(own);
  }
  return games;
}

/** Makes cards of the recent games that no review has seen. Gives how many could not be reviewed. */
export async function reviewRecent(
  ask: Ask,
  signal: AbortSignal,
  onProgress: (reviewing: Reviewing) => void,
): Promise<number> {
  const games = await awaitingReview(ask, signal);
  let failed = 0;
  for (const [index, own] of games.entries()) {
    signal.throwIfAborted();
    const report = (share: number) =>
      onProgress({ number: index + 1, count: games.length, done: (index + share) / games.length });
    const seen = new Set<number>();
    report(0);
    try {
      const review = await ask({ question: "review", ...positionOf(own.game) }, signal, (item) => {
        if (item.kind === "reviewed") report(seen.add(item.reviewed.index).size / item.total);
      });
      if (review.complete) await collect(own, review, ask, signal);
      else failed++;
    } catch {
      failed++;
    }
  }
  return failed;
}
