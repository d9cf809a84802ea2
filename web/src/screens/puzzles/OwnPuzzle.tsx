import { useMemo } from "react";
import { useAnswer } from "../../base/api/useAnswer";
import { useTranslator } from "../../base/messages/messages";
import { Spinner } from "../../base/ui/Spinner";
import { StoneIcon } from "../../base/ui/StoneIcon";
import { positionOf } from "../../features/game/game";
import { linkTo } from "../../features/game/link";
import { describeOpenError } from "../../features/study/describeOpenError";
import { useLinkedGame } from "../../features/study/useLinkedGame";
import { useSearch } from "../../features/study/useSearch";
import type { Problem } from "./attempt";
import { Solving } from "./Solving";

const PROVING_MS = 20_000;

/** A position from a game as a puzzle, once the solver has proven that it is one. */
export function OwnPuzzle({ query }: { query: URLSearchParams }) {
  const t = useTranslator();
  const { game, step, error: linkError } = useLinkedGame(query);
  const length = Math.min(step ?? Infinity, game?.actions.length ?? 0);
  const place = game ? positionOf(game, length) : null;
  const view = useAnswer(place && { question: "view", ...place }).answer;
  const { answer, error } = useSearch(place && { question: "solve", ...place, ms: PROVING_MS });

  const found = place &&
    view &&
    answer?.result === "win" && { ...place, attacker: view.turn, line: answer.line };
  const text = JSON.stringify(found || null);
  const problem = useMemo((): Problem | null => JSON.parse(text), [text]);
  const review = game ? linkTo(game, length + 1, "review") : "#/puzzles";

  if (!problem) {
    const openError = linkError ?? error;
    const failure = openError
      ? describeOpenError(openError, t)
      : answer && answer.result !== "win" && t(`puzzles.fromGame.notProven.${answer.result}`);
    return (
      <div className="mx-auto grid max-w-sm justify-items-center gap-3 p-8 text-center">
        <h1 className="font-semibold text-xl tracking-tight">{t("puzzles.fromGame.title")}</h1>
        <p role="status" className="wrap-anywhere text-soft">
          {failure || t("puzzles.fromGame.proving")} {!failure && <Spinner />}
        </p>
        <a className="button" href={review}>
          {game ? t("puzzles.fromGame.backToReview") : t("puzzles.choose")}
        </a>
      </div>
    );
  }

  const top = (
    <div className="flex h-11 tall:h-12 items-center gap-2.5 pl-2">
      <StoneIcon color={problem.attacker} className="size-6" />
      <div>
        <h1 className="font-semibold text-sm/tight tall:text-base/tight">
          {t("puzzles.fromGame.title")}
        </h1>
        <p className="text-soft text-xs">{t(`game.rules.${problem.settings.rule}`)}</p>
      </div>
    </div>
  );
  const onward = {
    label: t("puzzles.fromGame.backToReview"),
    skip: t("puzzles.fromGame.review"),
    go: () => location.assign(review),
  };
  return <Solving problem={problem} top={top} onward={onward} />;
}
