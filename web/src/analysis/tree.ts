/** A record's tree as immutable data. A node is its index; a first child continues its line. */

import type { Point, RecordNode, RecordTree } from "../api/types";
import { offersOf } from "../game/actions";
import type { Game } from "../game/game";

export type Tree = RecordTree;

export const ROOT = 0;

const families = new WeakMap<RecordNode[], number[][]>();

export function childrenOf({ nodes }: Tree, node: number): readonly number[] {
  let children = families.get(nodes);
  if (!children) {
    children = nodes.map(() => []);
    for (const [index, { parent }] of nodes.entries()) children[parent ?? -1]?.push(index);
    families.set(nodes, children);
  }
  return children[node] ?? [];
}

function parentOf(tree: Tree, node: number): number {
  return tree.nodes[node]?.parent ?? ROOT;
}

/** The nodes after the root, up to `node`. */
export function pathTo(tree: Tree, node: number): number[] {
  const path = [];
  for (let at = node; at !== ROOT; at = parentOf(tree, at)) path.push(at);
  return path.reverse();
}

export function actionsTo(tree: Tree, node: number): string[] {
  return pathTo(tree, node).flatMap((at) => tree.nodes[at]?.action ?? []);
}

/** The last node of the line that continues from `node`. */
export function endOf(tree: Tree, node: number): number {
  for (let at = node; ; ) {
    const [next] = childrenOf(tree, at);
    if (next === undefined) return at;
    at = next;
  }
}

/** The start of the next or previous variation at the last fork on the way to `node`. */
export function siblingOf(tree: Tree, node: number, step: 1 | -1): number {
  const family = (at: number) => childrenOf(tree, parentOf(tree, at));
  const fork = pathTo(tree, node).findLast((at) => family(at).length > 1);
  if (fork === undefined) return node;
  return family(fork).at((family(fork).indexOf(fork) + step) % family(fork).length) ?? node;
}

export function isMainLine(tree: Tree, node: number): boolean {
  return pathTo(tree, node).every((at) => childrenOf(tree, parentOf(tree, at))[0] === at);
}

export function treeOf({ settings, setup, actions }: Pick<Game, "settings" | "setup" | "actions">) {
  const nodes = [{}, ...actions.map((action, parent) => ({ parent, action }))];
  return { settings, setup, nodes } as Tree;
}

/** A tree, and a node of it to go to. */
export interface Spot {
  tree: Tree;
  node: number;
}

/** Follows `move` if it is there already, and otherwise adds it as the last variation. */
export function withAction({ tree, node }: Spot, move: string): Spot {
  const action = offersOf(tree.nodes[node]?.action ?? "").includes(move) ? `pick:${move}` : move;
  const known = childrenOf(tree, node).find((child) => tree.nodes[child]?.action === action);
  if (known !== undefined) return { tree, node: known };
  const nodes = [...tree.nodes, { parent: node, action }];
  return { tree: { ...tree, nodes }, node: tree.nodes.length };
}

export function withComment({ tree, node }: Spot, comment: string): Spot {
  const nodes = tree.nodes.with(node, { ...tree.nodes[node], comment: comment || undefined });
  return { tree: { ...tree, nodes }, node };
}

/** Removes the node and all that follows it. */
export function pruned({ tree, node }: Spot): Spot {
  const parent = parentOf(tree, node);
  return regrown({ tree, node: parent }, (children) => children.filter((child) => child !== node));
}

/** Makes the way to the node the main line. */
export function promoted(spot: Spot): Spot {
  const path = new Set(pathTo(spot.tree, spot.node));
  return regrown(spot, (children) => children.toSorted((a, b) => +path.has(b) - +path.has(a)));
}

/** Copies a tree, with each node's children as `arrange` leaves them. */
function regrown(spot: Spot, arrange: (children: readonly number[]) => number[]): Spot {
  const { tree } = spot;
  const nodes: RecordNode[] = [];
  const pending: { old: number; parent?: number }[] = [{ old: ROOT }];
  let node = ROOT;
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (next.old === spot.node) node = nodes.length;
    const parent = nodes.push({ ...tree.nodes[next.old], parent: next.parent }) - 1;
    for (const old of arrange(childrenOf(tree, next.old)).reverse()) pending.push({ old, parent });
  }
  return { tree: { ...tree, nodes }, node };
}

/** Moves every stone and label. Comments are the person's own words, and stay as they are. */
export function turned({ tree, node }: Spot, turn: (point: Point) => Point): Spot {
  const turnAll = (text: string) => text.replace(/[a-v]\d+/g, turn);
  const nodes = tree.nodes.map(({ action, labels, ...rest }) => ({
    ...rest,
    action: action && turnAll(action),
    labels: labels?.map(({ point, text }) => ({ point: turn(point), text })),
  }));
  return { tree: { ...tree, setup: tree.setup && turnAll(tree.setup), nodes }, node };
}
