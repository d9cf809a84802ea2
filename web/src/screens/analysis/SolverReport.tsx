import type { ReactNode } from "react";
import { describeError } from "../../base/api/describeError";
import type { Defence } from "../../base/api/types";
import { useTranslator } from "../../base/messages/messages";
import { Button } from "../../base/ui/Button";
import { Spinner } from "../../base/ui/Spinner";
import { useAnnounced } from "../../base/ui/useAnnounced";
import { thenToBoard } from "../../board/focus";
import { opposite } from "../../features/game/view";
import { Proven } from "../../features/study/CertaintyTags";
import { movesToWin } from "../../features/study/movesToWin";
import { useStudyTexts } from "../../features/study/texts";
import { LineRow } from "./LineRow";
import type { Analysis } from "./useAnalysis";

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
export function SolverReport({ analysis }: { analysis: Analysis }) {
  const t = useTranslator();
  const texts = useStudyTexts();
  const { solver, live } = analysis;
  const { request, solution, defences, error, searching, thinkLonger } = solver;
  const timeUp = { headline: t("study.timeUp"), detail: t("study.provesNothing"), undecided: true };

  const onWin = (): Report => {
    if (!request || !live || !solution) return { headline: t("study.searching") };
    if (solution.result === "unknown") return timeUp;
    const attacker = t(`game.colors.${request.attacker}`);
    if (solution.result === "none") {
      return { headline: t("study.noWin", { color: attacker }), detail: t("study.quieterWin") };
    }
    const defending = request.trying && live.turn !== request.attacker;
    return {
      headline: texts.winsIn(attacker, movesToWin(solution)),
      proven: true,
      detail: defending
        ? t("study.tryAny", { color: t(`game.colors.${live.turn}`) })
        : texts.method(solution),
      extra: (
        <div className="-ml-1.5 flex items-center gap-1 *:first:flex-1">
          <LineRow analysis={analysis} moves={solution.line} />
          {!defending && (
            <Button look="primary" className={SMALL} onClick={thenToBoard(solver.tryDefences)}>
              {t("study.tryDefence")}
            </Button>
          )}
        </div>
      ),
    };
  };

  const onDefences = (): Report => {
    if (!live || !defences) return { headline: t("study.searching") };
    const { threat, moves } = defences;
    const attacker = t(`game.colors.${opposite(live.turn)}`);
    if (threat.result === "unknown") return searching ? { headline: t("study.searching") } : timeUp;
    if (threat.result === "none") {
      return { headline: t("study.noDanger"), detail: t("study.noThreatBy", { color: attacker }) };
    }
    const those = (wanted: Defence["verdict"]) =>
      moves.filter(({ verdict }) => verdict === wanted).map(({ point }) => point);
    const [holds, unknown] = [those("holds"), those("unknown").length];
    return {
      headline: t("study.threatens", { color: attacker, count: movesToWin(threat) }),
      proven: true,
      detail: searching
        ? t("study.tryingAll")
        : texts.defences(holds, unknown, those("loses").length),
      undecided: !searching && unknown > 0,
      extra: (
        <div className="-ml-1.5">
          <LineRow analysis={analysis} moves={threat.line}>
            <span className="shrink-0 text-soft">{t("study.theThreat")}</span>
          </LineRow>
        </div>
      ),
    };
  };

  const report: Report = error
    ? { headline: describeError(error, t) }
    : request?.kind === "win"
      ? onWin()
      : onDefences();
  const { headline, proven, detail, extra, undecided } = report;
  useAnnounced(
    searching ? null : [proven && t("study.proven"), headline, detail].filter(Boolean).join(". "),
  );

  return (
    <section
      aria-label={t("study.solver")}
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
          {t("study.thinkLonger")}
        </Button>
      )}
    </section>
  );
}
