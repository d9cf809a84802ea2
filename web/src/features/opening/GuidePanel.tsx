import type { ReactNode } from "react";
import type { Color } from "../../base/api/types";
import { useTranslator } from "../../base/messages/messages";
import { Button, IconButton } from "../../base/ui/Button";
import { StoneIcon } from "../../base/ui/StoneIcon";
import { thenToBoard } from "../../board/focus";
import { colorOf } from "../game/view";
import type { Guide } from "./useGuide";

interface Props {
  guide: Guide;
  /** Whether the screen is waiting for the referee. */
  busy?: boolean;
  /** Stands beside the headline. */
  badge?: ReactNode;
  className?: string;
}

/** Who must do what in the opening, and the buttons to do it. It replaces a screen's status. */
export function GuidePanel({ guide, busy = false, badge, className = "" }: Props) {
  const t = useTranslator();
  const { headline, detail, draft } = guide;
  const news = draft.error ? "" : (guide.news ?? "");
  // The two are joined first, because the language decides whether a space parts them.
  const afterNews = t.sentences(news, detail).slice(news.length);
  return (
    <section
      aria-label={t("opening.title")}
      aria-busy={busy}
      className={`flex min-h-14 wide:tall:min-h-20 shrink-0 flex-col justify-center gap-1 tall:gap-2 ${className}`}
    >
      <div className="px-3 wide:tall:px-4 tall:py-1">
        <h2 className="flex items-center gap-2 font-semibold text-lg/tight tracking-tight">
          <span className="min-w-0 wrap-anywhere">{headline}</span>
          {badge}
        </h2>
        <p className="wrap-anywhere text-[0.8125rem]/tight text-soft">
          {news && <b className="font-medium text-accent">{news}</b>}
          <span className={draft.error ? "text-alert" : undefined}>{afterNews}</span>
        </p>
      </div>
      {guide.hasButtons && (
        <div className="flex h-11 gap-1.5">
          {/* Each step gets new buttons, even if it is the same choice for the other player. */}
          <Answers key={guide.view?.actions.length} guide={guide} />
        </div>
      )}
    </section>
  );
}

function Answers({ guide }: { guide: Guide }) {
  const t = useTranslator();
  const { view, step, draft, change, act, mayAct } = guide;
  if (!view || !step) return null;
  const { marks, number } = draft;

  const confirm = (label: string, action: string, ready = true) => (
    <Button
      look="primary"
      className="flex-1 text-base"
      disabled={!mayAct || !ready}
      onClick={thenToBoard(() => act(action))}
    >
      {label}
    </Button>
  );
  const option = (label: ReactNode, onClick: () => void) => (
    <Button
      className="flex-auto shrink gap-1 bg-tint px-1.5 leading-none"
      disabled={!mayAct}
      onClick={thenToBoard(onClick)}
    >
      {label}
    </Button>
  );
  const arrow = (icon: "left" | "right", label: string, onClick: () => void, disabled = false) => (
    <IconButton look="plain" icon={icon} label={label} disabled={disabled} onClick={onClick} />
  );

  switch (step.step) {
    case "choose": {
      const take = (color: Color) =>
        option(
          <>
            <StoneIcon color={color} className="size-4.5" />
            {t("opening.buttons.playAs", { color })}
          </>,
          () => act(colorOf(view, step.seat) === color ? "keep" : "swap"),
        );
      return (
        <>
          {take("black")}
          {take("white")}
          {step.may_add && option(t("opening.buttons.addTwo"), () => act("add"))}
          {step.may_offer &&
            option(t("opening.buttons.offerInstead", { count: step.may_offer }), () =>
              change({ offering: true }),
            )}
        </>
      );
    }
    case "declare":
      return (
        <>
          {arrow(
            "left",
            t("opening.buttons.fewer"),
            () => change({ number: number - 1 }),
            number <= 1,
          )}
          <output className="w-8 self-center text-center font-semibold text-xl tabular-nums">
            {number}
          </output>
          {arrow(
            "right",
            t("opening.buttons.more"),
            () => change({ number: number + 1 }),
            number >= step.most,
          )}
          {confirm(t("opening.buttons.declare", { count: number }), `declare:${number}`)}
        </>
      );
    case "offer":
      return (
        <>
          {draft.offering && (
            <Button onClick={() => change({ offering: false, marks: [] })}>
              {t("opening.buttons.back")}
            </Button>
          )}
          <Button disabled={marks.length === 0} onClick={() => change({ marks: [] })}>
            {t("opening.buttons.clear")}
          </Button>
          {confirm(
            marks.length < step.count
              ? t("opening.buttons.markedSoFar", { marked: marks.length, count: step.count })
              : t("opening.buttons.offer", { count: step.count }),
            `offer:${marks.join("-")}`,
            marks.length === step.count,
          )}
        </>
      );
    case "pick": {
      const { offers } = step;
      const chosen = offers.length === 1 ? offers[0] : marks[0];
      const at = chosen ? offers.indexOf(chosen) : -1;
      const go = (index: number) => () => guide.select(offers.at(index % offers.length) ?? "");
      return (
        <>
          {arrow("left", t("opening.buttons.previousOffer"), go(Math.max(at, 0) - 1))}
          {arrow("right", t("opening.buttons.nextOffer"), go(at + 1))}
          {confirm(
            chosen ? t("opening.buttons.pickPoint", { point: chosen }) : t("opening.buttons.pick"),
            `pick:${chosen}`,
            chosen !== undefined,
          )}
        </>
      );
    }
    case "place":
      return null;
  }
}
