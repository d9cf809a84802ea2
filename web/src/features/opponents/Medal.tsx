import { useTranslator } from "../../base/messages/messages";
import type { Mark } from "../profile/results";

const LOOKS = {
  beaten: {
    disc: "#1d6654",
    ink: "#fff",
    path: "m4.4 10.4 1.5-1.5 2.6 2.6 5.4-5.4 1.5 1.5-6.9 6.9z",
  },
  unaided: {
    disc: "#ffc933",
    ink: "#6b4100",
    path: "m10 3.6 1.9 4 4.3.6-3.1 3 .8 4.3L10 13.4l-3.9 2.1.8-4.3-3.1-3 4.3-.6z",
  },
};

/** A tick for an opponent who has been beaten, and a star if it was without help. */
export function Medal({ mark, className }: { mark: Mark; className: string }) {
  const t = useTranslator();
  if (mark === "none") return null;
  const { disc, ink, path } = LOOKS[mark];
  return (
    <svg viewBox="0 0 20 20" role="img" className={`rounded-full ring-2 ring-card ${className}`}>
      <title>{t(`opponents.marks.${mark}`)}</title>
      <circle cx="10" cy="10" r="10" fill={disc} />
      <path d={path} fill={ink} />
    </svg>
  );
}

/** Says how to earn the star, since the coach is on by default and so rules it out. */
export function StarAdvice({ className }: { className: string }) {
  const t = useTranslator();
  return (
    <p className={`flex items-center gap-2 text-[0.8125rem]/tight text-soft ${className}`}>
      <span aria-hidden="true" className="shrink-0">
        <Medal mark="unaided" className="size-4" />
      </span>
      {t("opponents.forAStar")}
    </p>
  );
}
