import type { Puzzle } from "../../base/api/types";
import type { BoardStone } from "../../board/Board";
import type { Exercise } from "../../features/exercise/exercise";
import { DEFAULT_SETTINGS } from "../../features/game/settings";

export function exerciseOf({ rule, kind, position, answers, line }: Puzzle): Exercise {
  const player = position.endsWith("/w") ? "white" : "black";
  return { settings: { ...DEFAULT_SETTINGS, rule }, position, goal: kind, player, answers, line };
}

export function stonesOf({ position }: Pick<Puzzle, "position">): BoardStone[] {
  const setup = position.split("/");
  return (["black", "white"] as const).flatMap((color, index) =>
    (setup[index]?.match(/[a-z]\d+/g) ?? []).map((point) => ({ point, color })),
  );
}
