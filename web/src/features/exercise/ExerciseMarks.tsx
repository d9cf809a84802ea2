import { useEffect, useState } from "react";
import type { Color, Pattern, Point } from "../../base/api/types";
import { Ring } from "../../board/marks";
import { At, Ghost } from "../../board/Stone";
import { Area } from "../coach/CoachMarks";
import { PatternMarks } from "../coach/PatternMarks";
import { opposite } from "../game/view";
import { CornerMark, LineMarks } from "../study/StudyBoard";
import type { AttemptState } from "./attempt";
import { type Exercise, isEstimated } from "./exercise";
import type { Hint } from "./useHint";

const MOVE_MS = 550;
const SPARKS = 10;
/** An estimated line grows less likely with each move. */
const ESTIMATED_MOVES = 4;

const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function HintMarks({ exercise, hint }: { exercise: Exercise; hint: Hint }) {
  const { threat, stones, area, point, line } = hint;
  return (
    <>
      {threat && <PatternMarks pattern={threat} tone="red" stonesOnly />}
      {stones?.map((stone) => (
        <Clue key={stone} point={stone} />
      ))}
      {area && <Area corners={area} />}
      {point && <Ring name="hint" point={point} tone="green" />}
      {line && <Line moves={line} first={exercise.player} proven={exercise.goal === "win"} />}
    </>
  );
}

/** The marks' green is lost beside a black stone, so this ring has a light core. */
function Clue({ point }: { point: Point }) {
  return (
    <At point={point} data-mark="clue">
      <circle r={46} fill="none" stroke="var(--mark-green)" strokeWidth={18} />
      <circle r={46} fill="none" stroke="#5ff0b4" strokeWidth={10} />
    </At>
  );
}

interface VerdictProps {
  exercise: Exercise;
  state: AttemptState;
  stopped: Pattern | null | undefined;
}

/** What became of the player's last move. */
export function VerdictMarks({ exercise, state, stopped }: VerdictProps) {
  const { goal, player } = exercise;
  const { phase, tried, verdict } = state;
  if (!tried || phase === "judging") return null;
  if (!verdict) return <CornerMark name="undecided" point={tried} tone="blue" text="?" />;
  const { pattern, makes, proven, line } = verdict;
  if (phase === "wrong") {
    const moves = isEstimated(exercise) && !proven ? line.slice(0, ESTIMATED_MOVES) : line;
    return (
      <>
        {proven && pattern && <PatternMarks pattern={pattern} tone="red" stonesOnly />}
        <Refutation moves={moves} first={opposite(player)} proven={proven} />
        {/* A red × on an empty point would say that it is forbidden. */}
        {goal !== "foul" && <CornerMark name="wrong" point={tried} tone="red" text="×" />}
      </>
    );
  }
  const shown = goal === "make" ? makes : goal === "threaten" ? pattern : stopped;
  return (
    <>
      {shown && <PatternMarks pattern={shown} tone="green" stonesOnly={goal === "defend"} />}
      <CornerMark name="right" point={tried} tone="green" text="✓" />
      {!prefersStillness() && <Sparks point={tried} />}
    </>
  );
}

interface LineProps {
  moves: readonly Point[];
  first: Color;
  proven: boolean;
}

function Line({ moves, first, proven }: LineProps) {
  if (proven) return <LineMarks moves={moves} first={first} proves={first} />;
  return (
    <g data-mark="unproven-line" data-stones={moves.join(" ")}>
      {moves.map((point, index) => {
        const color = index % 2 === 0 ? first : opposite(first);
        return <Ghost key={point} point={point} color={color} label={index + 1} opacity={0.72} />;
      })}
    </g>
  );
}

/** Its moves come one at a time, so that the eye can follow them. */
function Refutation({ moves, ...rest }: LineProps) {
  const [count, setCount] = useState(prefersStillness() ? moves.length : 0);
  useEffect(() => {
    if (count >= moves.length) return;
    const timer = setTimeout(() => setCount(count + 1), MOVE_MS);
    return () => clearTimeout(timer);
  }, [count, moves.length]);
  return count > 0 && <Line moves={moves.slice(0, count)} {...rest} />;
}

function burst(sparks: SVGGElement | null): void {
  const frames = { scale: [0.5, 1.6, 2], opacity: [1, 1, 0] };
  sparks?.animate(frames, { duration: 700, easing: "ease-out" });
}

function Sparks({ point }: { point: Point }) {
  const angles = Array.from({ length: SPARKS }, (_, index) => (360 * index) / SPARKS);
  return (
    <At point={point} data-mark="sparks">
      <g ref={burst} opacity={0} fill="#ffc83d" stroke="#7a4a00" strokeWidth={2}>
        {angles.map((angle) => (
          <path key={angle} d="M0-98 9-76 0-58-9-76z" transform={`rotate(${angle})`} />
        ))}
      </g>
    </At>
  );
}
