import type { ReviewedMove } from "../../base/api/types";
import { signOf } from "./report";

export function Sign({ move }: { move: ReviewedMove | undefined }) {
  const sign = move && signOf(move);
  if (!sign) return null;
  return (
    <span
      aria-hidden="true"
      className="inline-grid size-4.5 shrink-0 place-items-center rounded-full font-bold text-[0.625rem]/none text-card"
      style={{ background: `var(--key-${sign.tone})` }}
    >
      {sign.text}
    </span>
  );
}
