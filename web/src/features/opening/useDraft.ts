import { useEffect, useRef } from "react";
import type { Point } from "../../base/api/types";
import { Store, useStore } from "../../base/lib/store";

/** What the player has prepared and not yet sent. */
export interface Draft {
  /** The offers marked, or the one chosen to pick. */
  marks: Point[];
  number: number;
  /** Whether they are offering fifth moves in place of choosing a colour. */
  offering: boolean;
  /** Why their last tap did nothing. */
  error: string | null;
}

export const NO_DRAFT: Draft = { marks: [], number: 2, offering: false, error: null };

/** By position. They outlive the screen, so that a look at the rules costs no marks. */
const drafts = new Store<Record<string, Draft>>({});

/** The draft for a game that stands at `position`. It is dropped when the game moves on. */
export function useDraft(position: string | null): [Draft, (draft: Draft) => void] {
  const draft = useStore(drafts)[position ?? ""] ?? NO_DRAFT;
  const previous = useRef(position);
  useEffect(() => {
    if (position === null) return;
    const { [previous.current ?? ""]: old, ...others } = drafts.get();
    if (old && previous.current !== position) drafts.set(others);
    previous.current = position;
  }, [position]);
  return [draft, (draft) => position && drafts.set({ ...drafts.get(), [position]: draft })];
}
