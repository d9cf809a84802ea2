/** The words for a pattern, for someone who has never heard of it. */

import type { Color, MoveEffects, Pattern } from "../../base/api/types";
import type { Translator } from "../../base/messages/translator";

/** Its name, to go into a sentence: "an open three". */
export function namePattern({ kind }: Pick<Pattern, "kind">, t: Translator): string {
  return t(`coach.patterns.${kind}.name`);
}

/** What a pattern of this kind is and why it matters, and the shape in which a sequence ends. */
export function explainPattern(
  { kind, finish }: Pick<Pattern, "kind"> & Partial<Pattern>,
  t: Translator,
): string {
  const ending = finish && finish !== kind && { pattern: namePattern({ kind: finish }, t) };
  return t.sentences(t(`coach.patterns.${kind}.meaning`), ending && t("coach.endsIn", ending));
}

/** Whether it is on the board already, and not some moves away. */
export function isStanding({ moves }: Pattern): boolean {
  return moves.length === 0;
}

/** "White has an open three", or "White threatens a four-three". */
export function describeThreat(pattern: Pattern, t: Translator): string {
  const values = { color: pattern.color, pattern: namePattern(pattern, t) };
  return t(isStanding(pattern) ? "coach.has" : "coach.threatens", values);
}

/** What a move of `color` blocks and makes, as a sentence. */
export function describeEffects(effects: MoveEffects, color: Color, t: Translator): string {
  const [blocked, made] = [effects.blocks.find(isStanding), effects.makes];
  const move = { color, point: effects.point };
  const [blocks, makes] = [blocked && namePattern(blocked, t), made && namePattern(made, t)];
  if (blocks && makes) return t("coach.move.blocksAndMakes", { ...move, blocks, makes });
  if (makes) return t("coach.move.makes", { ...move, makes });
  return blocks ? t("coach.move.blocks", { ...move, blocks }) : t("coach.move.plays", move);
}
