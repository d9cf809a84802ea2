import type { Seat } from "../../base/api/types";
import { useStore } from "../../base/lib/store";
import { useTranslator } from "../../base/messages/messages";
import { isPerson } from "../../features/game/game";
import { SEATS } from "../../features/game/settings";
import { useOpeningTexts } from "../../features/opening/texts";
import { useSurface } from "../../features/playing/useSurface";
import type { Desk } from "./desk";
import { canMove } from "./session";

export type Table = ReturnType<typeof useTable>;

/** The desk's game on a board. */
export function useTable(desk: Desk) {
  const t = useTranslator();
  const { seats } = useOpeningTexts();
  const { session, step } = useStore(desk);
  const state = useStore(session);
  const { game } = state;
  // Colours may change hands in a protocol, so two friends need other names.
  const unnamed = !game.computer && game.settings.opening !== "free" ? seats : null;
  const nameOf = (seat: Seat) =>
    (isPerson(game, seat) && (game.heading[seat] || unnamed?.[seat])) || null;
  const people = { first: nameOf("first"), second: nameOf("second") };
  const names = {
    first: people.first ?? t("opening.seats.first"),
    second: people.second ?? t("opening.seats.second"),
  };
  const surface = useSurface({
    game,
    whole: state.view,
    settled: state.settled,
    wanted: step,
    names: game.computer ? { ...names, [game.computer.seat]: t("play.opponents.computer") } : names,
    seats: SEATS.filter((seat) => isPerson(game, seat)),
    mayAct: canMove(state),
    act: (action) => session.play(action),
    hint: state.hint,
    overline: state.overline,
  });
  return {
    ...surface,
    session,
    state,
    /** The name of the person in each seat, where a colour or “You” is not all that is known. */
    people,
  };
}
