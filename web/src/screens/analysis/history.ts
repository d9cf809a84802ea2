/** The edits of one board, to undo and redo. */

import type { Cursor } from "./tree";

/** Each version of a tree holds a list of its nodes, so a very large book remembers fewer edits. */
const MOST_NODES = 5_000_000;
const FEWEST_EDITS = 10;

interface Edit {
  before: Cursor;
  after: Cursor;
  /** Edits in a row that share it are undone as one, such as the letters of a comment. */
  group: string | undefined;
}

export interface History {
  /** In both, the last is the next to be undone or redone. */
  done: Edit[];
  undone: Edit[];
}

export const NO_HISTORY: History = { done: [], undone: [] };

export function withEdit({ done, undone }: History, edit: Edit): History {
  const last = done.at(-1);
  const joins = last && edit.group !== undefined && edit.group === last.group && !undone.length;
  const edits = joins ? done.with(-1, { ...last, after: edit.after }) : [...done, edit];
  let nodes = 0;
  const forgotten = edits.findLastIndex(({ before }, index) => {
    nodes += before.tree.nodes.length;
    return nodes > MOST_NODES && edits.length - index > FEWEST_EDITS;
  });
  return { done: edits.slice(forgotten + 1), undone: [] };
}

export function undone({ done, undone }: History): [Cursor, History] | undefined {
  const edit = done.at(-1);
  return edit && [edit.before, { done: done.slice(0, -1), undone: [...undone, edit] }];
}

export function redone({ done, undone }: History): [Cursor, History] | undefined {
  const edit = undone.at(-1);
  return edit && [edit.after, { done: [...done, edit], undone: undone.slice(0, -1) }];
}
