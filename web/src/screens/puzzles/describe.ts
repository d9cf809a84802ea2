import { describeError } from "../../base/api/describeError";
import type { Point } from "../../base/api/types";
import type { Translator } from "../../base/messages/translator";
import { opposite } from "../../features/game/view";
import type { AttemptState, Problem } from "./attempt";
import { GRADES } from "./progress";

/** The hints in order: the stones to build on, the point, and the whole line. */
export const HINTS = { stones: 1, point: 2, line: 3 };

/** Where an attempt stands, as a headline and one sentence. */
export function describeAttempt(
  { attacker }: Problem,
  { phase, moves, plan, earlier, escape: defence, unblockable, spoiledBy, error }: AttemptState,
  { hint, clues }: { hint: number; clues: readonly Point[] | undefined },
  t: Translator,
): [string, string] {
  const defender = opposite(attacker);
  if (phase === "won")
    return spoiledBy
      ? [t("puzzles.won"), t("puzzles.wonWithHelp")]
      : [t("puzzles.solved"), t("puzzles.solvedNote")];
  if (phase === "wrong") {
    const note = defence
      ? t("puzzles.wrongNoteWithDefence", { color: defender, point: defence })
      : t("puzzles.wrongNote");
    return [t("puzzles.wrong"), note];
  }
  if (phase === "undecided") return [t("puzzles.undecided"), t("puzzles.undecidedNote")];
  if (phase === "judging") return [t("puzzles.judging"), ""];

  const reply = moves.at(-1);
  const slower = plan.length >= (earlier.at(-1)?.length ?? Infinity);
  const praise = t(slower ? "puzzles.slower" : "puzzles.stillWinning");
  const headline = reply ? praise : t("puzzles.toWin", { color: attacker });
  if (error) return [headline, describeError(error, t)];
  if (hint >= HINTS.line) return [headline, t("puzzles.hints.line", { line: plan.join(" ") })];
  if (hint === HINTS.point) return [headline, t("puzzles.hints.point", { point: plan[0] ?? "" })];
  if (clues) return [headline, t("puzzles.hints.stones", { points: t.list([...new Set(clues)]) })];
  if (unblockable)
    return [headline, t("puzzles.mayNotBlock", { kind: t(`game.fouls.${unblockable.kind}`) })];
  const count = Math.ceil(plan.length / 2);
  if (!reply) return [headline, t("puzzles.task", { count })];
  const defended = t("puzzles.defended", { color: defender, point: reply });
  return [headline, t.sentences(defended, t("puzzles.movesLeft", { count }))];
}

/** The name of a puzzle's difficulty. */
export function describeGrade(grade: number, t: Translator): string {
  const known = GRADES.find((each) => each === grade);
  return known ? t(`puzzles.grades.${known}`) : "";
}
