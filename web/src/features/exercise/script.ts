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

/** What to show after `moves`. A reply comes at once, so the move before it has its say too. */
export function scriptAt(script: Script, moves: readonly Point[]): Script | undefined {
  if (moves.length === 0 || moves.length % 2 === 1) return scriptAfter(script, moves);
  const pair = [moves.slice(0, -1), moves].map((line) => scriptAfter(script, line)?.comment);
  return { comment: pair.filter(Boolean).join("\n"), next: [] };
}

export function mainLineOf(script: Script): Point[] {
  const line: Point[] = [];
  for (let [node] = script.next; node; [node] = node.next) line.push(node.move);
  return line;
}
