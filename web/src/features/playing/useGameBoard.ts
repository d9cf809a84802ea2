import type { Point, View } from "../../base/api/types";
import { useAnswer } from "../../base/api/useAnswer";
import { useStateFor } from "../../base/lib/useStateFor";
import { useTranslator } from "../../base/messages/messages";
import { announce } from "../../base/ui/Announcer";
import { useInquiry } from "../fouls/useInquiry";
import { type Game, positionOf } from "../game/game";
import { stoneAt } from "../game/view";
import type { Audience } from "../opening/describe";
import { useGuide } from "../opening/useGuide";

interface Options extends Audience {
  /** With any action that is still to be confirmed. */
  game: Game;
  /** The referee's latest view of the whole game. */
  whole: View | null;
  /** Whether `whole` is up to date. */
  settled: boolean;
  /** How many actions to show, if not all. */
  wanted: number | null;
  mayAct: boolean;
  act: (action: string) => void;
  hint: string | null;
  /** A recent row of six or more that did not win. */
  overline: Point[];
}

export type GameBoardState = ReturnType<typeof useGameBoard>;

/** What is on the board now, and what a touch on it means, on this device or online. */
export function useGameBoard(options: Options) {
  const t = useTranslator();
  const { game, whole, settled, wanted, names, seats, act } = options;
  const { settings } = game;

  const step = whole && wanted !== null && wanted < game.actions.length ? wanted : null;
  const place = positionOf(game, step ?? undefined);
  const past = useAnswer(step === null ? null : { question: "view", ...place });
  const view: View | null = past.latest ?? whole;
  const current = step === null ? settled : past.answer !== undefined;
  const myTurn = step === null && options.mayAct;

  // A lost foul is explained in the position before it.
  const lostBy = view?.outcome?.foul?.point;
  const inquiry = useInquiry(lostBy ? positionOf(game, view.actions.length - 1) : place);
  const subject = JSON.stringify(place);
  const [aim, setAim] = useStateFor<Point | null>(subject, null);
  /** Whether a tap asks about a point instead of playing it. */
  const [asking, setAsking] = useStateFor(subject, false);

  const hint = step === null ? options.hint : null;
  const guide = useGuide({
    view,
    whole,
    size: settings.size,
    names,
    seats,
    mayAct: myTurn,
    act,
    hint,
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
    else if (!isFree(point)) announce(t("playing.taken", { point }));
    else if (barred.includes(point)) explain(point);
    else if (myTurn) act(point);
  };

  return {
    game,
    whole,
    settled,
    view,
    step,
    hint,
    overline: step === null ? options.overline : (view?.idle_overline ?? []),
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
