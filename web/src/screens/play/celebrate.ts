import { useEffect, useRef } from "react";
import { chime } from "../../board/chime";
import type { LocalGame } from "./useLocalGame";

const COLORS = ["#ffc933", "#2fa886", "#f2707f", "#5aa9f0", "#f5843a"];
const PIECES = 70;

/** Throws confetti up from the foot of the window. Each piece removes itself. */
function throwConfetti(): void {
  const between = (least: number, most: number) => least + Math.random() * (most - least);
  for (let count = 0; count < PIECES; count++) {
    const piece = document.body.appendChild(document.createElement("i"));
    piece.className =
      "confetti pointer-events-none fixed top-full left-1/2 z-20 h-3.5 w-2 rounded-xs";
    piece.style.background = COLORS[count % COLORS.length] ?? "";
    const [x, height, turns] = [between(-48, 48), between(45, 95), between(-3, 3)];
    const at = (part: number, y: number) =>
      `translate(${x * part}vw, ${-y}vh) rotate3d(1, 1, 1, ${turns * part}turn)`;
    const flight = piece.animate(
      [
        { transform: at(0, 0), easing: "ease-out" },
        { transform: at(0.7, height), easing: "ease-in", offset: 0.3, opacity: 1 },
        { transform: at(1, height - 45), opacity: 0 },
      ],
      between(1800, 2800),
    );
    flight.onfinish = () => piece.remove();
  }
}

/** Celebrates a win as it happens, and not again when its game is opened or looked through. */
export function useCelebration({ session, state, verdict }: LocalGame): void {
  const inPlay = useRef<object | null>(null);
  const { settled } = state;
  useEffect(() => {
    if (!settled) return;
    if (verdict === "won" && inPlay.current === session) {
      chime("win");
      if (!matchMedia("(prefers-reduced-motion: reduce)").matches) throwConfetti();
    }
    inPlay.current = verdict ? null : session;
  }, [session, settled, verdict]);
}
