import type { Color, Seat } from "../../base/api/types";
import { useTranslator } from "../../base/messages/messages";
import { StoneIcon } from "../../base/ui/StoneIcon";
import type { Heading } from "./heading";
import { otherSeat } from "./settings";

interface Props {
  heading: Heading;
  /** Who holds Black in the position on the board. */
  blackSeat: Seat;
  /** Stands for a player without a name. */
  unnamed?: string;
  className?: string;
}

/** A record's players in one line, or nothing if it names neither. */
export function PlayerNames({ heading, blackSeat, unnamed = "?", className = "" }: Props) {
  const t = useTranslator();
  if (!heading.first && !heading.second) return null;
  const player = (color: Color, name: string) => (
    <li className="flex min-w-0 items-center gap-1.5">
      <StoneIcon color={color} className="size-3" />
      <span className="sr-only">{t(`game.colors.${color}`)} </span>
      <bdi className="wrap-anywhere min-w-0 py-0.5 leading-tight">{name || unnamed}</bdi>
    </li>
  );
  return (
    <ul
      aria-label={t("game.players")}
      className={`relative flex shrink-0 justify-between gap-3 px-1.5 font-medium text-xs/5 tall:text-sm/6 ${className}`}
    >
      {player("black", heading[blackSeat])}
      {player("white", heading[otherSeat(blackSeat)])}
    </ul>
  );
}
