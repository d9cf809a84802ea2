import type { Point, View } from "../api/types";
import { useAnswer } from "../api/useAnswer";
import { announce } from "../app/Announcer";
import { useInquiry } from "../fouls/useInquiry";
import { isPerson, positionOf } from "../game/game";
import { SEATS } from "../game/settings";
import { stoneAt } from "../game/view";
import { useStore } from "../lib/store";
import { useStateFor } from "../lib/useStateFor";
import { useOpeningTexts } from "../opening/texts";
import { useGuide } from "../opening/useGuide";
import type { Desk } from "./desk";
import { canMove } from "./session";
import { usePlayTexts } from "./texts";

export type Table = ReturnType<typeof useTable>;

/** What is on the board now, and what a touch on it means. */
export function useTable(desk: Desk) {
  const texts = usePlayTexts();
  const { session, step: wanted } = useStore(desk);
  const state = useStore(session);
  const { game, settled } = state;
  const { settings } = game;

  const step = state.view && wanted !== null && wanted < game.actions.length ? wanted : null;
  const place = positionOf(game, step ?? undefined);
  const past = useAnswer(step === null ? null : { question: "view", ...place });
  const view: View | null = past.latest ?? state.view;
  const current = step === null ? settled : past.answer !== undefined;
  const myTurn = step === null && canMove(state);

  // A lost foul is explained in the position before it.
  const lostBy = view?.outcome?.foul?.point;
  const inquiry = useInquiry(lostBy ? positionOf(game, view.actions.length - 1) : place);
  const subject = JSON.stringify(place);
  const [aim, setAim] = useStateFor<Point | null>(subject, null);
  /** Whether a tap asks about a point instead of playing it. */
  const [asking, setAsking] = useStateFor(subject, false);

  const { seats } = useOpeningTexts();
  const guide = useGuide({
    view,
    size: settings.size,
    names: game.computer ? { ...seats, [game.computer.seat]: texts.opponents.computer } : seats,
    seats: SEATS.filter((seat) => isPerson(game, seat)),
    mayAct: myTurn,
    act: (action) => session.play(action),
    hint: step === null ? state.hint : null,
  });

  const fouls = current && view ? view.fouls : [];
  const barred = myTurn && settings.on_foul === "lose" ? [] : fouls.map(({ point }) => point);
  const canAsk =
    current && settings.rule === "renju" && view?.turn === "black" && !view.outcome && !guide.step;
  const isFree = (point: Point) => view !== null && !stoneAt(view, point);

  const explain = (point: Point) => {
    if (!canAsk || !isFree(point)) return;
    setAim(null);
    inquiry.ask(point);
  };

  const play = (point: Point) => {
    if (guide.step) guide.tap(point);
    else if (!isFree(point)) announce(texts.taken(point));
    else if (barred.includes(point)) explain(point);
    else if (myTurn) session.play(point);
  };

  return {
    session,
    state,
    view,
    step,
    myTurn,
    fouls,
    barred,
    aim,
    asking,
    canAsk,
    lostBy,
    inquiry,
    guide,
    isFree,
    explain,
    play,
    setAim,
    pick: asking ? explain : play,
    touch(point: Point, lifted: boolean) {
      if (lifted && (asking || barred.includes(point))) explain(point);
      else if (myTurn && !asking) {
        inquiry.ask(null);
        setAim(point);
      }
    },
    /** Asks about the point in hand, if there is one, or else lets the next tap ask. */
    why() {
      if (lostBy) inquiry.ask(lostBy);
      else if (aim && isFree(aim)) explain(aim);
      else setAsking(!asking);
    },
    dismiss() {
      inquiry.ask(null);
      setAsking(false);
      setAim(null);
    },
  };
}
