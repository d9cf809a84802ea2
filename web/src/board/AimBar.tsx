import type { Point } from "../base/api/types";
import { useTranslator } from "../base/messages/messages";
import { Button, IconButton } from "../base/ui/Button";
import { neighbour } from "./geometry";

const NUDGES = [
  ["left", [-1, 0]],
  ["up", [0, 1]],
  ["down", [0, -1]],
  ["right", [1, 0]],
] as const;

interface Props {
  aim: Point;
  size: number;
  playable: boolean;
  /** In place of "Play h8". */
  label?: string | undefined;
  onAim: (point: Point | null) => void;
  onConfirm: (point: Point) => void;
}

/**
 * Adjusts and confirms an aim. A second tap on the board never confirms: with points this close,
 * a tap meant to correct the aim often lands on it again.
 */
export function AimBar({ aim, size, playable, label, onAim, onConfirm }: Props) {
  const t = useTranslator();
  return (
    <div className="flex h-11 shrink-0 gap-1">
      <IconButton icon="close" label={t("board.cancelAim")} onClick={() => onAim(null)} />
      {NUDGES.map(([direction, step]) => (
        <IconButton
          key={direction}
          look="plain"
          className="w-10 px-0"
          icon={direction}
          label={t(`board.nudges.${direction}`)}
          onClick={() => onAim(neighbour(aim, step, size))}
        />
      ))}
      <Button
        look="primary"
        className="ml-1 flex-1 px-0 text-base/none"
        disabled={!playable}
        onClick={() => onConfirm(aim)}
      >
        {label ?? t("board.playAt", { point: aim })}
      </Button>
    </div>
  );
}
