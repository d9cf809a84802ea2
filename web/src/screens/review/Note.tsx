import type { ReactNode } from "react";

/** For the buttons of a note. */
export const SMALL =
  "min-h-8 tall:min-h-10 shrink grow rounded-lg tall:rounded-xl px-1 text-xs/none tall:text-[0.8125rem]/none";
export const TEXT = "text-[0.8125rem]/tight tall:text-sm/snug";

/** Words above a row of buttons. Where room is short the words scroll, and the buttons stay. */
export function Note(props: { label: string; buttons: ReactNode; children: ReactNode }) {
  return (
    <section aria-label={props.label} className="flex h-full min-h-0 flex-col gap-1 tall:gap-2">
      <div
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        className="-mx-0.5 px-0.5 grid min-h-0 flex-1 content-start gap-0.5 tall:gap-1.5 overflow-y-auto"
      >
        {props.children}
      </div>
      <div className="flex shrink-0 items-center gap-1 tall:gap-1.5">{props.buttons}</div>
    </section>
  );
}
