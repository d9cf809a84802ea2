import type { Outcome, Point, View } from "../../base/api/types";
import { offersOf, pointOf } from "./actions";
import type { GameTexts } from "./texts";
import { opposite } from "./view";

/** A headline and the reason for it. */
export function describeOutcome(outcome: Outcome, texts: GameTexts): [string, string] {
  const { winner, reason, stones, foul } = outcome;
  if (!winner) return [texts.draw, texts.reasons[reason]("")];
  const headline = texts.wins(texts.colors[winner]);
  if (foul?.foul) return [headline, texts.foulAt(foul.point, texts.fouls[foul.foul])];
  if (reason === "five" && stones.length > 5) return [headline, texts.longRow(stones.length)];
  return [headline, texts.reasons[reason](texts.colors[opposite(winner)])];
}

/** A point as it is, or the name of an action such as `resign:first`. */
export function describeAction(action: string, texts: GameTexts): string {
  const [word = "", argument] = action.split(":");
  if (word === "declare") return texts.declared(Number(argument));
  if (word === "offer") return texts.offered(offersOf(action).length);
  return pointOf(action) ?? texts.actions[word] ?? action;
}

/** The forbidden points, as `Board`'s notes for a screen reader. */
export function describeFouls(fouls: View["fouls"], texts: GameTexts): Record<Point, string> {
  return Object.fromEntries(
    fouls.map(({ point, kind }) => [point, texts.forbiddenNote(texts.fouls[kind])]),
  );
}
