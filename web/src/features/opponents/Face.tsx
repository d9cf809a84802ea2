import type { OpponentId } from "../game/computer";
import { DRAWINGS, INK, type Shape } from "./drawings";

export type Mood = "calm" | "thinking" | "glad" | "beaten";

interface Props {
  opponent: OpponentId;
  mood?: Mood;
  className: string;
}

function draw([color, path, width]: Shape, key: number) {
  const paint = width ? { fill: "none", stroke: color, strokeWidth: width } : { fill: color };
  return (
    <g key={key} {...paint}>
      <path d={path} />
      <path d={path} transform="scale(-1 1)" />
    </g>
  );
}

/** An opponent's portrait. It is decoration, so the name must stand beside it. */
export function Face({ opponent, mood = "calm", className }: Props) {
  const { background, eye, shapes } = DRAWINGS[opponent];
  const [x, y] = eye;
  const closed = mood === "glad" || mood === "beaten";
  const glance = mood === "thinking" ? "translate(-1 -1)" : undefined;
  return (
    <svg
      viewBox="-32 -32 64 64"
      aria-hidden="true"
      data-face={opponent}
      className={`shrink-0 rounded-full ${className}`}
      style={{ background }}
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      {shapes.map(draw)}
      {mood === "glad" && draw([INK, `M${x - 2.6} ${y + 1}q2.6-4 5.2 0`, 1.6], 0)}
      {mood === "beaten" && draw([INK, `M${x + 2} ${y - 2.2}l-4 2.2 4 2.2`, 1.5], 0)}
      {!closed &&
        [-x, x].map((at) => (
          <g key={at} transform={glance}>
            <ellipse cx={at} cy={y} rx="2.6" ry="3" fill={INK} />
            <circle cx={at + 0.9} cy={y - 1.1} r="0.95" fill="#fff" />
          </g>
        ))}
    </svg>
  );
}
