import { useEffect, useState } from "react";
import { ask } from "../../../base/api/ask";
import { useStore } from "../../../base/lib/store";
import { importCount } from "../../../base/storage/database";
import { type Reviewing, reviewRecent } from "./reviewRecent";

type Status =
  { step: "looking" } | ({ step: "reviewing" } & Reviewing) | { step: "done"; failed: number };

/** Reviews the recent games while its component is shown, so that solving never waits for that. */
export function useReviewing() {
  const [status, setStatus] = useState<Status>({ step: "looking" });
  const [round, setRound] = useState(0);
  const imports = useStore(importCount);
  // biome-ignore lint/correctness/useExhaustiveDependencies: an import may bring more games
  useEffect(() => {
    const task = new AbortController();
    const show = (status: Status) => task.signal.aborted || setStatus(status);
    reviewRecent(ask, task.signal, (it) => show({ step: "reviewing", ...it })).then(
      (failed) => show({ step: "done", failed }),
      () => show({ step: "done", failed: 1 }),
    );
    return () => task.abort();
  }, [round, imports]);
  return [status, () => setRound(round + 1)] as const;
}
