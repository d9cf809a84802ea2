import { useTranslator } from "../../base/messages/messages";
import { Icon } from "../../base/ui/Icon";
import type { Profile } from "../../features/profile/profile";
import { RatingGraph } from "../../features/profile/RatingGraph";
import { isProvisional } from "../../features/profile/rating";

/** How many of the latest games the graph shows. */
const GRAPHED = 50;

export function RatingCard({ profile }: { profile: Profile }) {
  const t = useTranslator();
  const { rating } = profile;
  const results = [...profile.results.values()];
  const count = (score: number) => results.filter((result) => result.score === score).length;

  return (
    <section className="flex flex-col gap-3 rounded-2xl bg-felt p-4 text-[#fff8e8] shadow-card [--color-accent:var(--color-gold)] sm:p-5">
      <h2 className="flex items-center gap-2 font-bold text-lg">
        <Icon name="trophy" className="size-6 text-gold" />
        {t("profile.rating.title")}
      </h2>
      {rating ? (
        <>
          <p className="flex flex-wrap items-baseline gap-x-3">
            <b className="font-display font-extrabold text-5xl text-gold">
              {Math.round(rating.value)}
            </b>{" "}
            {isProvisional(rating) && (
              <span className="text-sm">{t("profile.rating.provisional")}</span>
            )}
          </p>
          <RatingGraph
            className="h-14 md:h-auto md:min-h-20 md:flex-1 md:basis-0"
            values={results.slice(-GRAPHED).map(({ after }) => after.value)}
          />
          <p className="font-medium text-sm">
            {t("profile.rating.record", { wins: count(1), draws: count(0.5), losses: count(0) })}
          </p>
        </>
      ) : (
        <>
          <p className="text-lg/snug">{t("profile.rating.none")}</p>
          <a className="button self-start bg-gold px-5 text-felt" href="#/play">
            {t("profile.rating.play")}
          </a>
        </>
      )}
      <details className="mt-auto text-sm">
        <summary className="cursor-pointer py-1 text-[#c3dfd2]">{t("profile.rating.how")}</summary>
        <p className="mt-1">{t("profile.rating.explanation")}</p>
      </details>
    </section>
  );
}
