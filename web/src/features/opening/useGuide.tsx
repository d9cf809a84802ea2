/**
 * Leads a player through an opening protocol, on any screen that has a board:
 *
 *     const guide = useGuide({ view, whole, size, names, seats, mayAct, act });
 *     <Board {...usualProps} {...guide.board}> <GuideMarks guide={guide} /> </Board>
 *     {guide.step ? <GuidePanel guide={guide} /> : usualStatus}
 *
 * `guide.news` outlives the protocol by a move, so the usual status should show it too.
 */

import type { ComponentProps } from "react";
import type { Point, View } from "../../base/api/types";
import { useTranslator } from "../../base/messages/messages";
import { announce } from "../../base/ui/Announcer";
import type { Board } from "../../board/Board";
import { offersOf, pointOf } from "../game/actions";
import { stoneAt } from "../game/view";
import { type Audience, adviceOf, headlineOf, hintOf, newsOf, type Step } from "./describe";
import { Shade } from "./Shade";
import { type Draft, NO_DRAFT, useDraft } from "./useDraft";
import { beyondZone, inZone } from "./zone";

export interface GuideOptions extends Audience {
  /** What is on the board, and the whole game; they differ while looking back. */
  view: View | null;
  whole: View | null;
  size: number;
  /** Whether an action would be taken now: not out of turn, nor while one is on its way. */
  mayAct: boolean;
  act: (action: string) => void;
  /** An action to suggest. */
  hint?: string | null;
}

export type Guide = ReturnType<typeof useGuide>;

export function useGuide(options: GuideOptions) {
  const { view, whole, size, mayAct, act, hint } = options;
  const t = useTranslator();
  const [kept, setDraft] = useDraft(whole && `${size} ${whole.stage.step} ${whole.actions}`);
  const draft = view === whole ? kept : NO_DRAFT;
  const change = (part: Partial<Draft>) => setDraft({ ...draft, error: null, ...part });

  const step = view && stepOf(view, draft.offering);
  const mine = step !== null && options.seats.includes(step.seat);
  const zone = step?.step === "place" ? step.zone : null;
  const offers = step?.step === "pick" ? step.offers : draft.marks;
  const twinsOf = (point: Point) =>
    view?.twins.find((set) => set.includes(point))?.filter((twin) => twin !== point) ?? [];
  const twins = draft.marks.flatMap(twinsOf);

  const showError = (error: string) => {
    change({ error });
    announce(error);
  };

  const toggle = (point: Point, count: number) => {
    if (draft.marks.includes(point)) {
      change({ marks: draft.marks.filter((mark) => mark !== point) });
      return announce(t("opening.unmarked", { point }));
    }
    const others = count === 1 ? [] : draft.marks;
    const twin = twinsOf(point).find((twin) => others.includes(twin));
    if (twin) return showError(t("opening.errors.symmetric", { point, twin }));
    if (others.length === count) return showError(t("opening.errors.enoughMarked"));
    change({ marks: [...others, point] });
    announce(t("opening.marked", { point, marked: others.length + 1, count }));
  };

  const select = (point: Point) => {
    change({ marks: [point] });
    announce(point);
  };

  /** A point was chosen for good. */
  const tap = (point: Point) => {
    if (!view || !step || !mayAct) return;
    if (step.step === "choose" || step.step === "declare")
      showError(t("opening.errors.useButtons"));
    else if (stoneAt(view, point)) showError(t("opening.errors.taken", { point }));
    else if (step.step === "offer") toggle(point, step.count);
    else if (step.step === "pick")
      offers.includes(point) ? select(point) : showError(t("opening.errors.notOffered", { point }));
    else if (zone && !inZone(zone, point)) showError(t("opening.errors.outsideZone", { point }));
    else act(point);
  };

  const beyond = zone ? beyondZone(zone, size) : [];
  const noted = (points: Point[], note: string) => points.map((point) => [point, note]);
  const board: Partial<ComponentProps<typeof Board>> = !step
    ? {}
    : {
        onPick: tap,
        beneath: zone && <Shade zone={zone} size={size} />,
        ghost: mayAct && (step.step === "place" || step.step === "offer") ? view?.turn : null,
        barred: [...beyond, ...offers, ...twins],
        notes: Object.fromEntries([
          ...noted(beyond, t("opening.pointNotes.outsideZone")),
          ...noted(twins, t("opening.pointNotes.symmetric")),
          ...noted(offers, t("opening.pointNotes.offered")),
        ]),
        // A mark is undone by another tap and confirmed by a button, so it needs no aim.
        ...(step.step !== "place" && { onAim: undefined }),
      };

  const news = view && newsOf(view, options, t);
  const remark = draft.error ?? (view && hint ? hintOf(view, hint, t) : null);
  const advice = view && step && mine ? adviceOf(view, step, t) : "";
  const detail = remark ?? advice;

  return {
    view,
    /** What is asked, or null outside a protocol. */
    step,
    /** Whether it is asked of someone at this screen. */
    mine,
    /** Whether the panel has a row of buttons, for which a phone must make room. */
    hasButtons: mine && step.step !== "place",
    headline: view && step ? headlineOf(view, step, options, t) : "",
    /** The latest choice, in a sentence. */
    news,
    /** What stands under the headline, besides the news. */
    detail,
    /** The news and the detail, to be announced. An error is left out: it was announced at once. */
    summary: t.sentences(news, !draft.error && detail) || null,
    /** Props that replace the board's own during a protocol. */
    board,
    tap,
    /** Whether the protocol lets the next stone go there. */
    allows: (point: Point) => !zone || inZone(zone, point),
    offers,
    twins,
    hinted: hint ? [pointOf(hint) ?? offersOf(hint)].flat() : [],
    draft,
    change,
    select,
    mayAct,
    act,
  };
}

function stepOf({ stage, outcome }: View, offering: boolean): Step | null {
  if (outcome || stage.step === "play") return null;
  if (offering && stage.step === "choose" && stage.may_offer)
    return { step: "offer", seat: stage.seat, count: stage.may_offer };
  return stage;
}
