import { useEffect, useEffectEvent } from "react";
import { formatDay, useToday } from "../../base/lib/day";
import { useTranslator } from "../../base/messages/messages";
import { dueDay } from "../../features/exercise/repetition";
import { afterPuttingOff, dueIds } from "../../features/puzzles/progress";
import { progressStore, useProgress } from "../../features/puzzles/storage";
import { Download, ModePage } from "./ModePage";
import { MODES } from "./modes";
import { nextDue, type Situation } from "./next";
import { RoundBoard } from "./RoundBoard";
import { useSeries } from "./useSeries";

async function pick(situation: Situation) {
  const puzzle = await nextDue(situation);
  const { progress, today } = situation;
  const unknown = puzzle ? [] : dueIds(progress, today);
  if (unknown.length > 0) progressStore.change((it) => afterPuttingOff(it, unknown, today));
  return puzzle;
}

/** The missed puzzles that are due, in every rule. */
export function Again() {
  const t = useTranslator();
  const progress = useProgress();
  const today = useToday();
  const series = useSeries(null, pick);
  const { round } = series;
  const count = dueIds(progress, today).length;
  // Midnight, another tab or an import may make some due after the last has been shown.
  const lookAgain = useEffectEvent(() => round === null && series.retry());
  useEffect(() => {
    if (count > 0) lookAgain();
  }, [count]);
  if (round === undefined) return <Download mode="again" {...series} />;

  if (round) {
    return (
      <RoundBoard
        mode="again"
        title={t(count > 0 ? "puzzles.again.left" : "puzzles.modes.again.name", { count })}
        round={round}
        loading={series.loading}
        next={{
          label: t(count > 0 ? "puzzles.next" : "puzzles.finish"),
          skip: t("puzzles.skip"),
          go: series.next,
        }}
      />
    );
  }

  const next = Math.min(
    ...Object.values(progress.missed)
      .map(dueDay)
      .filter((day) => day > today),
  );
  const date = () => formatDay(next, t.tag, { weekday: "long", day: "numeric", month: "long" });
  return (
    <ModePage mode="again" title={t("puzzles.again.none")} victory={series.index > 0}>
      <p className="text-balance">
        {t.sentences(
          t("puzzles.again.how"),
          next < Infinity && t("puzzles.again.nextOn", { date: date() }),
        )}
      </p>
      <a className="button" data-look="primary" href={MODES.training.address}>
        {t("puzzles.toTraining")}
      </a>
    </ModePage>
  );
}
