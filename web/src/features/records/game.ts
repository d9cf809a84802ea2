import type { OpenedRecord, RecordSource, RecordTree } from "../../base/api/types";
import { isMove } from "../game/actions";
import { type Game, newGame, positionOf, statedResult } from "../game/game";
import { headingOf, infoOf } from "../game/heading";

/** A node's first child is the first node after it that names it as its parent. */
function movesInMainLine({ nodes }: RecordTree): number {
  let [last, moves] = [0, 0];
  for (const [index, { parent, action = "" }] of nodes.entries()) {
    if (parent === last) [last, moves] = [index, moves + Number(isMove(action))];
  }
  return moves;
}

/** A record's main line, for two people. Where the rules cut it short, its result is not true. */
export function gameOf({ tree, opening, actions }: OpenedRecord): Game {
  const { setup, info } = tree;
  const isWhole = actions.filter(isMove).length === movesInMainLine(tree);
  const result = (isWhole && tree.result) || null;
  const settings = { ...tree.settings, opening };
  const heading = headingOf(info, actions);
  return newGame({ settings, computer: null, setup, actions, heading, result, takenOver: true });
}

/** A game as what to save. */
export function sourceOf(game: Game): RecordSource {
  const info = infoOf(game.heading, game.actions);
  return { game: { ...positionOf(game), info, result: statedResult(game) } };
}
