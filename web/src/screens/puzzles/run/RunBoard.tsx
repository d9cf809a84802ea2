import { useEffect, useMemo } from "react";
import type { Puzzle } from "../../../base/api/types";
import { today } from "../../../base/lib/day";
import { useStore } from "../../../base/lib/store";
import { useTranslator } from "../../../base/messages/messages";
import { IconButton } from "../../../base/ui/Button";
import { Spinner } from "../../../base/ui/Spinner";
import { StoneIcon } from "../../../base/ui/StoneIcon";
import { useAnnounced } from "../../../base/ui/useAnnounced";
import { chime } from "../../../board/chime";
import { focusBoard } from "../../../board/focus";
import { formatClock, lowTime, useCountdown } from "../../../features/clock/time";
import { ExerciseBoard } from "../../../features/exercise/ExerciseBoard";
import { afterResult } from "../../../features/puzzles/progress";
import { progressStore } from "../../../features/puzzles/storage";
import { exerciseOf } from "../puzzle";
import { LIVES, livesOf, RUN_MS, type Run, type RunState, scoreOf } from "./run";

const HEART = "M12 21C-5 9 6-2 12 7c6-9 17 2 0 14";

export function RunBoard({ run, puzzle }: { run: Run; puzzle: Puzzle }) {
  const t = useTranslator();
  const state = useStore(run);
  const exercise = useMemo(() => exerciseOf(puzzle), [puzzle]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each puzzle comes unasked
  useEffect(focusBoard, [puzzle]);

  /** Haste says little about strength, so the rating stays. A missed puzzle returns as any does. */
  const record = (clean: boolean) => {
    if (!run.report(clean)) return;
    const [day, score] = [today(), scoreOf(run.get())];
    progressStore.change((progress) => ({
      ...afterResult(progress, puzzle.id, clean, day),
      bestRun: Math.max(progress.bestRun, score),
    }));
  };

  const lives = livesOf(state);
  const livesLeft = t("puzzles.run.lives", { count: lives });
  useAnnounced(lives < LIVES && lives > 0 ? livesLeft : null);
  const top = (
    <div className="flex min-h-11 tall:min-h-12 items-center gap-2 pl-1.5">
      <StoneIcon color={exercise.player} className="size-6" />
      <div className="min-w-0 flex-1">
        <h1 className="font-bold text-sm/tight tall:text-base/tight">
          {t("puzzles.run.score", { score: scoreOf(state) })}
        </h1>
        <p className="text-soft text-xs/tight">
          {t(`game.rules.${puzzle.rule}`)} {state.phase === "loading" && <Spinner />}
        </p>
      </div>
      <svg role="img" aria-label={livesLeft} viewBox={`0 0 ${24 * LIVES} 24`} className="h-5">
        {[...Array(LIVES).keys()].map((life) => (
          <path
            key={life}
            d={HEART}
            transform={`translate(${24 * life})`}
            className={life < lives ? "fill-[#e0483a]" : "fill-edge"}
          />
        ))}
      </svg>
      <TimeLeft {...state} />
      <IconButton icon="flag" label={t("puzzles.run.end")} onClick={run.end} />
    </div>
  );
  return (
    <ExerciseBoard
      exercise={exercise}
      top={top}
      strict
      next={{ label: t(lives > 0 ? "puzzles.next" : "puzzles.finish"), go: run.next }}
      onResult={record}
    />
  );
}

function TimeLeft({ leftMs, since }: RunState) {
  const t = useTranslator();
  const left = useCountdown(leftMs, since);
  const isLow = left < lowTime(RUN_MS);
  useAnnounced(isLow ? t("puzzles.run.hurry") : null);
  useEffect(() => {
    if (isLow) chime("hurry");
  }, [isLow]);
  return (
    <p
      role="timer"
      className={`grid h-10 min-w-18 shrink-0 place-items-center rounded-xl px-2 font-display font-extrabold text-xl tabular-nums ring-1 ring-edge ${isLow ? "bg-[#ad2c1c] text-white" : "bg-felt text-gold"}`}
    >
      {formatClock(left)}
    </p>
  );
}
