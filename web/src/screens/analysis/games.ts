/** The way from a game to a tree and back, with its players and result. */

import type { View } from "../../base/api/types";
import { isEnding, movesOf } from "../../features/game/actions";
import { type Game, newGame } from "../../features/game/game";
import { type Heading, headingOf, infoOf } from "../../features/game/heading";
import { actionsTo, endOf, mainLine, ROOT, type Tree, treeOf } from "./tree";

/** The tree of a game that the referee has accepted as `view`. */
export function treeOfGame(game: Game, { setup, actions, outcome }: View): Tree {
  // A line of stones alone would not show a resignation, so it becomes the stated result.
  const isStated = outcome && isEnding(actions.at(-1) ?? "");
  const result = isStated ? { winner: outcome.winner, reason: outcome.reason } : game.result;
  return treeOf({ ...game, setup, actions, result });
}

/** A tree names its players by the colours that they hold at the end of its main line. */
function headingOfTree(tree: Tree): Heading {
  return headingOf(tree.info, mainLine(tree));
}

/**
 * The stones of a game alone. An opening's choices and a resignation would stop a student from
 * playing on, and a foul may be played, so that the board shows why it loses.
 */
function stonesOnly({ settings, setup, actions }: Pick<Game, "settings" | "setup" | "actions">) {
  return newGame({
    settings: { ...settings, opening: "free", on_foul: "lose" },
    computer: null,
    setup,
    actions: movesOf(actions),
  });
}

/** The stones up to `node`, as a game. It has no swap, so its first seat is whoever holds Black. */
export function gameTo(tree: Tree, node: number): Game {
  const actions = actionsTo(tree, node);
  return {
    ...stonesOnly({ ...tree, actions }),
    heading: headingOf(infoOf(headingOfTree(tree), actions), []),
    result: node === endOf(tree, ROOT) ? (tree.result ?? null) : null,
  };
}

/** The same line with its opening protocol and its choices, which a variation may have left. */
export function gameWithChoicesTo(tree: Tree, node: number): Game {
  return {
    ...gameTo(tree, node),
    settings: { ...tree.settings, on_foul: "lose" },
    actions: actionsTo(tree, node),
    heading: headingOfTree(tree),
  };
}
