import { useEffect, useState } from "react";
import { ask } from "../../../base/api/ask";
import { asRequestError, type RequestError } from "../../../base/api/errors";
import type { Notice, View } from "../../../base/api/types";
import type { Exercise } from "../../../features/exercise/exercise";
import { exerciseFrom, type Problem, problemOf } from "./problem";
import type { ProblemSet } from "./storedSet";

/** It fills in from the top. An `exercise` of null means that the problem gives none. */
export interface Posing {
  problem?: Problem;
  view?: View;
  exercise?: Exercise | null;
  /** Why the file's reader, or anything after it, has refused the problem. */
  notices?: Notice[];
  error?: RequestError;
}

/** Reads one problem of the set, and lets the solver try it. */
export function useProblem({ data, encoding, rule }: ProblemSet, game: number): Posing {
  const subject = [game, encoding, rule].join();
  const [state, setState] = useState<Posing & { subject?: string; data?: string }>({});

  useEffect(() => {
    const task = new AbortController();
    const { signal } = task;
    let posing: Posing = {};
    const show = (more: Posing) => {
      posing = { ...posing, ...more };
      if (!signal.aborted) setState({ ...posing, subject, data });
    };
    const pose = async () => {
      const file = { data, game, encoding: encoding ?? undefined };
      const { opened, errors } = await ask({ question: "read-record", ...file }, signal);
      if (!opened) return show({ notices: errors });
      const problem = problemOf(opened, rule);
      show({ problem });
      const { settings, position } = problem;
      const view = await ask({ question: "view", settings, position }, signal);
      show({ view });
      show({ exercise: view.outcome ? null : await exerciseFrom(problem, view, ask, signal) });
    };
    pose().catch((error) => show({ error: asRequestError(error) }));
    return () => task.abort();
  }, [subject, data, encoding, rule, game]);

  return state.subject === subject && state.data === data ? state : {};
}
