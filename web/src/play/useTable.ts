import { isPerson } from "../game/game";
import { SEATS } from "../game/settings";
import { useStore } from "../lib/store";
import { useOpeningTexts } from "../opening/texts";
import type { Desk } from "./desk";
import { canMove } from "./session";
import { usePlayTexts } from "./texts";
import { useSurface } from "./useSurface";

export type Table = ReturnType<typeof useTable>;

/** The desk's game on a board. */
export function useTable(desk: Desk) {
  const texts = usePlayTexts();
  const { seats } = useOpeningTexts();
  const { session, step } = useStore(desk);
  const state = useStore(session);
  const { game } = state;
  const surface = useSurface({
    game,
    whole: state.view,
    settled: state.settled,
    wanted: step,
    names: game.computer ? { ...seats, [game.computer.seat]: texts.opponents.computer } : seats,
    seats: SEATS.filter((seat) => isPerson(game, seat)),
    mayAct: canMove(state),
    act: (action) => session.play(action),
    hint: state.hint,
    overline: state.overline,
  });
  return { ...surface, session, state };
}
