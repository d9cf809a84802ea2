import { useState } from "react";
import { type Day, formatDay, useToday } from "../../base/lib/day";
import { useTranslator } from "../../base/messages/messages";
import { Icon } from "../../base/ui/Icon";
import { afterDaily, streakOf } from "../../features/puzzles/progress";
import { progressStore, useProgress } from "../../features/puzzles/storage";
import { dailyPuzzle } from "./daily";
import { Download } from "./ModePage";
import { MODES } from "./modes";
import { RoundBoard } from "./RoundBoard";
import { useSeries } from "./useSeries";

/** At midnight it turns to the new day, but a puzzle that has been begun may be finished first. */
export function DailyPuzzle() {
  const today = useToday();
  const { days } = useProgress();
  const [begun, setBegun] = useState<Day | null>(null);
  const day = begun === today - 1 ? begun : today;
  const begin = () => days.includes(day) || setBegun(day);
  return (
    <div onClickCapture={begin} onKeyDownCapture={begin}>
      <PuzzleOfDay key={day} day={day} today={today} release={() => setBegun(null)} />
    </div>
  );
}

function PuzzleOfDay({ day, today, release }: { day: Day; today: Day; release: () => void }) {
  const t = useTranslator();
  const progress = useProgress();
  const series = useSeries(day, ({ collection }) => dailyPuzzle(collection, day));
  if (!series.round) return <Download mode="daily" {...series} />;

  const streak = streakOf(progress, today);
  const done = progress.days.includes(day);
  const finish = () => {
    progressStore.change((it) => afterDaily(it, day));
    if (day === today) release();
  };
  const next =
    day === today
      ? { label: t("puzzles.toTraining"), go: () => location.assign(MODES.training.address) }
      : { label: t("puzzles.daily.today"), skip: t("puzzles.daily.todayShort"), go: release };
  const label = t("puzzles.daily.streak", { streak });
  return (
    <RoundBoard
      mode="daily"
      title={t(day === today ? "puzzles.modes.daily.name" : "puzzles.daily.yesterday")}
      note={
        done ? t("puzzles.daily.done") : formatDay(day, t.tag, { day: "numeric", month: "short" })
      }
      round={series.round}
      loading={false}
      next={next}
      praise={t(day === today ? "puzzles.daily.praise" : "puzzles.daily.streak", {
        streak: streakOf(afterDaily(progress, day), today),
      })}
      onSolved={finish}
    >
      <p
        role="img"
        aria-label={label}
        title={label}
        className={`flex h-10 shrink-0 items-center gap-0.5 rounded-xl pr-2.5 pl-1.5 font-display font-extrabold ${done ? "bg-[#b84a14] text-white" : "bg-well text-soft"}`}
      >
        <Icon name="flame" className={`size-5 ${done ? "fill-gold text-gold" : ""}`} />
        {streak}
      </p>
    </RoundBoard>
  );
}
