/** The analysis boards kept in this browser, one key each. None is ever dropped unasked. */

import { newGame } from "../game/game";
import { readQuery, writeQuery } from "../game/link";
import { keysUnder, readText, writeText } from "../lib/storage";
import { ROOT, type Spot, type Tree } from "./tree";

const VERSION = 1;
const PREFIX = "goren.analysis.";

export interface SavedBoard extends Spot {
  id: string;
  time: number;
  /** Exactly what was stored, to notice when another tab has changed it. */
  text: string;
}

/** @throws If the settings are not ones that a link could hold. */
function isSound({ settings, setup, nodes }: Tree): boolean {
  readQuery(
    new URLSearchParams(writeQuery(newGame({ settings: { ...settings, opening: "free" } }))),
  );
  const isText = (value: unknown) => typeof value === "string";
  return (
    (setup === null || isText(setup)) &&
    nodes.length > 0 &&
    nodes.every(
      ({ parent = -1, action, comment = "", labels = [] }, index) =>
        (index === ROOT
          ? parent === -1
          : Number.isInteger(parent) && parent >= 0 && parent < index && isText(action)) &&
        isText(comment) &&
        labels.every(({ point, text }) => isText(point) && isText(text)),
    )
  );
}

/** Null if the entry is missing, damaged or from a later release. It is then left as it is. */
export function readBoard(id: string): SavedBoard | null {
  try {
    const text = readText(PREFIX + id) ?? "";
    const { version, time, tree, node } = JSON.parse(text);
    const dated = Number.isSafeInteger(time) && !Number.isNaN(new Date(time).getTime());
    if (version !== VERSION || !dated || !isSound(tree)) return null;
    return { id, time, text, tree, node: isNode(tree, node) ? node : ROOT };
  } catch {
    return null;
  }
}

export function isNode(tree: Tree, node: number): boolean {
  return Number.isInteger(node) && node >= 0 && node < tree.nodes.length;
}

/** The latest first. */
export function savedBoards(): SavedBoard[] {
  return keysUnder(PREFIX)
    .flatMap((key) => readBoard(key.slice(PREFIX.length)) ?? [])
    .sort((a, b) => b.time - a.time);
}

/**
 * Stores a board in place of `previous`. If another tab has changed that entry meanwhile, both are
 * kept. Null if the browser would not store it.
 */
export function saveBoard({ tree, node }: Spot, previous: SavedBoard | null): SavedBoard | null {
  const time = Date.now();
  const own = previous !== null && readText(PREFIX + previous.id) === previous.text;
  const id = own ? previous.id : time.toString(36) + Math.random().toString(36).slice(2, 8);
  const text = JSON.stringify({ version: VERSION, time, node, tree });
  return writeText(PREFIX + id, text) ? { id, time, text, tree, node } : null;
}

export function discardBoard({ id }: SavedBoard): void {
  writeText(PREFIX + id, null);
}
