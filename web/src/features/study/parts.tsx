/** Small pieces that the analysis board, the review and the puzzles share. */

import { useEffect } from "react";
import { announce } from "../../base/ui/Announcer";
import { Icon } from "../../base/ui/Icon";
import { useStudyTexts } from "./texts";

/** Violet and this shield mean a proof, and nothing else does. */
export function Proven() {
  return (
    <span
      data-tag="proven"
      className="inline-flex shrink-0 items-center gap-0.5 rounded-md bg-(--key-violet) py-px pr-1.5 pl-1 font-semibold text-card text-xs"
    >
      <Icon name="proof" className="size-3.5" />
      {useStudyTexts().proven}
    </span>
  );
}

export function Estimated() {
  return (
    <span
      data-tag="estimate"
      className="shrink-0 rounded-md border border-current border-dashed px-1.5 font-medium text-(--key-blue) text-xs"
    >
      ≈ {useStudyTexts().estimate}
    </span>
  );
}

/** Tells a screen reader `text` whenever it changes. */
export function useAnnounced(text: string | null | undefined): void {
  useEffect(() => {
    if (text) announce(text);
  }, [text]);
}
