import { useEffect, useState } from "react";
import { describeError } from "../../base/api/describeError";
import type { ReviewedMove, Seat, View } from "../../base/api/types";
import { useAnswer } from "../../base/api/useAnswer";
import { useShortcuts } from "../../base/lib/useShortcuts";
import { useStateFor } from "../../base/lib/useStateFor";
import { useTranslator } from "../../base/messages/messages";
import { showAddress } from "../../base/route";
import { Button } from "../../base/ui/Button";
import { Icon } from "../../base/ui/Icon";
import { Spinner } from "../../base/ui/Spinner";
import { useAnnounced } from "../../base/ui/useAnnounced";
import { BoardLayout } from "../../board/BoardLayout";
import { Cross } from "../../board/marks";
import { movesOf, pointOf } from "../../features/game/actions";
import { type Game, positionOf } from "../../features/game/game";
import { linkTo } from "../../features/game/link";
import { PlayerNames } from "../../features/game/PlayerNames";
import { opposite } from "../../features/game/view";
import { Offers } from "../../features/opening/GuideMarks";
import { playOn } from "../../features/study/playOn";
import { Stepper } from "../../features/study/Stepper";
import { CornerMark, type Preview, StudyBoard } from "../../features/study/StudyBoard";
import { useSearch } from "../../features/study/useSearch";
import { Graph } from "./Graph";
import { linkToReview, questionFor, seatToRetry } from "./game";
import { MoveNote } from "./MoveNote";
import { markedMoves, reportOf, SIGNS } from "./report";
import { Summary } from "./Summary";

/** Further on, an estimated line says little and hides much. */
const ESTIMATE_MOVES = 5;

function previewOf({ color, judgement }: ReviewedMove, played: boolean): Preview | null {
  if (!judgement) return null;
  const [win, first] = played ? [judgement.allowed, opposite(color)] : [judgement.missed, color];
  if (win) return { moves: win.line, first, proves: first, foul: win.foul };
  return played ? null : { moves: judgement.better.slice(0, ESTIMATE_MOVES), first };
}

interface Props {
  game: Game;
  /** The referee's view of the whole game. */
  whole: View;
  firstStep: number | null;
  /** The seat that the person held, if the link names it. */
  seat: Seat | null;
  onOpen: () => void;
}

export function GameReview({ game, whole, firstStep, seat, onOpen }: Props) {
  const t = useTranslator();
  const [attempt, setAttempt] = useState(0);
  const { progress, answer, error } = useSearch(questionFor(game, whole), attempt);
  const report = reportOf(progress, answer);
  const { decisive, status } = report;
  const running = status === "running" && !error;
  const end = game.actions.length;

  // Until the person chooses a move, the review leads: to the move that lost, once it is known.
  const [chosen, choose] = useState(firstStep);
  const step = Math.min(end, chosen ?? (decisive === null ? end : decisive + 1));
  const move = report.moves.find(({ index }) => index + 1 === step);
  const judgement = move?.judgement;
  const defeat = move?.index === decisive ? report.defeat : null;
  const [played, setPlayed] = useStateFor(step, false);
  const [summaryShown, showSummary] = useState(false);
  const before = judgement && !played;
  const { answer: view, latest } = useAnswer({
    question: "view",
    ...positionOf(game, before ? step - 1 : step),
  });

  const address = linkToReview(game, chosen === null ? null : step, seat);
  useEffect(() => showAddress(address), [address]);

  const marks = markedMoves(report).map(({ index }) => index + 1);
  useShortcuts({
    ArrowUp: () => choose(marks.findLast((at) => at < step) ?? step),
    ArrowDown: () => choose(marks.find((at) => at > step) ?? step),
  });
  useAnnounced(status === "finished" ? t("review.finished", { count: marks.length }) : null);

  // A marked move is tried again from before it.
  const marked = judgement || defeat ? move : undefined;
  const canTryAgain = marked || (view && !view.outcome);
  const tryAgain = () =>
    playOn(game, marked?.index ?? step, seat ?? seatToRetry(game, whole, report, marked, view));

  const preview = view && move ? previewOf(move, played) : null;
  const point = view && move && pointOf(move.move);
  const card = "card min-h-0 flex-1 overflow-y-auto";
  const folded = "hidden wide:tall:block";

  return (
    <BoardLayout
      top={
        <>
          <PlayerNames heading={game.heading} blackSeat={(latest ?? whole).black_seat} />
          <Graph report={report} step={step} end={end} onStep={choose} />
        </>
      }
      board={
        <StudyBoard size={game.settings.size} view={latest} preview={preview}>
          {latest?.stage.step === "pick" && <Offers points={latest.stage.offers} />}
          {point && before && !preview?.moves.includes(point) && (
            <Cross name="played" point={point} tone="red" />
          )}
          {point && judgement && (
            <CornerMark name="mistake" point={point} {...SIGNS[judgement.code]} />
          )}
        </StudyBoard>
      }
    >
      <h1 className="sr-only top-0">{t("review.title")}</h1>
      <div
        className={`${card} px-2.5 py-2 tall:p-3.5 wide:tall:min-h-44 wide:tall:flex-none wide:tall:grid ${summaryShown ? "hidden" : ""}`}
      >
        <MoveNote
          game={game}
          whole={whole}
          step={step}
          move={move}
          defeat={defeat}
          played={played}
          onPlayed={setPlayed}
          onTryAgain={canTryAgain ? tryAgain : null}
        />
      </div>
      <section
        aria-label={t("review.summary")}
        aria-busy={running}
        className={`${card} p-1 tall:p-2 ${summaryShown ? "" : folded}`}
      >
        <div className="flex min-h-full flex-col gap-1">
          <Summary
            report={report}
            step={step}
            onStep={(step) => {
              choose(step);
              showSummary(false);
            }}
          />
          <div className="mt-auto flex gap-1.5 p-1 *:min-h-8 tall:*:min-h-10 *:flex-1">
            <a className="button" href={linkTo(game, step, "analysis")}>
              {t("review.analyse")}
            </a>
            <Button onClick={onOpen}>{t("review.open")}</Button>
          </div>
        </div>
      </section>
      {(error || status === "cut-short") && (
        <div className="flex items-center justify-between gap-2 pl-2 text-[0.8125rem]/tight tall:text-sm">
          <p role="alert" className="text-alert">
            {error ? describeError(error, t) : t("review.cutShort")}
          </p>
          <Button
            className="min-h-8 shrink-0 px-2.5 text-[0.8125rem]"
            onClick={() => setAttempt(attempt + 1)}
          >
            {t("review.reviewAgain")}
          </Button>
        </div>
      )}
      <Stepper step={step} end={end} onStep={choose}>
        <Button
          className="wide:tall:hidden min-h-9 px-2.5"
          aria-expanded={summaryShown}
          onClick={() => showSummary(!summaryShown)}
        >
          {t("review.summary")}
          <Icon name={summaryShown ? "down" : "up"} className="size-4" />
        </Button>
        {!running ? (
          <span className="hidden wide:tall:inline text-soft tabular-nums">{`${movesOf(game.actions.slice(0, step)).length} / ${movesOf(game.actions).length}`}</span>
        ) : (
          <span
            role="progressbar"
            aria-label={t("review.reviewing")}
            aria-valuenow={Math.round(report.done * 100)}
            className="flex items-center gap-1 text-soft text-xs tabular-nums"
          >
            <Spinner />
            {t("review.progress", { done: report.done })}
          </span>
        )}
      </Stepper>
    </BoardLayout>
  );
}
