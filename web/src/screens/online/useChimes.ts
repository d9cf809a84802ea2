import { useEffect, useRef } from "react";
import type { GameState } from "../../base/api/online-types";
import type { Seat } from "../../base/api/types";
import { chime } from "../../board/chime";

/** Sounds what happens without a stone: an opponent's arrival, choice or offer, and the end. */
export function useChimes(game: GameState | null, seat: Seat | null): void {
  const heard = useRef(game);
  useEffect(() => {
    const before = heard.current;
    heard.current = game;
    if (!game || !before) return;
    const isNew = (id: number) => !before.offers.some((offer) => offer.id === id);
    const chose =
      game.actions.length > before.actions.length && !/^\w\d+$/.test(game.actions.at(-1) ?? "");
    if (game.status !== before.status) chime(game.outcome ? "end" : "start");
    else if (!seat) return;
    else if (game.offers.some(({ id, by }) => by !== seat && isNew(id))) chime("offer");
    else if (chose && game.to_act === seat && before.to_act !== seat) chime("offer");
  }, [game, seat]);
}
