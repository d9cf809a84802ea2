import type { TimeControl } from "../../base/api/online-types";
import type { Opening, Seat, Settings } from "../../base/api/types";
import type { Translator } from "../../base/messages/translator";
import { describeAction } from "../../features/game/describe";

/** `10+5`: minutes, and seconds a turn. */
export function shortClock({ initial_ms, increment_ms }: TimeControl): string {
  return `${Number((initial_ms / 60_000).toFixed(3))}+${increment_ms / 1000}`;
}

export function describeClock({ initial_ms, increment_ms }: TimeControl, t: Translator): string {
  const [minutes, seconds] = [initial_ms / 60_000, increment_ms / 1000];
  return seconds > 0
    ? t("online.clockNoteWithIncrement", { minutes, seconds })
    : t("online.clockNote", { minutes });
}

const WITHOUT_SWAPS: readonly Opening[] = ["free", "pro", "long-pro"];

export function hasSwaps({ opening }: Settings): boolean {
  return !WITHOUT_SWAPS.includes(opening);
}

/** A seat's colour, or the seat itself where a swap may change its colour. */
export function sideOf(settings: Settings, seat: Seat) {
  if (hasSwaps(settings)) return seat;
  return seat === "first" ? "black" : "white";
}

export function describeSeat(settings: Settings, seat: Seat, t: Translator): string {
  const side = sideOf(settings, seat);
  return side === "black" || side === "white"
    ? t(`game.colors.${side}`)
    : t(`online.seats.${side}`);
}

/** The commands that have a button, by their first word. */
const COMMANDS = [
  "offer-takeback",
  "offer-draw",
  "offer-rematch",
  "abort",
  "claim",
  "accept",
  "decline",
] as const;

/** A command by the name on its button, or a move as the move list shows it. */
export function describeCommand(action: string, t: Translator): string {
  const command = COMMANDS.find((name) => name === action.split(":")[0]);
  return command ? t(`online.game.commands.${command}`) : describeAction(action, t);
}
