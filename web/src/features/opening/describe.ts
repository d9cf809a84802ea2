/** An opening protocol in words. All that they say of the rules comes from the referee's view. */

import type { Seat, Stage, View } from "../../base/api/types";
import { offersOf, pointOf } from "../game/actions";
import type { GameTexts } from "../game/texts";
import { colorOf, opposite } from "../game/view";
import type { OpeningTexts } from "./texts";

export type Step = Exclude<Stage, { step: "play" }>;

/** Who is at the screen. */
export interface Audience {
  names: Record<Seat, string>;
  /** The seats played from here: both on a shared device, none for a spectator. */
  seats: readonly Seat[];
}

export interface Phrases {
  texts: OpeningTexts;
  words: GameTexts;
}

export function headlineOf(view: View, step: Step, audience: Audience, { texts }: Phrases): string {
  const [told, said] =
    step.step === "place"
      ? texts.place(view.turn)
      : step.step === "offer"
        ? texts.offer(step.count)
        : texts[step.step];
  const { names, seats } = audience;
  if (!seats.includes(step.seat)) return texts.said(names[step.seat], said);
  return seats.length > 1 ? texts.told(names[step.seat], told) : told;
}

/** What the player who must act needs to know. */
export function adviceOf(view: View, step: Step, { texts, words }: Phrases): string[] {
  switch (step.step) {
    case "place": {
      const more = step.stones > 1 ? [texts.more(step.stones - 1)] : [];
      return [texts.where(step.zone), ...more, ...(view.colors_settled ? [] : [texts.keepEven])];
    }
    case "choose":
      return [
        texts.next(words.colors[view.turn]),
        ...(step.declared ? [texts.mustOffer(step.declared)] : []),
        ...(step.may_add ? [texts.orAdd] : []),
        ...(step.may_offer ? [texts.orOffer(step.may_offer)] : []),
      ];
    case "declare":
      return [texts.declareHelp];
    case "offer":
      return [texts.offerHelp];
    case "pick":
      return [texts.pickHelp];
  }
}

/** The latest choice. It stays for one more stone or offer, which its chooser often plays at once. */
export function newsOf(view: View, audience: Audience, { texts, words }: Phrases): string | null {
  const index = view.actions.findLastIndex((action) => /^(swap|keep|add|pick:.*)$/.test(action));
  const choice = view.actions[index];
  const since = view.actions.slice(index + 1).filter((it) => !it.startsWith("declare")).length;
  if (!choice || view.outcome || since > (choice === "add" ? 2 : 1)) return null;
  if (choice === "add") return since === 2 ? texts.added : null;
  const point = pointOf(choice);
  if (point) return texts.picked(point);
  const [own, other] = audience.seats;
  const holder =
    own && !other
      ? texts.youPlay(words.colors[colorOf(view, own)])
      : texts.playsBlack(audience.names[view.black_seat]);
  return [choice === "swap" ? texts.swapped : texts.kept, holder].join(texts.gap);
}

/** A suggested action, in the words of the button that takes it. */
export function hintOf(view: View, action: string, { texts, words }: Phrases): string {
  const held = colorOf(view, view.seat);
  const [word, number] = action.split(":");
  if (word === "keep") return texts.playAs(words.colors[held]);
  if (word === "swap") return texts.playAs(words.colors[opposite(held)]);
  if (word === "add") return texts.add;
  if (word === "declare") return texts.declareButton(Number(number));
  const offers = offersOf(action);
  return pointOf(action) ?? `${texts.offerInstead(offers.length)} (${offers.join(", ")})`;
}
