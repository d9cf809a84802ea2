/** Who played a game, where and when. */

import type { RecordInfo, Seat } from "../../base/api/types";
import { otherSeat } from "./settings";

export const HEADING_FIELDS = [
  "first",
  "second",
  "title",
  "event",
  "round",
  "site",
  "date",
  "rules",
] as const;

/** The names go by seat, so that they stay right through a swap. An empty text is unknown. */
export type Heading = Record<(typeof HEADING_FIELDS)[number], string>;

export const NO_HEADING = Object.fromEntries(HEADING_FIELDS.map((name) => [name, ""])) as Heading;

/** The seat that holds Black after `actions`, which only a swap changes. */
export function blackSeatAfter(actions: readonly string[]): Seat {
  return actions.filter((action) => action === "swap").length % 2 === 0 ? "first" : "second";
}

/** A record names its players by the colours that they hold after `actions`, its main line. */
export function headingOf(info: RecordInfo | undefined, actions: readonly string[]): Heading {
  const { black = "", white = "", ...rest } = info ?? {};
  const seat = blackSeatAfter(actions);
  return { ...NO_HEADING, ...rest, [seat]: black, [otherSeat(seat)]: white };
}

export function infoOf(heading: Heading, actions: readonly string[]): RecordInfo {
  const { first: _first, second: _second, ...rest } = heading;
  const seat = blackSeatAfter(actions);
  return { black: heading[seat], white: heading[otherSeat(seat)], ...rest };
}
