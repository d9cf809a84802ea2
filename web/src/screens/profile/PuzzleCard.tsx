import { useToday } from "../../base/lib/day";
import { useTranslator } from "../../base/messages/messages";
import { Icon } from "../../base/ui/Icon";
import { streakOf } from "../../features/puzzles/progress";
import { useProgress } from "../../features/puzzles/storage";

export function PuzzleCard() {
  const t = useTranslator();
  const progress = useProgress();
  const today = useToday();
  const { rating, solved, bestRun } = progress;
  const figures = [
    { name: "rating", icon: "graph", mode: "", value: rating ? Math.round(rating.value) : "–" },
    { name: "solved", icon: "puzzle", mode: "", value: solved.length },
    { name: "streak", icon: "flame", mode: "/daily", value: streakOf(progress, today) },
    { name: "bestRun", icon: "bolt", mode: "/run", value: bestRun },
  ] as const;
  return (
    <section className="card p-4 sm:p-5 md:col-span-2">
      <h2 className="mb-3 font-bold text-lg">{t("app.screens.puzzles")}</h2>
      <div className="grid grid-cols-2 gap-2 md:grid-cols-4">
        {figures.map(({ name, icon, mode, value }) => (
          <a
            key={name}
            href={`#/puzzles${mode}`}
            className="rounded-xl bg-well px-3 py-2 hover:brightness-95"
          >
            <b className="flex items-center gap-1.5 font-display font-extrabold text-2xl">
              <Icon name={icon} className="size-5 text-accent" />
              {value}
            </b>{" "}
            <span className="text-[0.8125rem] text-soft">{t(`profile.puzzles.${name}`)}</span>
          </a>
        ))}
      </div>
    </section>
  );
}
