import { useEffect, useEffectEvent, useState } from "react";
import { ask } from "../../base/api/ask";
import { useStore } from "../../base/lib/store";
import { chime } from "../../board/chime";
import { Attempt } from "./attempt";
import type { Exercise } from "./exercise";

export interface AttemptEvents {
  /** Called once a try: with false at the first wrong move or hint, or else with true when solved. */
  onResult?: ((clean: boolean) => void) | undefined;
  /** Called when it is solved, with help or without, and after `onResult`. */
  onSolved?: (() => void) | undefined;
}

/** A try at `exercise`. Another object, even an equal one, starts a new try. */
export function useAttempt(exercise: Exercise, { onResult, onSolved }: AttemptEvents) {
  const [held, setHeld] = useState(() => new Attempt(exercise, ask));
  const attempt = held.exercise === exercise ? held : new Attempt(exercise, ask);
  if (attempt !== held) setHeld(attempt);
  useEffect(() => () => attempt.stop(), [attempt]);
  const state = useStore(attempt);

  // Every try begins with neither, so each of these changes once in it.
  const solved = state.phase === "solved";
  const result = state.spoiledBy ? false : solved ? true : null;
  const report = useEffectEvent((clean: boolean) => onResult?.(clean));
  const finish = useEffectEvent(() => {
    chime(result ? "win" : "start");
    onSolved?.();
  });
  useEffect(() => {
    if (result !== null) report(result);
  }, [result]);
  useEffect(() => {
    if (solved) finish();
  }, [solved]);

  return [attempt, state] as const;
}
