/** The variations that a file gives for a problem. */

import type { Point } from "../../base/api/types";

export interface Script {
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

export function mainLineOf(script: Script): Point[] {
  const line: Point[] = [];
  for (let [node] = script.next; node; [node] = node.next) line.push(node.move);
  return line;
}
