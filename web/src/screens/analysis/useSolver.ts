import { useEffect, useState } from "react";
import type { Color, Point, Settings, View } from "../../base/api/types";
import { useStateFor } from "../../base/lib/useStateFor";
import { useSearch } from "../../features/study/useSearch";

const FIRST_MS = 5000;
const LONGER_MS = 30_000;

interface Quest {
  kind: "win" | "defences";
  /** Where it was asked. A search for a win also covers all that is played on from there. */
  settings: Settings;
  from: string;
  attacker: Color;
  /** Whether the person is trying defences, which the solver answers. */
  trying: boolean;
}

export type Solver = ReturnType<typeof useSolver>;

/** "Find a forced win" and "Which moves defend?". `view` is null while it is not yet known. */
export function useSolver(
  place: { settings: Settings; position: string },
  view: View | null,
  play: (point: Point) => void,
) {
  const { position, settings } = place;
  const [asked, setQuest] = useState<Quest | null>(null);
  const follows = asked?.from === "" || position.startsWith(`${asked?.from} `);
  const quest =
    JSON.stringify(asked?.settings) === JSON.stringify(settings) &&
    (position === asked?.from || (asked?.kind === "win" && follows))
      ? asked
      : null;
  if (asked && !quest) setQuest(null);

  const [ms, setMs] = useStateFor(`${quest?.kind} ${position}`, FIRST_MS);
  const live = view && !view.outcome ? quest : null;
  const win = useSearch(
    live?.kind === "win" ? { question: "solve", ...place, attacker: live.attacker, ms } : null,
  );
  const guard = useSearch(
    live?.kind === "defences" ? { question: "defences", ...place, ms } : null,
  );
  const solution = win.answer;

  // Only a defence just played is answered, so that stepping back through the tries is possible.
  const [awaited, setAwaited] = useState<string | null>(null);
  const due = awaited === position && solution?.result === "win" && view?.turn === quest?.attacker;
  const reply = due ? solution.line[0] : undefined;
  useEffect(() => {
    if (!reply) return;
    setAwaited(null);
    play(reply);
  });

  return {
    quest,
    solution,
    defences: guard.answer ?? guard.news.findLast((item) => item.kind === "defences"),
    error: win.error ?? guard.error,
    searching: live !== null && !(win.answer ?? guard.answer ?? win.error ?? guard.error),
    thinkLonger: ms < LONGER_MS ? () => setMs(LONGER_MS) : null,
    /** Starts a search, or ends it if it is the one in hand. */
    toggle(kind: Quest["kind"]) {
      if (quest?.kind === kind || !view) setQuest(null);
      else setQuest({ kind, settings, from: position, attacker: view.turn, trying: false });
    },
    close: () => setQuest(null),
    tryDefences() {
      setQuest(quest && { ...quest, trying: true });
      setAwaited(position);
    },
    /** To be told of each stone that the person plays. */
    notice(point: Point) {
      setAwaited(quest?.trying ? `${position} ${point}`.trim() : null);
    },
  };
}
