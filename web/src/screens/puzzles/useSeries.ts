import { useEffect, useEffectEvent, useState } from "react";
import type { Puzzle, PuzzlePart } from "../../base/api/types";
import { today } from "../../base/lib/day";
import { useStateFor } from "../../base/lib/useStateFor";
import { dueIds, tried } from "../../features/puzzles/progress";
import { progressStore } from "../../features/puzzles/storage";
import { collection } from "./collection";
import type { Situation } from "./next";
import { type Player, readPlayer } from "./player";

/** One showing of a puzzle. The same puzzle again is a new round. */
export interface Round {
  puzzle: Puzzle;
  player: Player;
  parts: readonly PuzzlePart[];
  /** As it was when the round began. `waiting`: it was missed, and is not due. */
  history: "new" | "due" | "waiting" | "solved";
}

export interface Series {
  /** Undefined before the first, and null if none is left. It stays while the next is fetched. */
  round: Round | null | undefined;
  /** How many rounds came before the one that was last asked for. */
  index: number;
  loading: boolean;
  failed: boolean;
  next: () => void;
  retry: () => void;
}

export async function readSituation(shown: readonly Puzzle[]): Promise<Situation> {
  const [player] = await Promise.all([readPlayer(), progressStore.load()]);
  return { collection, progress: progressStore.get(), player, today: today(), shown };
}

function historyOf({ id }: Puzzle, { progress, today }: Situation): Round["history"] {
  if (dueIds(progress, today).includes(id)) return "due";
  if (progress.solved.includes(id)) return "solved";
  return tried(progress).has(id) ? "waiting" : "new";
}

/** One puzzle after another, as `pick` finds them. It starts again when `subject` changes. */
export function useSeries(
  subject: unknown,
  pick: (situation: Situation) => Promise<Puzzle | undefined>,
): Series {
  const [request, setRequest] = useStateFor(subject, { shown: [] as Puzzle[] });
  const [answer, setAnswer] = useState<{ to: object; round?: Round | null; failed?: true }>();

  const fetchRound = useEffectEvent(async (): Promise<Round | null> => {
    const situation = await readSituation(request.shown);
    const [puzzle, parts] = await Promise.all([pick(situation), collection.parts()]);
    if (!puzzle) return null;
    return { puzzle, player: situation.player, parts, history: historyOf(puzzle, situation) };
  });
  useEffect(() => {
    let wanted = true;
    fetchRound().then(
      (round) => wanted && setAnswer({ to: request, round }),
      () => wanted && setAnswer({ to: request, failed: true }),
    );
    return () => {
      wanted = false;
    };
  }, [request]);

  const loading = answer?.to !== request;
  const round = answer?.round;
  return {
    round,
    index: request.shown.length,
    loading,
    failed: !loading && answer.failed === true,
    next: () => {
      if (round && !loading) setRequest({ shown: [...request.shown, round.puzzle] });
    },
    retry: () => setRequest({ ...request }),
  };
}
