/** The parts of an action as the referee writes it: `h8`, `swap`, `offer:g7-g9`, `pick:g7`. */

import type { Point } from "../../base/api/types";

/** The point on which an action places a stone, if it does. */
export function pointOf(action: string): Point | undefined {
  return /^(?:pick:)?([a-z]\d+)$/.exec(action)?.[1];
}

/** A stone or a pass, as against a choice or an ending. Only these take a move number. */
export function isMove(action: string): boolean {
  return action === "pass" || pointOf(action) !== undefined;
}

/** An action that ends a game off the board. */
export function isEnding(action: string): boolean {
  return /^(?:resign:|timeout:|forfeit:|draw$|abort$)/.test(action);
}

/** The stones and passes, as a game without an opening protocol would have them. */
export function movesOf(actions: readonly string[]): string[] {
  return actions.filter(isMove).map((action) => pointOf(action) ?? action);
}

/** The fifth moves, if the action offers some. */
export function offersOf(action: string): Point[] {
  return /^offer:(.+)/.exec(action)?.[1]?.split("-") ?? [];
}
