import { useTranslator } from "../../base/messages/messages";
import { Button } from "../../base/ui/Button";
import { Spinner } from "../../base/ui/Spinner";
import { thenToBoard } from "../../board/focus";
import { isPerson, replayed } from "../../features/game/game";
import { linkTo } from "../../features/game/link";
import { useGameTexts } from "../../features/game/texts";
import { colorOf } from "../../features/game/view";
import { GuidePanel } from "../../features/opening/GuidePanel";
import { StatusPanel, useAimAdvice } from "../../features/playing/StatusPanel";
import { usePlayTexts } from "../../features/playing/texts";
import type { Desk } from "./desk";
import { describeSituation } from "./situation";
import type { Table } from "./useTable";

interface Props {
  table: Table;
  desk: Desk;
  onPass: () => void;
  className: string;
}

/** Where the game stands, with the buttons that belong to this moment only. */
export function Status({ table, desk, onPass, className }: Props) {
  const t = useTranslator();
  const texts = usePlayTexts();
  const words = useGameTexts();
  const aimAdvice = useAimAdvice();
  const { session, state, view, step, myTurn, guide } = table;
  const [headline, detail] = describeSituation(table, texts, words, t);
  const over = step === null && state.settled && view?.outcome;
  // Renju's buttons stay through both turns, so that nothing jumps with each move.
  const renju =
    view &&
    !view.outcome &&
    step === null &&
    !state.failure &&
    state.game.settings.rule === "renju";
  const blackIsPerson = view && isPerson(state.game, view.black_seat);
  const { computer } = state.game;
  const lost = over && computer && over.winner === colorOf(view, computer.seat);
  const novice = myTurn && state.game.actions.length < 2;
  const remark =
    detail ?? (novice ? (aimAdvice ?? t(`game.ruleNotes.${state.game.settings.rule}`)) : null);

  const spinner = state.searching && step === null && <Spinner />;
  if (guide.step && step === null && !state.failure)
    return <GuidePanel guide={guide} busy={!state.settled} badge={spinner} />;

  return (
    <StatusPanel
      headline={headline}
      badge={spinner}
      remark={remark}
      busy={!state.settled}
      className={`${over ? (lost ? "card" : "bg-tint") : ""} ${className}`}
    >
      <div className="grid shrink-0 gap-1 empty:hidden *:not-only:min-h-8">
        {table.lostBy && <Button onClick={table.why}>{t("play.why")}</Button>}
        {over && (
          <a className="button" href={linkTo(state.game, null, "review")}>
            {t("play.review")}
          </a>
        )}
      </div>
      {(step === null ? renju && blackIsPerson : table.canAsk) && (
        <Button
          aria-pressed={table.asking}
          title={t("play.askTitle")}
          disabled={!table.canAsk}
          onClick={table.why}
        >
          {t("play.ask")}
        </Button>
      )}
      {/* Not while aiming, when it would lie just above the confirm button. */}
      {renju && !table.asking && !table.aim && (
        <Button disabled={!myTurn || !view.can_pass} onClick={onPass}>
          {t("game.actions.pass")}
        </Button>
      )}
      {step !== null && !table.asking && (
        <Button look="primary" onClick={() => desk.stepTo(null)}>
          {t("play.backToGame")}
        </Button>
      )}
      {state.failure && (
        <Button look="primary" onClick={() => session.resume()}>
          {t("play.retry")}
        </Button>
      )}
      {over && (
        <Button look="primary" onClick={thenToBoard(() => desk.start(replayed(state.game)))}>
          {t("play.playAgain")}
        </Button>
      )}
    </StatusPanel>
  );
}
