import type { Color, ReviewedMove } from "../../base/api/types";
import { useTranslator } from "../../base/messages/messages";
import { StoneIcon } from "../../base/ui/StoneIcon";
import { describeAction } from "../../features/game/describe";
import { nameOf } from "./describe";
import { markedMoves, mistakesOf, type Report } from "./report";
import { Sign } from "./Sign";

interface Props {
  report: Report;
  step: number;
  onStep: (step: number) => void;
}

/** Each side's marked moves, side by side. */
export function Summary({ report, step, onStep }: Props) {
  const t = useTranslator();

  const row = (reviewed: ReviewedMove) => {
    const { index, number, move } = reviewed;
    return (
      <li key={index}>
        <button
          type="button"
          aria-current={index + 1 === step ? "step" : undefined}
          onClick={() => onStep(index + 1)}
          className="flex h-7 tall:h-8 w-full items-center gap-1.5 whitespace-nowrap rounded-lg px-1.5 text-sm tabular-nums -outline-offset-2 hover:bg-well aria-[current]:bg-tint"
        >
          <Sign move={reviewed} />
          <span className="font-medium">
            {t("game.numberedMove", { number, move: describeAction(move, t) })}
          </span>{" "}
          <span className="whitespace-normal text-left text-soft text-xs/none">
            {index === report.decisive && report.defeat
              ? t(`review.decisiveInShort.${report.defeat.basis}`)
              : nameOf(reviewed, t)}
          </span>
        </button>
      </li>
    );
  };

  const side = (color: Color) => {
    const mistakes = mistakesOf(report, color);
    return (
      <section aria-label={t(`game.colors.${color}`)} className="min-w-0">
        <h2 className="flex min-h-6 tall:min-h-8 flex-wrap items-center gap-x-1.5 px-1.5 font-semibold text-sm">
          <StoneIcon color={color} className="size-3.5" />
          {t(`game.colors.${color}`)}{" "}
          <span className="wrap-anywhere whitespace-normal font-normal text-soft text-xs">
            {(report.status === "finished" || mistakes.length > 0) &&
              t("review.mistakeCount", { count: mistakes.length })}
          </span>
        </h2>
        <ul>
          {markedMoves(report)
            .filter((move) => move.color === color)
            .map(row)}
        </ul>
      </section>
    );
  };

  return (
    <div className="grid grid-cols-2 gap-1">
      {side("black")}
      {side("white")}
    </div>
  );
}
