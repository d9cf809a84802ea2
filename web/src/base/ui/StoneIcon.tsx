import type { Color } from "../api/types";

export function StoneIcon({ color, className = "size-4" }: { color: Color; className?: string }) {
  return <span className={`stone-icon ${className}`} data-color={color} />;
}
