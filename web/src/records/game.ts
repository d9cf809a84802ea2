import type { OpenedRecord } from "../api/types";
import { type Game, newGame } from "../game/game";
import { OPENINGS } from "../game/settings";

/** A stone or a pass, as against a choice or an ending. */
export function isMove(action: string): boolean {
  return /^([a-z]\d+|pass)$/.test(action);
}

/** A record's main line, for two people. Of an opening that the page lacks, the stones remain. */
export function gameOf({ tree, actions }: OpenedRecord): Game {
  const offered = OPENINGS.includes(tree.settings.opening);
  return newGame({
    settings: offered ? tree.settings : { ...tree.settings, opening: "free" },
    computer: null,
    setup: tree.setup,
    actions: offered ? actions : actions.filter(isMove),
  });
}
