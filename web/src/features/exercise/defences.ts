import type { Ask } from "../../base/api/questions";
import type { Color, Point, Settings } from "../../base/api/types";
import { opposite } from "../game/view";

const PROVING_MS = 3000;

/**
 * The moves that are shown to hold if `player`, who is to move, is under a proven threat: those of
 * `candidates` that do, and the solver's own. Fours that only gain time come last.
 * Null if no threat or no defence is proven in time.
 */
export async function defencesIn(
  position: { settings: Settings; position: string },
  player: Color,
  candidates: readonly Point[],
  ask: Ask,
  signal: AbortSignal,
): Promise<Point[] | null> {
  const asked = { ...position, ms: PROVING_MS };
  const threat = await ask({ question: "solve", ...asked, attacker: opposite(player) }, signal);
  if (threat.result !== "none" || !threat.escape) return null;
  const stopping: Point[] = [];
  const delaying: Point[] = [];
  for (const move of new Set([...candidates, threat.escape])) {
    const { verdict } = await ask({ question: "attempt", ...asked, goal: "defend", move }, signal);
    if (verdict === "solved") stopping.push(move);
    if (verdict === "continue") delaying.push(move);
  }
  const holding = [...stopping, ...delaying];
  return holding.length > 0 ? holding : null;
}
