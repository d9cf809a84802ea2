/** What the player has achieved against the opponents. All of it follows from the stored results. */

import { useEffect } from "react";
import { Store, useStore } from "../../base/lib/store";
import { importCount, withDatabase } from "../../base/storage/database";
import { FIRST_RATING, type Rating, ratingAfter } from "./rating";
import { addResults, betterMark, type Mark, parseResults, type Result } from "./results";

export interface Standing {
  mark: Mark;
  wins: number;
  draws: number;
  losses: number;
  /** How many of the latest games were all lost. */
  lossesInARow: number;
}

export interface RatedResult extends Result {
  before: Rating;
  after: Rating;
}

export interface Profile {
  /** Null before the first rated game. */
  rating: Rating | null;
  /** By their games' keys, the earliest first. */
  results: ReadonlyMap<string, RatedResult>;
  /** By the opponents' ids. Read it through `standingAgainst`. */
  standings: ReadonlyMap<string, Standing>;
}

const UNPLAYED: Standing = { mark: "none", wins: 0, draws: 0, losses: 0, lossesInARow: 0 };

export function standingAgainst({ standings }: Profile, opponent: string): Standing {
  return standings.get(opponent) ?? UNPLAYED;
}

export function profileOf(stored: Result[]): Profile {
  const [results, standings] = [new Map<string, RatedResult>(), new Map<string, Standing>()];
  let rating: Rating | null = null;
  for (const result of stored) {
    const { key, opponent, opponentRating, score } = result;
    const before: Rating = rating ?? FIRST_RATING;
    rating = ratingAfter(before, opponentRating, score);
    results.set(key, { ...result, before, after: rating });
    const { mark, wins, draws, losses, lossesInARow } = standings.get(opponent) ?? UNPLAYED;
    standings.set(opponent, {
      mark: betterMark(mark, result.mark),
      wins: wins + Number(score === 1),
      draws: draws + Number(score === 0.5),
      losses: losses + Number(score === 0),
      lossesInARow: score === 0 && result.mark === "none" ? lossesInARow + 1 : 0,
    });
  }
  return { rating, results, standings };
}

export const profile = new Store(profileOf([]));

export async function refreshProfile(): Promise<void> {
  const stored = await withDatabase((database) => database.get("values", "profile"));
  profile.set(profileOf(parseResults(stored) ?? []));
}

/** It is read again after an import, and on a return from another tab, which may have played. */
export function useProfile(): Profile {
  useEffect(() => {
    const refresh = () => void refreshProfile();
    refresh();
    addEventListener("focus", refresh);
    const unsubscribe = importCount.subscribe(refresh);
    return () => {
      removeEventListener("focus", refresh);
      unsubscribe();
    };
  }, []);
  return useStore(profile);
}

export interface Ending extends Pick<Result, "key" | "opponent" | "opponentRating" | "score"> {
  aided: boolean;
}

/** Counts how a rated game ended, and says whether that is stored. Telling it again is harmless. */
export async function countEnding({ aided, ...ending }: Ending): Promise<boolean> {
  const mark = ending.score < 1 ? "none" : aided ? "beaten" : "unaided";
  // Results are ordered by time, so a clock that was put back must not place this one earlier.
  const results = await withDatabase(async (database) => {
    const last = parseResults(await database.get("values", "profile"))?.at(-1);
    const time = Math.max(Date.now(), (last?.time ?? 0) + 1);
    return addResults(database, [{ ...ending, mark, time }]);
  });
  if (results) profile.set(profileOf(results));
  return results !== undefined;
}
