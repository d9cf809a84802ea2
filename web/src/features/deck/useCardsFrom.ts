import { useEffect, useEffectEvent } from "react";
import { ask } from "../../base/api/ask";
import type { Review } from "../../base/api/types";
import { useStore } from "../../base/lib/store";
import type { Game } from "../game/game";
import { writeQuery } from "../game/link";
import { collect } from "./collect";
import { storedDeck } from "./deck";
import { asOwnGame } from "./ownGames";

/** Fills the deck from a review, if the game is the player's own. Gives its number of cards. */
export function useCardsFrom(game: Game, review: Review | undefined): number {
  const link = writeQuery(game);
  const add = useEffectEvent(async (review: Review, signal: AbortSignal) => {
    const own = await asOwnGame(game);
    if (own && !storedDeck.get().reviewed.includes(link)) await collect(own, review, ask, signal);
  });
  useEffect(() => {
    const task = new AbortController();
    // If this fails, the game stays unreviewed, and the deck's own screen tries again.
    if (review?.complete) add(review, task.signal).catch(() => {});
    return () => task.abort();
  }, [review]);
  return useStore(storedDeck).cards.filter((card) => card.game === link).length;
}
