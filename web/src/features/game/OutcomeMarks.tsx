import type { Outcome } from "../../base/api/types";
import { WinningLine } from "../../board/marks";
import { RulingMarks } from "../fouls/RulingMarks";

/** A board layer: the winning line, or the rows that made the losing foul. */
export function OutcomeMarks({ outcome }: { outcome: Outcome }) {
  if (outcome.foul) return <RulingMarks trail={[outcome.foul]} played />;
  return <WinningLine stones={outcome.stones} />;
}
