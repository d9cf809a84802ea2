import { Icon } from "../../base/ui/Icon";

/** A name's first letter, on a colour that the name decides. Without a name it is a guest's. */
export function Avatar({ name, className = "size-10 text-lg" }: Props) {
  const letters = [...(name ?? "")];
  const hue = letters.reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 360, 0);
  return (
    <span
      aria-hidden="true"
      style={name ? { background: `oklch(0.48 0.12 ${hue})` } : undefined}
      className={`grid shrink-0 place-items-center rounded-full font-bold ${name ? "text-white" : "bg-well text-soft"} ${className}`}
    >
      {letters[0] ?? <Icon name="person" className="size-3/5" />}
    </span>
  );
}

interface Props {
  name: string | null;
  className?: string;
}
