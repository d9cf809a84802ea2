/** Small pieces that the analysis board, the review and the puzzles share. */

import { type ComponentProps, type MouseEvent, type ReactNode, useEffect } from "react";
import { announce } from "../app/Announcer";
import { Button } from "../ui/Button";
import { Icon, type IconName } from "../ui/Icon";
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

export function Spinner() {
  return (
    <span className="inline-block size-3.5 shrink-0 animate-spin rounded-full border-2 border-accent border-t-transparent" />
  );
}

export function Tools({ className = "", children }: { className?: string; children: ReactNode }) {
  return (
    <div
      className={`mt-auto flex shrink-0 gap-0.5 rounded-2xl bg-card p-0.5 tall:p-1.5 shadow-card ${className}`}
    >
      {children}
    </div>
  );
}

export function Tool({
  icon,
  children,
  ...rest
}: ComponentProps<typeof Button> & { icon: IconName }) {
  return (
    <Button
      look="quiet"
      className="h-11 tall:h-12 wide:tall:h-14 flex-auto flex-col gap-0.5 whitespace-nowrap px-1 text-[0.6875rem]/none text-ink aria-pressed:bg-tint aria-pressed:text-accent wide:tall:text-xs"
      {...rest}
    >
      <Icon name={icon} className="size-5.5" />
      {children}
    </Button>
  );
}

/** For a button that goes once pressed: a keyboard's focus then moves on to the board. */
export function thenToBoard(act: () => void) {
  return ({ detail: clicks }: MouseEvent) => {
    act();
    if (clicks === 0) document.querySelector<HTMLElement>("[role=grid]")?.focus();
  };
}

/** Tells a screen reader `text` whenever it changes. */
export function useAnnounced(text: string | null | undefined): void {
  useEffect(() => {
    if (text) announce(text);
  }, [text]);
}
