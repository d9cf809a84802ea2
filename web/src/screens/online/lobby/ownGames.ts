import { type GameSummary, MAX_SUMMARIES } from "../../../base/api/online-types";
import { setAwaited } from "../awaited";
import { loadPlayerGames } from "../playerSeats";
import { followRematch, type HeldSeat, heldSeats } from "../seats";
import { server } from "../server";

/** So many of the latest games are asked about even when over: a rematch may yet follow. */
const RECENT = 5;

export interface OwnGame {
  held: HeldSeat;
  /** Null if the server does not have the game. */
  summary: GameSummary | null;
}

/** Those that wait for this player, then other games in play, invitations, and the rest. */
function urgency({ held, summary }: OwnGame): number {
  if (summary?.status === "playing") return summary.to_act === held.seat ? 0 : 1;
  return summary?.status === "waiting" ? 2 : 3;
}

/**
 * Makes a function that lists the games of `player`, if there is one, and of this browser's tokens.
 * It asks only about those that can change.
 */
export function ownGamesLoader(player?: string): () => Promise<OwnGame[]> {
  const known = new Map<string, GameSummary | null>();
  const isSettled = (id: string) => known.get(id) === null || known.get(id)?.status === "over";
  let hasFinished = false;

  return async () => {
    const finished = player && !hasFinished ? await loadPlayerGames("over") : [];
    const listed = [...finished, ...(player ? await loadPlayerGames("live") : [])];
    hasFinished = true;
    for (const game of listed) known.set(game.id, game);

    const seats = heldSeats();
    const ids = seats
      .map(({ id }) => id)
      .filter((id, age) => age < RECENT || !isSettled(id))
      .filter((id) => !listed.some((game) => game.id === id));
    for (let from = 0; from < ids.length; from += MAX_SUMMARIES) {
      const batch = ids.slice(from, from + MAX_SUMMARIES);
      const { games } = await server.summaries(batch);
      for (const id of batch) known.set(id, games.find((game) => game.id === id) ?? null);
    }
    const games = seats.map((held) => ({ held, summary: known.get(held.id) ?? null }));
    for (const { held, summary } of games) {
      if (summary?.rematch && !held.followed && held.token) followRematch(held.id, summary.rematch);
      // A seat that was imported, or taken by an earlier release, came without this.
      if (summary?.status === "waiting") setAwaited(held.id, "start");
    }
    return games
      .filter(({ summary }) => summary?.outcome?.reason !== "aborted")
      .sort((a, b) => urgency(a) - urgency(b));
  };
}
