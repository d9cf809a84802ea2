import { useMemo } from "react";
import { useAnswer } from "../../base/api/useAnswer";
import { type Game, positionOf } from "../game/game";
import { BadLink, readQuery } from "../game/link";

function read(query: URLSearchParams, fallback?: Game | null) {
  if (query.size === 0) return { game: fallback ?? null, step: null };
  try {
    return readQuery(query);
  } catch (error) {
    if (error instanceof BadLink) return { game: null, step: null, error: error };
    throw error;
  }
}

/** The game that an address names, in the referee's spelling once the referee has accepted it. */
export function useLinkedGame(query: URLSearchParams, fallback?: Game | null) {
  const link = useMemo(() => read(query, fallback), [query, fallback]);
  const { answer, error } = useAnswer(link.game && { question: "view", ...positionOf(link.game) });
  return {
    absent: !link.game,
    error: "error" in link ? link.error : error,
    step: link.step,
    game: link.game && answer && { ...link.game, setup: answer.setup, actions: answer.actions },
    view: answer,
  };
}
