import type { ComponentProps, ReactNode } from "react";
import { Button } from "./Button";
import { Icon, type IconName } from "./Icon";

/** The row of commands at the foot of a panel. */
export function Tools({ className = "", children }: { className?: string; children: ReactNode }) {
  return (
    <div
      className={`mt-auto flex shrink-0 rounded-2xl bg-card p-0.5 tall:p-1.5 shadow-card ${className}`}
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
      className="h-11 tall:h-12 wide:tall:h-14 min-w-0 flex-auto flex-col gap-0.5 whitespace-nowrap px-0.5 text-[0.6875rem]/none text-ink aria-pressed:bg-tint aria-pressed:text-accent wide:tall:text-xs"
      {...rest}
    >
      <Icon name={icon} className="size-5.5 text-accent" />
      {children}
    </Button>
  );
}
