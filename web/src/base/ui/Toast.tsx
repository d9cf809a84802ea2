import type { ReactNode } from "react";

interface Props {
  role: "alert" | "status";
  /** Without any, a touch goes through to what is beneath. */
  hasButtons?: boolean;
  children: ReactNode;
}

/** A short message just below the header, so that the navigation stays in reach. */
export function Toast({ role, hasButtons, children }: Props) {
  const look = hasButtons
    ? "bg-card py-1 pr-1 pl-4"
    : "pointer-events-none bg-ink px-4 py-2 text-page";
  return (
    <p role={role} className={`toast ${look}`}>
      {children}
    </p>
  );
}
