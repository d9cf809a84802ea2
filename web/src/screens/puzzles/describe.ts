import type { Point } from "../../base/api/types";
import type { GameTexts } from "../../features/game/texts";
import { opposite } from "../../features/game/view";
import type { AttemptState, Problem } from "./attempt";
import type { PuzzleTexts } from "./texts";

/** The hints in order: the stones to build on, the point, and the whole line. */
export const HINTS = { stones: 1, point: 2, line: 3 };

/** Where an attempt stands, as a headline and one sentence. */
export function describeAttempt(
  { attacker }: Problem,
  { phase, moves, plan, earlier, escape: defence, unblockable, blemish, failure }: AttemptState,
  { hint, clues }: { hint: number; clues: readonly Point[] | undefined },
  texts: PuzzleTexts,
  words: GameTexts,
): [string, string] {
  const defender = words.colors[opposite(attacker)];
  if (phase === "won")
    return blemish ? [texts.won, texts.wonWithHelp] : [texts.solved, texts.solvedNote];
  if (phase === "wrong")
    return [texts.wrong, defence ? texts.escapes(defender, defence) : texts.fizzles];
  if (phase === "undecided") return [texts.undecided, texts.undecidedNote];
  if (phase === "judging") return [texts.judging, ""];

  const reply = moves.at(-1);
  const slower = plan.length >= (earlier.at(-1)?.length ?? Infinity);
  const praise = slower ? texts.slower : texts.stillWinning;
  const headline = reply ? praise : texts.toWin(words.colors[attacker]);
  if (failure) return [headline, words.error(failure)];
  if (hint >= HINTS.line) return [headline, texts.lineIs(plan.join(" "))];
  if (hint === HINTS.point) return [headline, texts.pointIs(plan[0] ?? "")];
  if (clues) return [headline, texts.buildOn([...new Set(clues)])];
  if (unblockable) return [headline, texts.mayNotBlock(words.fouls[unblockable.kind])];
  const left = Math.ceil(plan.length / 2);
  return [headline, reply ? texts.defended(defender, reply, left) : texts.task(left)];
}
