import type { ForcedWin } from "../../base/api/types";

/** The most moves that the winner needs, the five included. */
export function movesToWin({ plies }: ForcedWin): number {
  return Math.ceil(plies / 2);
}
