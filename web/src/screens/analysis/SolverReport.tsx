import type { ReactNode } from "react";
import type { Defence } from "../../base/api/types";
import { Button } from "../../base/ui/Button";
import { Spinner } from "../../base/ui/Spinner";
import { thenToBoard } from "../../board/focus";
import { useGameTexts } from "../../features/game/texts";
import { opposite } from "../../features/game/view";
import { movesToWin } from "../../features/study/figures";
import { Proven, useAnnounced } from "../../features/study/parts";
import { useStudyTexts } from "../../features/study/texts";
import { LineRow } from "./LineRow";
import type { Bench } from "./useBench";

const SMALL = "min-h-7 tall:min-h-9 rounded-lg px-2.5";

interface Report {
  headline: string;
  proven?: boolean;
  detail?: string;
  extra?: ReactNode;
  /** Whether more time might say more. */
  undecided?: boolean;
}

/** The answer to "Find a forced win" or "Which moves defend?". */
export function SolverReport({ bench }: { bench: Bench }) {
  const texts = useStudyTexts();
  const words = useGameTexts();
  const { solver, live } = bench;
  const { quest, solution, defences, refusal, searching, thinkLonger } = solver;
  const timeUp = { headline: texts.timeUp, detail: texts.provesNothing, undecided: true };

  const onWin = (): Report => {
    if (!quest || !live || !solution) return { headline: texts.searching };
    if (solution.result === "unknown") return timeUp;
    const attacker = words.colors[quest.attacker];
    if (solution.result === "none") {
      return { headline: texts.noWin(attacker), detail: texts.quieterWin };
    }
    const defending = quest.trying && live.turn !== quest.attacker;
    return {
      headline: texts.winsIn(attacker, movesToWin(solution)),
      proven: true,
      detail: defending ? texts.tryAny(words.colors[live.turn]) : texts.method(solution),
      extra: (
        <div className="-ml-1.5 flex items-center gap-1 *:first:flex-1">
          <LineRow bench={bench} moves={solution.line} />
          {!defending && (
            <Button look="primary" className={SMALL} onClick={thenToBoard(solver.tryDefences)}>
              {texts.tryDefence}
            </Button>
          )}
        </div>
      ),
    };
  };

  const onDefences = (): Report => {
    if (!live || !defences) return { headline: texts.searching };
    const { threat, moves } = defences;
    const attacker = words.colors[opposite(live.turn)];
    if (threat.result === "unknown") return searching ? { headline: texts.searching } : timeUp;
    if (threat.result === "none") {
      return { headline: texts.noDanger, detail: texts.noThreatBy(attacker) };
    }
    const those = (wanted: Defence["verdict"]) =>
      moves.filter(({ verdict }) => verdict === wanted).map(({ point }) => point);
    const [holds, unknown] = [those("holds"), those("unknown").length];
    return {
      headline: texts.threatens(attacker, movesToWin(threat)),
      proven: true,
      detail: searching ? texts.tryingAll : texts.defences(holds, unknown, those("loses").length),
      undecided: !searching && unknown > 0,
      extra: (
        <div className="-ml-1.5">
          <LineRow bench={bench} moves={threat.line}>
            <span className="shrink-0 text-soft">{texts.theThreat}</span>
          </LineRow>
        </div>
      ),
    };
  };

  const report: Report = refusal
    ? { headline: words.refusal(refusal) }
    : quest?.kind === "win"
      ? onWin()
      : onDefences();
  const { headline, proven, detail, extra, undecided } = report;
  useAnnounced(
    searching ? null : [proven && texts.proven, headline, detail].filter(Boolean).join(". "),
  );

  return (
    <section
      aria-label={texts.solver}
      aria-busy={searching}
      className="grid grid-cols-1 gap-0.5 tall:gap-1 px-1.5 tall:py-1"
    >
      <h2 className="flex items-center gap-1.5 font-semibold text-sm tall:text-base">
        {proven && <Proven />} {headline} {searching && <Spinner />}
      </h2>
      {detail && <p className="text-[0.8125rem]/tight text-soft">{detail}</p>}
      {extra}
      {undecided && thinkLonger && (
        <Button className={`${SMALL} justify-self-start`} onClick={thinkLonger}>
          {texts.thinkLonger}
        </Button>
      )}
    </section>
  );
}
