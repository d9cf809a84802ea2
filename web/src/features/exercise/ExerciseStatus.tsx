import type { ReactNode } from "react";
import { useTranslator } from "../../base/messages/messages";
import { Spinner } from "../../base/ui/Spinner";
import { useAnnounced } from "../../base/ui/useAnnounced";
import { Estimated, Proven } from "../study/CertaintyTags";
import type { AttemptState } from "./attempt";
import { type Exercise, isEstimated } from "./exercise";
import { StatusCard } from "./StatusCard";
import { scriptAt } from "./script";

interface Props {
  exercise: Exercise;
  state: AttemptState;
  words: [headline: string, detail: string];
  /** Whether the board is still to be drawn. */
  loading: boolean;
  /** Whether a ruling needs the room. */
  explaining: boolean;
  /** The button that leads on, if any. */
  children: ReactNode;
}

const LOOKS: Partial<Record<AttemptState["phase"], string>> = {
  solved: "victory",
  wrong: "bg-alert-tint",
};

export function ExerciseStatus({ exercise, state, words, loading, explaining, children }: Props) {
  const t = useTranslator();
  const { phase, verdict, moves } = state;
  const [headline, detail] = words;
  const line = (phase === "wrong" && verdict?.line) || [];
  const judged = phase === "judging" ? moves.slice(0, -1) : moves;
  const script = exercise.script && scriptAt(exercise.script, judged, line);
  const refutation = line.length > 0 && t("exercise.refutation", { line: line.join(" ") });
  const rest = t.sentences(detail, refutation, script?.comment);
  const join = /\p{P}$/u.test(headline) ? t.sentences : t.phrases;
  useAnnounced(phase === "judging" ? null : join(headline, rest));

  const isProven = verdict?.proven && phase !== "solved";
  const heading = (
    <>
      {headline} {phase === "judging" && <Spinner />}
      {isProven ? <Proven /> : isEstimated(exercise) && <Estimated />}
    </>
  );
  return (
    <StatusCard
      {...{ heading, detail, script, explaining }}
      action={children}
      busy={phase === "judging" || loading}
      look={LOOKS[phase]}
    />
  );
}
