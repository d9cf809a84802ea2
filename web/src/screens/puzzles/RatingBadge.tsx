import { useTranslator } from "../../base/messages/messages";
import { useAnnounced } from "../../base/ui/useAnnounced";
import type { Rating } from "../../features/profile/rating";

export function RatingBadge({ rating, change }: { rating: Rating; change: number | null }) {
  const t = useTranslator();
  const value = Math.round(rating.value);
  const signed = change === null ? "" : `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
  const label = signed
    ? t("puzzles.ratingChanged", { rating: `${value}`, change: signed })
    : t("puzzles.rating", { rating: `${value}` });
  useAnnounced(signed && label);
  return (
    <p
      role="img"
      aria-label={label}
      title={label}
      className="grid h-10 min-w-14 shrink-0 content-center rounded-xl bg-felt px-2 text-center font-display tabular-nums ring-1 ring-edge"
    >
      <b className="font-extrabold text-base/none text-gold">{value}</b>
      {change === null ? (
        <span className="text-[#c3dfd2] text-[0.625rem]/3.5">{t("puzzles.ratingShort")}</span>
      ) : (
        <b
          className={`animate-[rise_0.3s_ease-out] text-xs/3.5 ${change < 0 ? "text-[#ffa595]" : "text-[#6fdcb0]"}`}
        >
          {signed}
        </b>
      )}
    </p>
  );
}
