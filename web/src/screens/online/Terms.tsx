import type { GameState, TimeControl } from "../../base/api/online-types";
import type { Opening, Seat, Settings } from "../../base/api/types";
import { useTranslator } from "../../base/messages/messages";
import { useHouseRules } from "../../features/game/RuleSummary";
import { useOnlineTexts } from "./texts";

/** `10+5`: minutes, and seconds a turn. */
export function shortClock({ initial_ms, increment_ms }: TimeControl): string {
  return `${Number((initial_ms / 60_000).toFixed(3))}+${increment_ms / 1000}`;
}

const WITHOUT_SWAPS: readonly Opening[] = ["free", "pro", "long-pro"];

export function hasSwaps({ opening }: Settings): boolean {
  return !WITHOUT_SWAPS.includes(opening);
}

/** A seat by its colour, where that is sure to stay. */
export function useDescribeSeat(): (settings: Settings, seat: Seat) => string {
  const t = useTranslator();
  return (settings, seat) =>
    hasSwaps(settings)
      ? t(`online.seats.${seat}`)
      : t(`game.colors.${seat === "first" ? "black" : "white"}`);
}

/** A game's terms on one line. */
export function useDescribeTerms() {
  const t = useTranslator();
  const houseRules = useHouseRules();
  return ({ settings, clock }: { settings: Settings; clock: TimeControl | null }) => {
    const { rule, size, opening } = settings;
    return [
      `${t(`game.rules.${rule}`)} ${size}×${size}`,
      ...(opening === "free" ? [] : [t(`opening.names.${opening}`)]),
      ...houseRules(settings),
      clock ? shortClock(clock) : t("online.noClock"),
    ].join(" · ");
  };
}

/** A game's terms, explained. `seat` is the reader's. */
export function Terms({ game, seat }: { game: GameState; seat: Seat | null }) {
  const t = useTranslator();
  const texts = useOnlineTexts();
  const houseRules = useHouseRules();
  const side = useDescribeSeat();
  const { settings, clock } = game;
  const { rule, size, opening } = settings;

  const term = (name: string, value: string, note?: string | false) => (
    <div className="contents">
      <dt className="text-soft">{name}</dt>
      <dd className="grid">
        <b className="font-semibold">{value}</b>{" "}
        {note && <span className="text-[0.8125rem]/snug text-soft">{note}</span>}
      </dd>
    </div>
  );
  const board = [`${t(`game.rules.${rule}`)} ${size}×${size}`, ...houseRules(settings)].join(" · ");

  return (
    <dl className="grid grid-cols-[auto_1fr] gap-x-5 gap-y-2.5 text-sm">
      {term(t("online.rule"), board, t(`game.ruleNotes.${rule}`))}
      {opening !== "free" &&
        term(t("online.opening"), t(`opening.names.${opening}`), t(`opening.notes.${opening}`))}
      {clock
        ? term(
            t("online.clock"),
            shortClock(clock),
            texts.clockNote(clock.initial_ms / 60_000, clock.increment_ms / 1000),
          )
        : term(t("online.clock"), t("online.noClock"))}
      {seat &&
        term(t("online.seat"), side(settings, seat), hasSwaps(settings) && t("online.seatNote"))}
    </dl>
  );
}
