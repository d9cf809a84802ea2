import { useEffect, useState } from "react";
import { useAnnounced } from "../analysis/parts";
import { Stepper } from "../analysis/Stepper";
import { CornerMark, type Preview, StudyBoard } from "../analysis/StudyBoard";
import { useSearch } from "../analysis/useSearch";
import type { ReviewedMove, View } from "../api/types";
import { useAnswer } from "../api/useAnswer";
import { showAddress } from "../app/route";
import { BoardLayout } from "../board/BoardLayout";
import { Cross } from "../board/marks";
import { movesOf, pointOf } from "../game/actions";
import { type Game, positionOf } from "../game/game";
import { linkTo } from "../game/link";
import { useGameTexts } from "../game/texts";
import { opposite } from "../game/view";
import { useShortcuts } from "../lib/useShortcuts";
import { useStateFor } from "../lib/useStateFor";
import { Offers } from "../opening/GuideMarks";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Spinner } from "../ui/Spinner";
import { Graph } from "./Graph";
import { MoveNote } from "./MoveNote";
import { faultsOf, reportOf, SIGNS } from "./report";
import { Summary } from "./Summary";
import { useReviewTexts } from "./texts";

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
  onOpen: () => void;
}

export function GameReview({ game, whole, firstStep, onOpen }: Props) {
  const texts = useReviewTexts();
  const words = useGameTexts();
  const { news, answer, refusal } = useSearch({ question: "review", ...positionOf(game) });
  const report = reportOf(news, answer);
  const { decisive, finished } = report;
  const end = game.actions.length;

  // Until the person chooses a move, the review leads: to the move that lost, once it is known.
  const [chosen, choose] = useState(firstStep);
  const step = Math.min(end, chosen ?? (decisive === null ? end : decisive + 1));
  const move = report.moves.find(({ index }) => index + 1 === step);
  const judgement = move?.judgement;
  const [played, setPlayed] = useStateFor(step, false);
  const [summaryShown, showSummary] = useState(false);
  const before = judgement && !played;
  const { answer: view, latest } = useAnswer({
    question: "view",
    ...positionOf(game, before ? step - 1 : step),
  });

  const address = linkTo(game, chosen === null ? null : step, "review");
  useEffect(() => showAddress(address), [address]);

  const faults = faultsOf(report).map(({ index }) => index + 1);
  useShortcuts({
    ArrowUp: () => choose(faults.findLast((at) => at < step) ?? step),
    ArrowDown: () => choose(faults.find((at) => at > step) ?? step),
  });
  useAnnounced(finished ? texts.finished(faults.length) : null);

  const preview = view && move ? previewOf(move, played) : null;
  const point = view && move && pointOf(move.move);
  const card = "card min-h-0 flex-1 overflow-y-auto";
  const folded = "hidden wide:tall:block";

  return (
    <BoardLayout
      top={<Graph report={report} step={step} end={end} onStep={choose} />}
      board={
        <StudyBoard size={game.settings.size} view={latest} preview={preview}>
          {latest?.stage.step === "pick" && <Offers points={latest.stage.offers} />}
          {point && before && !preview?.moves.includes(point) && (
            <Cross name="played" point={point} tone="red" />
          )}
          {point && judgement && (
            <CornerMark name="fault" point={point} {...SIGNS[judgement.code]} />
          )}
        </StudyBoard>
      }
    >
      <h1 className="sr-only top-0">{texts.title}</h1>
      <div
        className={`${card} px-2.5 py-2 tall:p-3.5 wide:tall:min-h-44 wide:tall:flex-none wide:tall:grid ${summaryShown ? "hidden" : ""}`}
      >
        <MoveNote
          game={game}
          whole={whole}
          view={view}
          step={step}
          move={move}
          decisive={move !== undefined && move.index === decisive}
          played={played}
          onPlayed={setPlayed}
        />
      </div>
      <section
        aria-label={texts.summary}
        aria-busy={!finished}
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
              {texts.analyse}
            </a>
            <Button onClick={onOpen}>{texts.open}</Button>
          </div>
        </div>
      </section>
      {(refusal || (finished && report.moves[0]?.number !== 1)) && (
        <p role="alert" className="px-2 text-alert text-sm">
          {refusal ? words.refusal(refusal) : texts.cutShort}
        </p>
      )}
      <Stepper step={step} end={end} onStep={choose}>
        <Button
          className="wide:tall:hidden min-h-9 px-2.5"
          aria-expanded={summaryShown}
          onClick={() => showSummary(!summaryShown)}
        >
          {texts.summary}
          <Icon name={summaryShown ? "down" : "up"} className="size-4" />
        </Button>
        {finished || refusal ? (
          <span className="hidden wide:tall:inline text-soft tabular-nums">{`${movesOf(game.actions.slice(0, step)).length} / ${movesOf(game.actions).length}`}</span>
        ) : (
          <span
            role="progressbar"
            aria-label={texts.reviewing}
            aria-valuenow={Math.round(report.done * 100)}
            className="flex items-center gap-1 text-soft text-xs tabular-nums"
          >
            <Spinner />
            {Math.round(report.done * 100)}%
          </span>
        )}
      </Stepper>
    </BoardLayout>
  );
}
