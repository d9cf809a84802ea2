import type { Translator } from "../../base/messages/translator";
import { GRADES } from "./progress";

/** The name of a puzzle's difficulty. */
export function describeGrade(grade: number, t: Translator): string {
  const known = GRADES.find((each) => each === grade);
  return known ? t(`puzzles.grades.${known}`) : "";
}
