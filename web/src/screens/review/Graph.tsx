import type { KeyboardEvent, PointerEvent } from "react";
import { useTranslator } from "../../base/messages/messages";
import { describeStanding } from "./describe";
import { markedMoves, type Report, signOf } from "./report";

interface Props {
  report: Report;
  step: number;
  end: number;
  onStep: (step: number) => void;
}

/** Black's share of the game, move by move. Where a win is proven, a violet band runs on its side. */
export function Graph({ report, step, end, onStep }: Props) {
  const t = useTranslator();
  const { moves } = report;
  const x = (step: number) => (step / Math.max(1, end)) * 100;
  const y = (rate: number) => (1 - rate) * 100;
  const [first, last] = [moves[0], moves.at(-1)];
  const corners =
    first && last
      ? [
          { step: first.index, ...first.before },
          ...moves.map(({ index, after }) => ({ step: index + 1, ...after })),
          { step: end, ...last.after },
        ]
      : [];
  const curve = corners.map((it) => `${x(it.step)},${y(it.black_win_rate)}`).join(" ");
  const left = x(first?.index ?? end);
  const here = corners.findLast((corner) => corner.step <= step);

  const drag = (event: PointerEvent) => {
    if (event.buttons !== 1) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const { left, width } = event.currentTarget.getBoundingClientRect();
    onStep(Math.max(0, Math.min(end, Math.round(((event.clientX - left) / width) * end))));
  };
  // The other keys of a slider are the screen's own shortcuts.
  const press = (event: KeyboardEvent) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    onStep(Math.max(0, Math.min(end, step + by)));
  };

  const slider = (
    <div
      role="slider"
      tabIndex={0}
      aria-label={t("review.graph")}
      aria-valuemin={0}
      aria-valuemax={end}
      aria-valuenow={step}
      aria-valuetext={
        here ? t("review.graphValue", { step, standing: describeStanding(here, t) }) : `${step}`
      }
      onPointerDown={drag}
      onPointerMove={drag}
      onKeyDown={press}
      className="relative h-7 tall:h-14 wide:tall:h-24 cursor-pointer touch-pan-y select-none rounded-lg bg-well ring-1 ring-soft/40"
    >
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        aria-hidden="true"
        className="size-full rounded-lg"
      >
        {curve && (
          <>
            <rect
              x={left}
              width={100 - left}
              height={100}
              className="fill-[light-dark(#fffefb,#d9d3c7)]"
            />
            <polygon
              points={`${left},100 ${curve} 100,100`}
              className="fill-[light-dark(#3b3733,#0c0b0a)]"
            />
          </>
        )}
        <path
          d="M0 50H100"
          stroke="#8d8578"
          strokeDasharray="3 3"
          vectorEffect="non-scaling-stroke"
        />
        {moves.map(
          ({ index, after: { proven } }) =>
            proven && (
              <rect
                key={index}
                data-proven={proven}
                x={x(index + 0.5)}
                y={proven === "black" ? 0 : 90}
                width={x(1)}
                height={10}
                fill="#a64fd0"
                shapeRendering="crispEdges"
              />
            ),
        )}
      </svg>
      <span
        className="absolute -inset-y-0.5 w-0.5 -translate-x-1/2 rounded-full bg-[#2aa381]"
        style={{ left: `${x(step)}%` }}
      />
      {markedMoves(report).map((move) => (
        <span
          key={move.index}
          className="absolute size-2.5 -translate-1/2 rounded-full ring-[1.5px] ring-card"
          style={{
            left: `${x(move.index + 1)}%`,
            top: `${6 + 0.88 * y(move.after.black_win_rate)}%`,
            background: `var(--key-${signOf(move)?.tone ?? "blue"})`,
          }}
        />
      ))}
    </div>
  );

  // The slider says all this to a screen reader.
  return (
    <div className="mt-0.5 mr-2.5 ml-1.5 grid grid-cols-[auto_1fr] gap-x-1.5 text-[0.625rem]/3 tall:text-xs/4 text-soft tabular-nums">
      <div aria-hidden="true" className="flex flex-col justify-between">
        <span>{t("review.axis.ahead", { color: "black" })}</span>
        <span className="hidden tall:block">{t("review.axis.even")}</span>
        <span>{t("review.axis.ahead", { color: "white" })}</span>
      </div>
      {slider}
      <span aria-hidden="true" className="text-right">
        {t("review.axis.move")}
      </span>
      <div aria-hidden="true" className="relative">
        {moves
          .filter(({ number }) => number === 1 || number % tickEvery(end) === 0)
          .map(({ index, number }) => (
            <span
              key={index}
              className="absolute -translate-x-1/2"
              style={{ left: `${x(index + 1)}%` }}
            >
              {number}
            </span>
          ))}
      </div>
    </div>
  );
}

/** A round number of moves that labels the axis six times at most. */
function tickEvery(moves: number): number {
  return [2, 5, 10, 20, 50].find((every) => moves <= 6 * every) ?? 100;
}
