import type { RequestError } from "../../base/api/errors";
import type { Point, Ruling, Settings } from "../../base/api/types";
import { useAnswer } from "../../base/api/useAnswer";
import { useStateFor } from "../../base/lib/useStateFor";

export interface Explanation {
  /** The point asked about, even before its ruling arrives. */
  point: Point | null;
  /** Its ruling, then each extension followed from it; empty when there is nothing to show. */
  trail: Ruling[];
  error: RequestError | undefined;
  ask: (point: Point | null) => void;
  follow: (ruling: Ruling) => void;
  back: () => void;
}

/** The referee's ruling on one point of a position. It lapses when the position changes. */
export function useExplanation(position: { settings: Settings; position: string }): Explanation {
  const [{ point, followed }, set] = useStateFor(JSON.stringify(position), {
    point: null as Point | null,
    followed: [] as Ruling[],
  });
  const { latest, error } = useAnswer(point ? { question: "explain", ...position, point } : null);
  return {
    point,
    trail: latest ? [latest, ...followed] : [],
    error,
    ask: (point) => set({ point, followed: [] }),
    follow: (ruling) => set({ point, followed: [...followed, ruling] }),
    back: () => set({ point, followed: followed.slice(0, -1) }),
  };
}
