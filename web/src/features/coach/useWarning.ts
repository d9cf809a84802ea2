import { useEffect, useEffectEvent } from "react";
import { connection } from "../../base/api/ask";
import type { Settings } from "../../base/api/types";
import { useAnswer } from "../../base/api/useAnswer";
import { useStore } from "../../base/lib/store";
import { useStateFor } from "../../base/lib/useStateFor";
import { useTranslator } from "../../base/messages/messages";
import { passWarningOf, warningOf } from "./remarks";

export type Position = { settings: Settings; position: string };

/** A move is played unchecked if the check takes longer, so that the coach never stops a game. */
const LONGEST_CHECK_MS = 4000;

/** The coach judges only stones, so a pass is judged by what it would tell the other side. */
function questionOn({ settings, position }: Position, move: string) {
  const subject = move === "pass" ? { position: `${position} pass` } : { position, move };
  return { question: "coach" as const, settings, ...subject };
}

/** Holds a move while it is checked. It then plays it, or warns. It forgets when `turn` changes. */
export function useWarning(turn: unknown, position: Position, play: (move: string) => void) {
  const t = useTranslator();
  const [held, hold] = useStateFor<string | null>(turn, null);
  const { answer, error } = useAnswer(held ? questionOn(position, held) : null);
  const isOffline = useStore(connection) !== null;
  const warning = answer ? (held === "pass" ? passWarningOf : warningOf)(answer, t) : null;
  const checking = held !== null && !warning;
  const isDone = Boolean(answer || error || isOffline);

  const release = () => {
    hold(null);
    if (held) play(held);
  };
  const releaseLatest = useEffectEvent(release);
  useEffect(() => {
    if (!checking) return;
    if (isDone) return releaseLatest();
    const timer = setTimeout(releaseLatest, LONGEST_CHECK_MS);
    return () => clearTimeout(timer);
  }, [checking, isDone]);

  return { held, checking, warning, hold, release };
}
