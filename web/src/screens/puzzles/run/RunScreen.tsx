import { useEffect } from "react";
import { Store, useStore } from "../../../base/lib/store";
import { useTranslator } from "../../../base/messages/messages";
import { Button } from "../../../base/ui/Button";
import { progressStore, useProgress } from "../../../features/puzzles/storage";
import { Download, ModePage } from "../ModePage";
import { readSituation } from "../useSeries";
import { RunBoard } from "./RunBoard";
import { RunSummary } from "./RunSummary";
import { nextInRun, Run, scoreOf } from "./run";

/** It outlasts the screen, so that Back from one of its puzzles returns to its summary. */
const latest = new Store<{ run: Run; bestBefore: number } | null>(null);

function start(): void {
  const run = new Run(async (state) =>
    nextInRun(await readSituation(state.puzzles), scoreOf(state)),
  );
  latest.set({ run, bestBefore: progressStore.get().bestRun });
}

export function RunScreen() {
  const t = useTranslator();
  const { bestRun } = useProgress();
  const started = useStore(latest);
  // Leaving the screen ends the run.
  useEffect(() => () => latest.get()?.run.end(), []);
  if (started) return <StartedRun {...started} />;
  return (
    <ModePage mode="run" title={t("puzzles.modes.run.name")}>
      <p className="text-balance">{t("puzzles.run.rules")}</p>
      {bestRun > 0 && <p className="font-semibold">{t("puzzles.run.best", { best: bestRun })}</p>}
      <Button look="primary" className="min-h-12 px-8 text-base" onClick={start}>
        {t("puzzles.run.start")}
      </Button>
    </ModePage>
  );
}

function StartedRun({ run, bestBefore }: { run: Run; bestBefore: number }) {
  const state = useStore(run);
  const { phase, puzzles } = state;
  const puzzle = puzzles.at(-1);
  if (phase === "over") return <RunSummary state={state} bestBefore={bestBefore} onAgain={start} />;
  if (!puzzle || phase === "failed")
    return <Download mode="run" failed={phase === "failed"} retry={run.next} />;
  return <RunBoard run={run} puzzle={puzzle} />;
}
