/** The variations that a file gives for a problem. */

import type { Point } from "../../base/api/types";

export interface Script {
  name?: string | undefined;
  comment: string;
  /** Those that the file holds to be right come first. */
  next: Variation[];
}

export interface Variation extends Script {
  move: Point;
  /** Whether the file gives this line as a failure. */
  fails: boolean;
}

/** Undefined if the moves leave the file's variations. */
export function scriptAfter(script: Script, moves: readonly Point[]): Script | undefined {
  return moves.reduce<Script | undefined>(
    (node, played) => node?.next.find(({ move }) => move === played),
    script,
  );
}

/** What the file says from the player's last move on, with the `refutation` that the board shows. */
export function scriptAt(
  script: Script,
  moves: readonly Point[],
  refutation: readonly Point[] = [],
) {
  if (moves.length === 0) return script;
  const line = [...moves, ...refutation];
  const own = moves.length - 1 + (moves.length % 2);
  const nodes = line.map((_, ply) => scriptAfter(script, line.slice(0, ply + 1))).slice(own - 1);
  const comment = nodes.flatMap((node) => node?.comment || []).join("\n");
  return { name: nodes.find((node) => node?.name)?.name, comment, next: [] };
}

export function mainLineOf(script: Script): Point[] {
  const line: Point[] = [];
  for (let [node] = script.next; node; [node] = node.next) line.push(node.move);
  return line;
}
