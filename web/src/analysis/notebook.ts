import { type Ask, asRefusal, type Refused } from "../api/questions";
import { type Game, newGame, positionOf } from "../game/game";
import { BadLink, readQuery, writeQuery } from "../game/link";
import { Store } from "../lib/store";
import { isNode, readBoard, type SavedBoard, saveBoard, savedBoards } from "./boards";
import { forStudy } from "./place";
import {
  actionsTo,
  childrenOf,
  endOf,
  pathTo,
  pruned,
  ROOT,
  type Spot,
  type Tree,
  treeOf,
} from "./tree";

export type Trouble = BadLink | Refused | "unsaved";

export interface Page extends Spot {
  /** Where stepping forward leads: the end of the line last visited. */
  end: number;
  saved: SavedBoard | null;
  /** The board before a deletion, until the next change. */
  deleted: Spot | null;
  trouble: Trouble | null;
}

function pageOf(spot: Spot, saved: SavedBoard | null = null): Page {
  const { tree, node } = spot;
  return { tree, node, end: endOf(tree, node), saved, deleted: null, trouble: null };
}

/**
 * Holds the board being analysed, and keeps it saved. A linked or new board is stored only once it
 * is changed, and then beside the others. Null until the first address has been read.
 */
export class Notebook extends Store<Page | null> {
  readonly #ask: Ask;

  constructor(ask: Ask) {
    super(null);
    this.#ask = ask;
  }

  /** Opens what an address names: a board stored here, else its moves, else the latest board. */
  async visit(query: URLSearchParams, signal: AbortSignal): Promise<void> {
    const saved = readBoard(query.get("board") ?? "");
    if (saved) {
      const node = Number(query.get("node") ?? Number.NaN);
      return this.reopen(saved, isNode(saved.tree, node) ? node : saved.node);
    }
    if (query.size === 0) return this.set(this.#own());
    try {
      const { game, step } = readQuery(query);
      const settings = { ...game.settings, on_foul: "lose" } as const;
      const view = await this.#ask({ question: "view", ...positionOf(game), settings }, signal);
      signal.throwIfAborted();
      const node = Math.min(step ?? Infinity, view.actions.length);
      this.open({ tree: treeOf({ ...view, settings: game.settings }), node });
    } catch (error) {
      if (signal.aborted) return;
      this.set({ ...this.#own(), trouble: error instanceof BadLink ? error : asRefusal(error) });
    }
  }

  open(spot: Spot): void {
    this.set(pageOf(spot));
  }

  /**
   * Opens a tree that no address could bring back, and so stores it at once. It is shown at its
   * first fork or, if it is one game, at its end.
   */
  adopt(tree: Tree): void {
    const line = [ROOT, ...pathTo(tree, endOf(tree, ROOT))];
    const node = line.find((node) => childrenOf(tree, node).length !== 1) ?? ROOT;
    this.#keep({ tree, node }, null);
  }

  reopen(saved: SavedBoard, node = saved.node): void {
    this.set(pageOf({ tree: saved.tree, node }, saved));
  }

  goTo(node: number): void {
    const page = this.get();
    if (!page) return;
    const onLine = node === ROOT || pathTo(page.tree, page.end).includes(node);
    this.set({ ...page, node, end: onLine ? page.end : endOf(page.tree, node) });
  }

  edit(change: (spot: Spot) => Spot): void {
    const page = this.get();
    if (!page) return;
    const spot = change(page);
    if (spot.tree === page.tree) this.goTo(spot.node);
    else this.#keep(spot, page.saved);
  }

  prune(): void {
    const page = this.get();
    if (!page || page.node === ROOT) return;
    this.#keep(pruned(page), page.saved, { tree: page.tree, node: page.node });
  }

  restore(): void {
    const deleted = this.get()?.deleted;
    if (deleted) this.edit(() => deleted);
  }

  dismiss(): void {
    const page = this.get();
    if (page) this.set({ ...page, trouble: null });
  }

  #keep(spot: Spot, previous: SavedBoard | null, deleted: Spot | null = null): void {
    const saved = saveBoard(spot, previous);
    this.set({ ...pageOf(spot, saved ?? previous), deleted, trouble: saved ? null : "unsaved" });
  }

  #own(): Page {
    const open = this.get();
    if (open) return open;
    const [latest = null] = savedBoards();
    return pageOf(latest ?? { tree: treeOf(newGame()), node: ROOT }, latest);
  }
}

/** The stones up to `node`, as a game. */
export function gameTo(tree: Tree, node: number): Game {
  return forStudy({ ...tree, actions: actionsTo(tree, node) });
}

/** The line on the board, for anyone; this browser also finds the rest of its tree by it. */
export function addressOf({ tree, node, end, saved }: Page): string {
  const line = { ...gameTo(tree, end), settings: { ...tree.settings, opening: "free" as const } };
  const step = node === end ? null : gameTo(tree, node).actions.length;
  const own = saved?.tree === tree ? `&board=${saved.id}&node=${node}` : "";
  return `#/analysis?${writeQuery(line, step)}${own}`;
}
