import type { RequestError } from "../../base/api/questions";
import type { Point, Ruling, Settings } from "../../base/api/types";
import { useAnswer } from "../../base/api/useAnswer";
import { useStateFor } from "../../base/lib/useStateFor";

export interface Inquiry {
  /** The point asked about, even before its ruling arrives. */
  point: Point | null;
  /** Its ruling, then each extension followed from it; empty when there is nothing to show. */
  trail: Ruling[];
  error: RequestError | undefined;
  ask: (point: Point | null) => void;
  follow: (ruling: Ruling) => void;
  back: () => void;
}

/** A question about one point of a position. It lapses when the position changes. */
export function useInquiry(place: { settings: Settings; position: string }): Inquiry {
  const [{ point, followed }, set] = useStateFor(JSON.stringify(place), {
    point: null as Point | null,
    followed: [] as Ruling[],
  });
  const { latest, error } = useAnswer(point ? { question: "explain", ...place, point } : null);
  return {
    point,
    trail: latest ? [latest, ...followed] : [],
    error,
    ask: (point) => set({ point, followed: [] }),
    follow: (ruling) => set({ point, followed: [...followed, ruling] }),
    back: () => set({ point, followed: followed.slice(0, -1) }),
  };
}
