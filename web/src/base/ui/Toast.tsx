import type { ReactNode } from "react";

interface Props {
  role: "alert" | "status";
  /** Without any, a touch goes through to the menu beneath. */
  hasButtons?: boolean;
  children: ReactNode;
}

/** A short message over the header. */
export function Toast({ role, hasButtons, children }: Props) {
  const look = hasButtons
    ? "bg-card py-1 pr-1 pl-4"
    : "pointer-events-none bg-ink px-4 py-2 text-page";
  return (
    <p
      role={role}
      className={`fixed inset-x-2 top-1.5 tall:top-3 z-20 mx-auto flex w-fit items-center gap-2.5 rounded-xl text-xs shadow-lg sm:text-sm ${look}`}
    >
      {children}
    </p>
  );
}
