import type { Puzzle, PuzzleFile } from "../../base/api/types";
import type { Exercise } from "../../features/exercise/exercise";
import { DEFAULT_SETTINGS } from "../../features/game/settings";

let loading: Promise<Puzzle[]> | undefined;

/** Downloads the puzzles when they are first wanted. A failure is the screen boundary's to show. */
export function collection(): Promise<Puzzle[]> {
  loading ??= fetch("puzzles.json").then(async (response) => {
    if (!response.ok) throw new Error(`puzzles.json: ${response.status}`);
    return ((await response.json()) as PuzzleFile).puzzles;
  });
  return loading;
}

export function problemOf({ rule, position, attacker, line }: Puzzle): Exercise {
  return {
    settings: { ...DEFAULT_SETTINGS, rule },
    position,
    goal: "win",
    player: attacker,
    answers: line.slice(0, 1),
    line,
  };
}
