/** An opening protocol in words. All that they say of the rules comes from the referee's view. */

import type { Seat, Stage, View, Zone } from "../../base/api/types";
import type { Translator } from "../../base/messages/translator";
import { offersOf, pointOf } from "../game/actions";
import { colorOf, opposite } from "../game/view";

export type Step = Exclude<Stage, { step: "play" }>;

/** Who is at the screen. */
export interface Audience {
  names: Record<Seat, string>;
  /** The seats played from here: both on a shared device, none for a spectator. */
  seats: readonly Seat[];
}

export function headlineOf(view: View, step: Step, audience: Audience, t: Translator): string {
  const { names, seats } = audience;
  // Two people who share a device are addressed by name.
  const form = !seats.includes(step.seat) ? "aboutOther" : seats.length > 1 ? "toNamed" : "toYou";
  return t(`opening.steps.${step.step}.${form}`, {
    name: names[step.seat],
    color: view.turn,
    count: step.step === "offer" ? step.count : 0,
  });
}

/** What the player who must act needs to know. */
export function adviceOf(view: View, step: Step, t: Translator): string {
  switch (step.step) {
    case "place":
      return t.sentences(
        describeZone(step.zone, t),
        step.stones > 1 && t("opening.advice.moreStones", { count: step.stones - 1 }),
        !view.colors_settled && t("opening.advice.keepEven"),
      );
    case "choose":
      return t.sentences(
        t("opening.advice.movesNext", { color: view.turn }),
        step.declared ? t("opening.advice.mustOffer", { count: step.declared }) : null,
        step.may_add && t("opening.advice.orAdd"),
        step.may_offer ? t("opening.advice.orOffer", { count: step.may_offer }) : null,
      );
    default:
      return t(`opening.advice.${step.step}`);
  }
}

function describeZone(zone: Zone | null, t: Translator): string {
  if (!zone) return t("opening.advice.anywhere");
  const { side, from, outside } = zone;
  if (side === 1) return t("opening.advice.centre", { point: from });
  return t(outside ? "opening.advice.outside" : "opening.advice.inside", { side });
}

/** The latest choice. It stays for one more stone or offer, which its chooser often plays at once. */
export function newsOf(view: View, audience: Audience, t: Translator): string | null {
  const index = view.actions.findLastIndex((action) => /^(swap|keep|add|pick:.*)$/.test(action));
  const choice = view.actions[index];
  const since = view.actions.slice(index + 1).filter((it) => !it.startsWith("declare")).length;
  if (!choice || view.outcome || since > (choice === "add" ? 2 : 1)) return null;
  if (choice === "add") return since === 2 ? t("opening.news.handedBack") : null;
  const point = pointOf(choice);
  if (point) return t("opening.news.picked", { point });
  const kind = choice === "swap" ? "swap" : "keep";
  const [own, other] = audience.seats;
  return own && !other
    ? t(`opening.news.${kind}.toYou`, { color: colorOf(view, own) })
    : t(`opening.news.${kind}.aboutBlack`, { name: audience.names[view.black_seat] });
}

/** A suggested action, in the words of the button that takes it. */
export function hintOf(view: View, action: string, t: Translator): string {
  const held = colorOf(view, view.seat);
  const [word, number] = action.split(":");
  const hint = (move: string) => t("opening.hint", { move });
  if (word === "keep") return hint(t("opening.buttons.playAs", { color: held }));
  if (word === "swap") return hint(t("opening.buttons.playAs", { color: opposite(held) }));
  if (word === "add") return hint(t("opening.buttons.addTwo"));
  if (word === "declare") return hint(t("opening.buttons.declare", { count: Number(number) }));
  const offers = offersOf(action);
  if (offers.length === 0) return hint(pointOf(action) ?? action);
  return t("opening.hintToOffer", { count: offers.length, points: t.list(offers) });
}
