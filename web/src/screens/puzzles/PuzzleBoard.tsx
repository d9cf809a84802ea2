import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { ask } from "../../base/api/ask";
import { useAnswer } from "../../base/api/useAnswer";
import { useStore } from "../../base/lib/store";
import { useShortcuts } from "../../base/lib/useShortcuts";
import { useTranslator } from "../../base/messages/messages";
import { Button } from "../../base/ui/Button";
import { Spinner } from "../../base/ui/Spinner";
import { Tool, Tools } from "../../base/ui/Tool";
import { useAnnounced } from "../../base/ui/useAnnounced";
import { BoardLayout } from "../../board/BoardLayout";
import { thenToBoard } from "../../board/focus";
import { Ring, Row } from "../../board/marks";
import { Ghost } from "../../board/Stone";
import { RulingMarks } from "../../features/fouls/RulingMarks";
import { newGame } from "../../features/game/game";
import { linkTo } from "../../features/game/link";
import { opposite } from "../../features/game/view";
import { HIDDEN_IF_CRAMPED } from "../../features/playing/layout";
import { MoveInputPanels } from "../../features/playing/MoveInputPanels";
import { useMoveInput } from "../../features/playing/useMoveInput";
import { Proven } from "../../features/study/CertaintyTags";
import { CornerMark, StudyBoard } from "../../features/study/StudyBoard";
import { Attempt, type Problem, positionAfter } from "./attempt";
import { describeAttempt, HINTS } from "./describe";

interface Props {
  problem: Problem;
  top: ReactNode;
  /** What to do once it is solved, or instead of solving it. */
  next: { label: string; skip: string; go: () => void };
  /** Called at the first wrong move or hint, or else at the win. */
  onResult?: (clean: boolean) => void;
  /** Stands under the status where there is room. */
  children?: ReactNode;
}

/** One problem on the board. `problem` must keep its identity for as long as it is being solved. */
export function PuzzleBoard({ problem, top, next, onResult, children }: Props) {
  const t = useTranslator();
  const [attempt, setAttempt] = useState(() => new Attempt(problem, ask));
  if (attempt.problem !== problem) setAttempt(new Attempt(problem, ask));
  useEffect(() => () => attempt.stop(), [attempt]);
  const state = useStore(attempt);
  const { phase, moves, plan, hints, spoiledBy } = state;
  const { settings, attacker } = problem;

  const result = spoiledBy ? false : phase === "won" ? true : null;
  const report = useEffectEvent((clean: boolean) => onResult?.(clean));
  useEffect(() => {
    if (result !== null) report(result);
  }, [result]);

  const position = positionAfter(problem, moves);
  const { answer: view, latest } = useAnswer({ question: "view", ...position });
  const myTurn = phase === "turn" && view !== undefined;
  const input = useMoveInput({
    position,
    view,
    mayPlay: myTurn,
    onPlay: (point) => attempt.play(point),
  });
  const { aim, explaining } = input;
  useShortcuts({ Escape: input.dismiss, "Ctrl+z": () => attempt.takeBack() });

  // The first hint is the threat that the move makes, less the move. A quiet move makes none.
  const [key = ""] = plan;
  const hinting = myTurn ? hints : 0;
  const made = useAnswer(
    hinting === HINTS.stones
      ? { question: "threats", ...positionAfter(problem, [...moves, key]) }
      : null,
  );
  const clues = made.answer?.threats.flatMap(({ stones }) =>
    stones.includes(key) ? stones.filter((stone) => stone !== key) : [],
  );
  const hint = hinting === HINTS.stones && clues?.length === 0 ? HINTS.point : hinting;

  const [headline, detail] = describeAttempt(problem, state, { hint, clues }, t);
  useAnnounced(phase === "judging" ? null : `${headline} ${detail}`);

  const start = useAnswer({ question: "view", ...positionAfter(problem, []) }).answer;
  const studied =
    start &&
    newGame({
      settings,
      computer: null,
      setup: start.setup,
      actions: [...start.actions, ...moves],
    });
  const tried = phase !== "turn" && phase !== "won" ? moves.at(-1) : undefined;
  const tone = { won: "bg-tint", wrong: "bg-alert-tint" }[phase as string] ?? "";

  return (
    <BoardLayout
      top={top}
      board={
        <StudyBoard
          size={settings.size}
          view={latest}
          preview={
            hint >= HINTS.line && !aim && !explaining
              ? { moves: plan, first: attacker, proves: attacker }
              : null
          }
          {...input.boardProps}
        >
          <RulingMarks trail={input.explanation.trail} />
          {[...new Set(clues)].map((point) => (
            <Row key={point} name="clue" stones={[point]} tone="green" />
          ))}
          {hint === HINTS.point && <Ring name="hint" point={key} tone="green" />}
          {state.escape && <Ghost point={state.escape} color={opposite(attacker)} opacity={0.75} />}
          {state.escape && <Ring name="escape" point={state.escape} tone="red" />}
          {tried && phase === "wrong" && (
            <CornerMark name="wrong" point={tried} tone="red" text="×" />
          )}
          {tried && phase === "undecided" && (
            <CornerMark name="undecided" point={tried} tone="blue" text="?" />
          )}
        </StudyBoard>
      }
    >
      <section
        aria-label={t("puzzles.statusLabel")}
        aria-busy={phase === "judging" || !view}
        className={`flex min-h-18 wide:tall:min-h-24 shrink-0 items-center gap-2 rounded-2xl px-3 wide:tall:px-4 py-1.5 ${tone} ${explaining ? HIDDEN_IF_CRAMPED : ""}`}
      >
        <div className="min-w-0 flex-1">
          <h2 className="flex items-center gap-2 font-bold text-lg/tight wide:tall:text-xl tracking-tight">
            {headline} {phase === "judging" && <Spinner />}
            {phase === "turn" && moves.length > 0 && <Proven />}
          </h2>
          <p className="wrap-anywhere mt-0.5 text-[0.8125rem]/tight text-soft">{detail}</p>
        </div>
        {phase === "undecided" && (
          <Button onClick={() => attempt.thinkLonger()}>{t("puzzles.thinkLonger")}</Button>
        )}
        {phase === "wrong" && (
          <Button look="primary" onClick={thenToBoard(() => attempt.takeBack())}>
            {t("puzzles.tryAgain")}
          </Button>
        )}
        {phase === "won" && (
          <Button look="primary" onClick={thenToBoard(next.go)}>
            {next.label}
          </Button>
        )}
      </section>
      <MoveInputPanels input={input} />
      <div className="hidden wide:tall:block min-h-0 overflow-y-auto p-px">{children}</div>
      <Tools>
        <Tool
          icon="undo"
          disabled={moves.length === 0 || phase === "won"}
          onClick={() => attempt.takeBack()}
        >
          {t("puzzles.takeBack")}
        </Tool>
        <Tool
          icon="hint"
          disabled={phase === "won" || hint >= HINTS.point}
          onClick={() => attempt.hint()}
        >
          {t("puzzles.hint")}
        </Tool>
        <Tool
          icon="eye"
          disabled={phase === "won" || hint >= HINTS.line}
          onClick={() => attempt.hint(HINTS.line)}
        >
          {t("puzzles.solution")}
        </Tool>
        <Tool
          icon="gauge"
          disabled={!studied || result === null}
          onClick={() =>
            studied && location.assign(linkTo(studied, start.actions.length, "analysis"))
          }
        >
          {t("puzzles.analyse")}
        </Tool>
        <Tool icon="last" onClick={next.go}>
          {next.skip}
        </Tool>
      </Tools>
    </BoardLayout>
  );
}
