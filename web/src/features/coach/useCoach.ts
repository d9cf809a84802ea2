import { useEffect, useEffectEvent, useMemo } from "react";
import type { View } from "../../base/api/types";
import { useAnswer } from "../../base/api/useAnswer";
import { useStateFor } from "../../base/lib/useStateFor";
import { useTranslator } from "../../base/messages/messages";
import { prefer, usePreferences } from "../../base/preferences";
import { isPoint } from "../../board/geometry";
import { opponentById, type Strength } from "../game/computer";
import { hintOf, provenMove, reasonFor, remarkOn } from "./remarks";
import { type Position, useWarning } from "./useWarning";

interface Options {
  /** Stands for the game. All that was said lapses when it or the position changes. */
  session: object;
  position: Position;
  view: View | null;
  /** Whether a person is to move, and the board shows `position`. */
  myTurn: boolean;
  computer: Strength | null;
  /** The engine's move, once `suggest` has found it. */
  suggestion: string | null;
  suggest: () => void;
  play: (action: string) => void;
  /** Called whenever advice or a warning is shown. */
  onHelp: () => void;
}

/** The strongest against whom the coach is on by default. */
const LAST_WEAK = { opponent: 6, level: 2 };

export function isWeak({ opponent, level }: Strength): boolean {
  if (opponent === undefined) return level <= LAST_WEAK.level;
  return opponentById(opponent).number <= LAST_WEAK.opponent;
}

export type Coach = ReturnType<typeof useCoach>;

/** The coach of a game on this device: its advice, its warnings, and the two steps of a hint. */
export function useCoach(options: Options) {
  const t = useTranslator();
  const { session, position, view, myTurn, computer, suggestion } = options;
  const { size } = position.settings;
  const preferred = usePreferences();
  const onByDefault = computer !== null && isWeak(computer);
  const isOn = preferred.coach === "auto" ? onByDefault : preferred.coach === "on";
  const maySpeak = myTurn && view?.stage.step === "play";
  const warns = maySpeak && isOn && preferred.warnings;

  const key = JSON.stringify(position);
  const subject = useMemo(() => ({ session, key }), [session, key]);
  const [hintStep, setHintStep] = useStateFor<0 | 1 | 2>(subject, 0);
  const hinting = maySpeak && hintStep > 0;
  // A held move waits for its answer, even if the coach is switched off or the player looks back.
  const { held, checking, hold, release, ...check } = useWarning(subject, position, options.play);
  const warning = maySpeak ? check.warning : null;

  const question = { question: "coach" as const, ...position };
  const { answer: coaching } = useAnswer(maySpeak && (isOn || hinting) ? question : null);
  const point = hinting && suggestion && isPoint(suggestion, size) ? suggestion : null;
  const about = useAnswer(point ? { ...question, move: point } : null);
  const advice = coaching ? remarkOn(coaching, t) : null;

  const known = about.answer ?? coaching;
  const proven = known && provenMove(known);
  const explained = point && (about.answer || about.error) && reasonFor(point, known, size, t);
  const reason = hinting ? explained || (proven ? advice : null) : null;
  // A suggested pass has no reason to show first.
  const move = proven ?? (point && !explained ? null : suggestion);
  const shownMove = hinting && (hintStep === 2 || !reason) ? move : null;
  const hint = shownMove ? hintOf(shownMove, reason, known, t) : reason;

  const remark = warning ?? hint ?? (isOn ? advice : null);
  const helps = remark !== null;
  const onHelp = useEffectEvent(options.onHelp);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each position is helped anew
  useEffect(() => void (helps && onHelp()), [helps, subject]);

  return {
    isOn,
    /** Choosing what the default would be returns to the default, which follows the opponent. */
    toggle: () => prefer({ coach: isOn !== onByDefault ? "auto" : isOn ? "off" : "on" }),
    remark,
    /** What the remark asks the player to decide. */
    offer: warning ? ("play-anyway" as const) : reason && !shownMove ? ("move" as const) : null,
    /** The move that is being checked or warned of, which is not yet played. */
    held: maySpeak && held ? { move: held, color: view.turn } : null,
    checking,
    /** The hinted action to show. In an opening protocol a hint has only this step. */
    hint: maySpeak ? shownMove : suggestion,
    nextHint() {
      if (!suggestion) options.suggest();
      setHintStep(hintStep === 0 ? 1 : 2);
    },
    /** Plays an action, unless there is something to warn of. */
    play(action: string) {
      if (checking) return;
      const [urgent] = coaching?.advice ?? [];
      const mayLose =
        action === "pass"
          ? urgent?.code !== "lost"
          : isPoint(action, size) && !urgent?.points.includes(action);
      if (warns && mayLose) hold(action);
      else options.play(action);
    },
    playAnyway: release,
    /** Takes back a move that was warned of, or else closes the hint. */
    dismiss: () => (warning ? hold(null) : setHintStep(0)),
  };
}
