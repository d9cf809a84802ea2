import { useEffect, useState } from "react";
import type { Game } from "./game";
import { currentGame } from "./savedGames";

/** The game that Play would open: null if there is none, and undefined until that is known. */
export function useCurrentGame(): Game | null | undefined {
  const [game, setGame] = useState<Game | null>();
  useEffect(() => {
    currentGame().then((saved) => setGame(saved && saved !== "unreadable" ? saved.game : null));
  }, []);
  return game;
}
