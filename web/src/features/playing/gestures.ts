/** What a gesture on a point means, on every board that takes moves. */

import type { Point, Rule, View } from "../../base/api/types";
import { hasFouls } from "../game/settings";
import { stoneAt } from "../game/view";

export type Gesture =
  /** A click, Enter, or a tap that needs no confirming. */
  | "pick"
  /** A finger that is still on the board. */
  | "drag"
  /** That finger leaving the board. */
  | "lift"
  /** A button that says "Play h8". */
  | "confirm"
  /** The `?` key. */
  | "ask";

export type Meaning = "play" | "aim" | "explain" | "taken" | "nothing";

/** The ways in which the screens differ. Without them, a foul is explained in place of being played. */
export interface GestureOptions {
  /** The player may ask about any empty point, even out of turn. */
  mayAsk?: boolean;
  /** A foul is played like any other move. */
  playFouls?: boolean;
  /** A finger lifted from a foul explains it, without waiting to be confirmed. */
  explainOnLift?: boolean;
  /** Legal points that the first pick explains and the second plays. */
  explainFirst?: readonly Point[];
}

export interface InputState extends GestureOptions {
  rule: Rule;
  /** What is on the board. */
  view: View | null | undefined;
  /** False while `view` is still of the position before, so that its fouls are out of date. */
  current: boolean;
  /** Whether a move would be taken now. */
  mayPlay: boolean;
  /** Whether the player has said that their next pick is a question. */
  asking: boolean;
  /** The point that is being explained. */
  explained: Point | null;
}

export function meaningOf(gesture: Gesture, point: Point, state: InputState): Meaning {
  const { mayPlay, asking } = state;
  const isBarred = barredPoints(state).includes(point);
  const mayExplain = isFree(point, state) && (canAsk(state) || (mayPlay && isBarred));
  const explain = mayExplain ? "explain" : "nothing";

  if (gesture === "ask") return canAsk(state) ? explain : "nothing";
  if (asking && gesture !== "confirm") return gesture === "drag" ? "nothing" : explain;
  if (gesture === "lift" && isBarred && state.explainOnLift) return explain;
  // An aim may rest on a stone or a foul, since the player can still move it.
  if (gesture === "drag" || gesture === "lift") return mayPlay ? "aim" : "nothing";

  if (!isFree(point, state)) return "taken";
  if (isBarred) return explain;
  if (mayExplain && state.explainFirst?.includes(point) && point !== state.explained)
    return explain;
  return mayPlay ? "play" : "nothing";
}

/** Whether there is anything to ask: the side to move must have fouls. */
export function canAsk({ mayAsk = false, rule, view, current }: InputState): boolean {
  return mayAsk && current && !!view && !view.outcome && hasFouls(rule, view.turn);
}

/** The fouls that the board will not play. */
export function barredPoints({ view, current, playFouls }: InputState): Point[] {
  return view && current && !playFouls ? view.fouls.map(({ point }) => point) : [];
}

export function isFree(point: Point, { view }: InputState): boolean {
  return !!view && !stoneAt(view, point);
}
