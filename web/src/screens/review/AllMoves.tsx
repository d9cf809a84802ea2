import type { View } from "../../base/api/types";
import { useTranslator } from "../../base/messages/messages";
import { StoneIcon } from "../../base/ui/StoneIcon";
import { isMove, pointOf } from "../../features/game/actions";
import { describeAction } from "../../features/game/describe";
import { stoneAt } from "../../features/game/view";
import { nameOf } from "./describe";
import type { Report } from "./report";
import { Sign } from "./Sign";

interface Props {
  whole: View;
  report: Report;
  step: number;
  onStep: (step: number) => void;
}

/** Every action of the game, with its sign. Only one is a tab stop: the arrow keys reach the rest. */
export function AllMoves({ whole, report, step, onStep }: Props) {
  const t = useTranslator();
  const reviewed = new Map(report.moves.map((move) => [move.index, move]));
  let moves = 0;
  return (
    <ol
      aria-label={t("game.moveList.moves")}
      className="grid grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))] gap-x-1 border-edge border-t pt-1"
    >
      {whole.actions.map((action, index) => {
        const [move, color] = [reviewed.get(index), stoneAt(whole, pointOf(action) ?? "")];
        const number = isMove(action) && ++moves;
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a move is its number
          <li key={index} className={number ? "" : "col-span-full"}>
            <button
              type="button"
              tabIndex={index === Math.max(0, step - 1) ? 0 : -1}
              aria-current={index + 1 === step ? "step" : undefined}
              onClick={() => onStep(index + 1)}
              className="relative flex h-7 w-full items-center gap-1.5 whitespace-nowrap rounded-lg px-1.5 text-sm tabular-nums -outline-offset-2 hover:bg-well aria-[current]:bg-tint"
            >
              <span className="min-w-5 text-right text-soft text-xs">{number}</span>{" "}
              {color && <StoneIcon color={color} className="size-3" />}
              {describeAction(action, t)} <Sign move={move} />
              <span className="sr-only">{move && nameOf(move, t)}</span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
