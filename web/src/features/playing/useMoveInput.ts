/**
 * Takes a move from the player: tap, aim, explain a foul, play.
 *
 *     const input = useMoveInput({ position, view, mayPlay, onPlay });
 *     <Board {...usualProps} {...input.boardProps}>
 *       <RulingMarks trail={input.explanation.trail} />
 *     </Board>
 *     <MoveInputPanels input={input} />
 *
 * `gestures.ts` decides what each gesture means. This hook holds the state, and acts on it.
 */

import type { ComponentProps } from "react";
import type { Point, Settings, View } from "../../base/api/types";
import { useStateFor } from "../../base/lib/useStateFor";
import type { Board } from "../../board/Board";
import { useExplanation } from "../fouls/useExplanation";
import {
  barredPoints,
  canAsk,
  type Gesture,
  type GestureOptions,
  type InputState,
  isFree,
  meaningOf,
} from "./gestures";

type Position = { settings: Settings; position: string };

interface Options extends GestureOptions {
  /** An aim and an explanation lapse when it changes. */
  position: Position;
  view: View | null | undefined;
  /** Whether `view` is still of the position before. */
  stale?: boolean;
  mayPlay: boolean;
  onPlay: (point: Point) => void;
  /** Called for a pick on a stone. */
  onTaken?: (point: Point) => void;
  /** Whether an aim at an empty point may be confirmed, if not every one may. */
  allows?: (point: Point) => boolean;
  /** A tap picks at once, for a board whose points are large. */
  withoutAim?: boolean;
  /** The pointer's ghost stone shows on fouls too, so that it does not give them away. */
  hideFouls?: boolean;
  /** The position in which points are explained, if not the one on the board. */
  explainIn?: Position | undefined;
}

export type MoveInput = ReturnType<typeof useMoveInput>;

export function useMoveInput(options: Options) {
  const { position, view, mayPlay, allows } = options;
  const { rule, size } = position.settings;
  const subject = JSON.stringify(position);
  const explanation = useExplanation(options.explainIn ?? position);
  const [aim, setAim] = useStateFor<Point | null>(subject, null);
  const [asking, setAsking] = useStateFor(subject, false);
  const state: InputState = {
    ...options,
    rule,
    current: !options.stale,
    asking,
    explained: explanation.point,
  };

  const handle = (gesture: Gesture, point: Point) => {
    const meaning = meaningOf(gesture, point, state);
    if (meaning === "play") options.onPlay(point);
    else if (meaning === "taken") options.onTaken?.(point);
    else if (meaning !== "nothing") {
      // An aim and an explanation need the same room, so each closes the other.
      setAim(meaning === "aim" ? point : null);
      explanation.ask(meaning === "explain" ? point : null);
    }
  };

  const boardProps = {
    ghost: mayPlay && !asking ? view?.turn : null,
    barred: [
      ...(options.hideFouls ? [] : barredPoints(state)),
      ...explanation.trail.map(({ point }) => point),
    ],
    aim,
    onPick: (point) => handle("pick", point),
    onAim: options.withoutAim
      ? undefined
      : (point, lifted) => handle(lifted ? "lift" : "drag", point),
    onAsk: (point) => handle("ask", point),
  } satisfies Partial<ComponentProps<typeof Board>>;

  return {
    boardProps,
    size,
    mayPlay,
    aim,
    setAim,
    canConfirm: aim !== null && mayPlay && isFree(aim, state) && (allows?.(aim) ?? true),
    confirm: (point: Point) => handle("confirm", point),
    explanation,
    explaining: explanation.trail.length > 0,
    canAsk: canAsk(state),
    /** Whether the next pick asks about a point in place of playing it. */
    asking,
    /** Asks about the point aimed at, if there is one, or else turns `asking` on or off. */
    ask() {
      if (aim && isFree(aim, state)) handle("ask", aim);
      else setAsking(!asking);
    },
    dismiss() {
      explanation.ask(null);
      setAsking(false);
      setAim(null);
    },
  };
}
