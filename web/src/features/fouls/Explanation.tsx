import { type ReactNode, useEffect, useRef } from "react";
import type { Flaw, Ruling } from "../../base/api/types";
import { useTranslator } from "../../base/messages/messages";
import { announce } from "../../base/ui/Announcer";
import { IconButton } from "../../base/ui/Button";
import { alongLine } from "../../board/geometry";
import { type Finding, findings, flawPoint, isFalse } from "./findings";
import { useFoulTexts } from "./texts";
import type { Inquiry } from "./useInquiry";

interface Props {
  inquiry: Inquiry;
  /** Stands beside the verdict, such as a button that plays a legal point. */
  action?: ReactNode;
  onClose: () => void;
  className?: string;
}

/** A ruling in words, to go with `RulingMarks` on the board. */
export function Explanation({ inquiry, action, onClose, className = "" }: Props) {
  const t = useTranslator();
  const texts = useFoulTexts();
  const card = useRef<HTMLElement>(null);
  const { trail } = inquiry;
  const ruling = trail.at(-1);

  // biome-ignore lint/correctness/useExhaustiveDependencies: each new ruling is read out once
  useEffect(() => {
    // biome-ignore lint/performance/useDomNodeTextContent: it keeps the paragraphs apart
    if (card.current) announce(card.current.innerText);
  }, [ruling]);
  if (!ruling) return null;

  // The button pressed is about to go, so the focus is moved to what stays.
  const keepingFocus = (act: () => void) => {
    card.current?.focus({ preventScroll: true });
    card.current?.scrollTo(0, 0);
    act();
  };
  const rows = findings(ruling);
  const tried = trail.slice(0, -1).map(({ point }) => point);
  const verdict = ruling.foul
    ? t("fouls.forbidden", { point: ruling.point, kind: t(`game.fouls.${ruling.foul}`) })
    : (ruling.five.length > 0 ? texts.wins : texts.legal)(ruling.point);

  return (
    <section
      ref={card}
      role="note"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls on a small screen
      tabIndex={0}
      aria-label={verdict}
      className={`card overflow-y-auto pr-1 pb-3 pl-3.5 text-[0.8125rem]/snug tall:text-sm ${className}`}
    >
      <div className="flex items-center gap-1 py-1">
        {tried.length > 0 && (
          <IconButton
            icon="left"
            label={t("fouls.back")}
            className="-ml-3"
            onClick={() => keepingFocus(inquiry.back)}
          />
        )}
        <p
          className={`flex-1 font-semibold text-base/tight ${ruling.foul ? "text-alert" : "text-accent"}`}
        >
          {verdict}
        </p>
        {tried.length === 0 && !ruling.foul && action}
        <IconButton icon="close" label={t("app.close")} onClick={onClose} />
      </div>
      <p className="pr-2 text-soft">
        {tried.length > 0 && texts.after(tried)}
        {t(`fouls.gist.${gist(ruling, rows)}`)}
      </p>
      <ul className="mt-2 grid gap-1.5 pr-2">
        {rows.map((row) => (
          <li key={row.key} className="flex gap-2">
            <span
              className={`mt-1 h-3 w-5 shrink-0 rounded-full border-2 ${isFalse(row) ? "border-dashed" : ""}`}
              style={{ borderColor: `var(--key-${row.tone})` }}
            />
            <p>
              <b className="font-semibold">{t(`fouls.shapes.${row.shape}`)}</b>{" "}
              {alongLine(row.stones).join(" ")}
              {t("fouls.stop")}
              {row.next.length > 0 &&
                (row.shape.endsWith("four") ? texts.fiveAt : texts.fourAt)(row.next)}
              {row.flaws.map((flaw) => (
                <FlawText
                  key={JSON.stringify(flaw)}
                  flaw={flaw}
                  onFollow={(ruling) => keepingFocus(() => inquiry.follow(ruling))}
                />
              ))}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}

function gist(ruling: Ruling, rows: Finding[]) {
  if (ruling.foul) return ruling.foul;
  if (ruling.five.length > 0) return "five";
  if (rows.some(isFalse)) return "false";
  // Legal with two real threes or fours: only a house rule allows that.
  if (ruling.threes.length > 1 || ruling.fours.length > 1) return "allowed";
  return rows.length > 0 ? "single" : "nothing";
}

function FlawText({ flaw, onFollow }: { flaw: Flaw; onFollow: (ruling: Ruling) => void }) {
  const t = useTranslator();
  const point = flawPoint(flaw);
  if (flaw.cause !== "foul") return t(`fouls.flaws.${flaw.cause}`, { point });
  const { ruling } = flaw;
  return (
    <>
      {ruling.foul && t("fouls.foulFlaw", { point, kind: t(`game.fouls.${ruling.foul}`) })}
      <button
        type="button"
        className="mr-1 rounded-lg bg-tint px-2 py-0.5 font-medium text-accent"
        onClick={() => onFollow(ruling)}
      >
        {t("fouls.follow", { point })}
      </button>
    </>
  );
}
