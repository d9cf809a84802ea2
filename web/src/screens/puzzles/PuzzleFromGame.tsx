import { useMemo } from "react";
import { useAnswer } from "../../base/api/useAnswer";
import { useTranslator } from "../../base/messages/messages";
import { Spinner } from "../../base/ui/Spinner";
import { StoneIcon } from "../../base/ui/StoneIcon";
import { ExerciseBoard } from "../../features/exercise/ExerciseBoard";
import type { Exercise } from "../../features/exercise/exercise";
import { positionOf } from "../../features/game/game";
import { linkTo } from "../../features/game/link";
import { describeOpenError } from "../../features/study/describeOpenError";
import { useLinkedGame } from "../../features/study/useLinkedGame";
import { useSearch } from "../../features/study/useSearch";

const PROVING_MS = 20_000;

/** A position from a game as a puzzle, once the solver has proven that it is one. */
export function PuzzleFromGame({ query }: { query: URLSearchParams }) {
  const t = useTranslator();
  const { game, step, error: linkError } = useLinkedGame(query);
  const length = Math.min(step ?? Infinity, game?.actions.length ?? 0);
  const position = game ? positionOf(game, length) : null;
  const view = useAnswer(position && { question: "view", ...position }).answer;
  const { answer, error } = useSearch(
    position && { question: "solve", ...position, ms: PROVING_MS },
  );

  const line = answer?.result === "win" ? answer.line : null;
  const found: Exercise | null =
    position && view && line
      ? { ...position, goal: "win", player: view.turn, answers: line.slice(0, 1), line }
      : null;
  const text = JSON.stringify(found);
  const exercise = useMemo((): Exercise | null => JSON.parse(text), [text]);
  const review = game ? linkTo(game, length + 1, "review") : "#/puzzles";

  if (!exercise) {
    const openError = linkError ?? error;
    const reason = openError
      ? describeOpenError(openError, t)
      : answer && answer.result !== "win" && t(`puzzles.fromGame.notProven.${answer.result}`);
    return (
      <div className="mx-auto grid max-w-sm justify-items-center gap-3 p-8 text-center">
        <h1 className="font-bold text-xl tracking-tight">{t("puzzles.fromGame.title")}</h1>
        <p role="status" className="wrap-anywhere text-soft">
          {reason || t("puzzles.fromGame.proving")} {!reason && <Spinner />}
        </p>
        <a className="button" href={review}>
          {game ? t("puzzles.fromGame.backToReview") : t("puzzles.choose")}
        </a>
      </div>
    );
  }

  const top = (
    <div className="flex h-11 tall:h-12 items-center gap-2.5 pl-2">
      <StoneIcon color={exercise.player} className="size-6" />
      <div>
        <h1 className="font-bold text-sm/tight tall:text-base/tight">
          {t("puzzles.fromGame.title")}
        </h1>
        <p className="text-soft text-xs">{t(`game.rules.${exercise.settings.rule}`)}</p>
      </div>
    </div>
  );
  const next = {
    label: t("puzzles.fromGame.backToReview"),
    skip: t("puzzles.fromGame.review"),
    go: () => location.assign(review),
  };
  return <ExerciseBoard exercise={exercise} top={top} next={next} />;
}
