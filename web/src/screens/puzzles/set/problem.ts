/** One game of a file as a problem: its position, its variations, and what the solver makes of it. */

import type { Ask } from "../../../base/api/questions";
import type { OpenedRecord, RecordNode, Rule, View } from "../../../base/api/types";
import { defencesIn } from "../../../features/exercise/defences";
import type { Exercise } from "../../../features/exercise/exercise";
import { mainLineOf, type Script, type Variation } from "../../../features/exercise/script";
import { movesOf, pointOf } from "../../../features/game/actions";
import { stoneAt } from "../../../features/game/view";

const PROVING_MS = 5000;
/** More first moves than this are an opening book's, and would take long to prove. */
const MOVES_TRIED = 6;

/** "Wrong" and "failure", in English, in both scripts of Chinese, and in Japanese. */
const FAILURE =
  /^\P{L}*((wrong|incorrect|failure)\b|\u9519\u8bef|\u932f\u8aa4|\u5931[\u8d25\u6557])/iu;

export interface Problem extends Pick<Exercise, "settings" | "position"> {
  script: Script;
}

/** With set-up stones it is the root. Without, it is the first comment or fork, or else the end. */
function startOf({ setup, nodes }: OpenedRecord["tree"]) {
  const children = nodes.map((): number[] => []);
  for (const [index, { parent }] of nodes.entries())
    if (parent !== undefined) children[parent]?.push(index);
  const path = [0];
  for (let next = children[0]; !setup && next?.length === 1; next = children[next[0] ?? 0]) {
    path.push(...next);
    if (nodes[next[0] ?? 0]?.comment) break;
  }
  return path;
}

/**
 * SGF marks a bad move with `BM`. Authors also begin a failure's comment or name with a word for
 * it, or put "RIGHT" at the end of every line that is right.
 */
function scriptFrom(nodes: RecordNode[], start: number): Script {
  const isRight = ({ comment = "" }: RecordNode) => /\bRIGHT\b/.test(comment);
  const [plies, right] = [new Map([[start, 0]]), new Set<number>()];
  for (const [index, node] of nodes.entries()) {
    const { parent = -1, action = "" } = node;
    const before = plies.get(parent);
    if (before === undefined || pointOf(action) !== action) continue;
    plies.set(index, before + 1);
    if (right.has(parent) || isRight(node)) right.add(index);
  }

  // Children come after their parents, so going backwards needs no recursion.
  const below = nodes.map((): Variation[] => []);
  const rightFirst = (index: number) =>
    (below[index] ?? []).reverse().sort((a, b) => Number(a.fails) - Number(b.fails));
  for (const [index, ply] of [...plies].slice(1).reverse()) {
    const { parent = 0, action: move = "", comment = "", properties } = nodes[index] ?? {};
    const next = rightFirst(index);
    const name = properties?.N?.at(-1);
    const isCalledWrong = [comment, name ?? ""].some((text) => FAILURE.test(text));
    const isMarked = isCalledWrong || (ply % 2 === 1 && !!properties?.BM);
    const endsBadly = next[0]?.fails ?? (right.size > 0 && !right.has(index));
    below[parent]?.push({ move, name, comment, next, fails: isMarked || endsBadly });
  }
  return { comment: "", next: rightFirst(start) };
}

/** `rule` stands in where the file gives none. */
export function problemOf({ tree, states_rule }: OpenedRecord, rule: Rule | null): Problem {
  const { settings, setup, nodes, info } = tree;
  const path = startOf(tree);
  const start = path.at(-1) ?? 0;
  const moves = movesOf(path.flatMap((index) => nodes[index]?.action ?? []));
  const comments = [...new Set([0, start])].flatMap((index) => nodes[index]?.comment ?? []);
  const name = nodes[start]?.properties?.N?.at(-1) ?? info?.title;
  return {
    settings: {
      ...settings,
      rule: states_rule ? settings.rule : (rule ?? settings.rule),
      opening: "free",
      on_foul: "refuse",
    },
    position: [setup ?? [], moves].flat().join(" "),
    script: { ...scriptFrom(nodes, start), name, comment: comments.join("\n").trim() },
  };
}

/** Null if the problem has neither a proof nor a line to follow. */
export async function exerciseFrom(
  { settings, position, script: whole }: Problem,
  view: View,
  ask: Ask,
  signal: AbortSignal,
): Promise<Exercise | null> {
  const isLegal = ({ move }: Variation) =>
    !stoneAt(view, move) && !view.fouls.some(({ point }) => point === move);
  const script = { ...whole, next: whole.next.filter(isLegal) };
  const given = script.next.flatMap(({ move, fails }) => (fails ? [] : move));
  const tried = given.slice(0, MOVES_TRIED);
  const common = { settings, position, script, player: view.turn };
  const asked = { settings, position, ms: PROVING_MS };

  // The file's own move comes first, so that hints agree with its comments.
  for (const move of given.slice(0, 1)) {
    const result = await ask({ question: "attempt", ...asked, goal: "win", move }, signal);
    const wins = result.verdict === "solved" || result.verdict === "continue";
    if (wins) return { ...common, goal: "win", answers: [move], line: [move, ...result.line] };
  }
  const win = await ask({ question: "solve", ...asked }, signal);
  if (win.result === "win")
    return { ...common, goal: "win", answers: win.line.slice(0, 1), line: win.line };

  const answers = await defencesIn({ settings, position }, view.turn, tried, ask, signal);
  const holding = given.filter((move) => answers?.includes(move));
  if (answers && (given.length === 0 || holding.length > 0))
    return { ...common, goal: "defend", answers: [...new Set([...holding, ...answers])] };
  if (given.length === 0) return null;
  return { ...common, goal: "follow", answers: given, line: mainLineOf(script) };
}
