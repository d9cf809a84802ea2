import type { ReactNode } from "react";
import { useTranslator } from "../../base/messages/messages";
import { Spinner } from "../../base/ui/Spinner";
import { useAnnounced } from "../../base/ui/useAnnounced";
import { HIDDEN_IF_CRAMPED } from "../playing/layout";
import { Estimated, Proven } from "../study/CertaintyTags";
import type { AttemptState } from "./attempt";
import { type Exercise, isEstimated } from "./exercise";
import { scriptAfter } from "./script";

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
  const comment = exercise.script && scriptAfter(exercise.script, moves)?.comment;
  const refutation =
    phase === "wrong" &&
    !!verdict?.line.length &&
    t("exercise.refutation", { line: verdict.line.join(" ") });
  useAnnounced(
    phase === "judging" ? null : t.phrases(headline, t.sentences(detail, refutation, comment)),
  );

  const isProven = verdict?.proven && phase !== "solved";
  const givesWay = explaining ? HIDDEN_IF_CRAMPED : "";
  return (
    <section
      aria-label={t("exercise.statusLabel")}
      aria-busy={phase === "judging" || loading}
      className={`shrink-0 rounded-2xl px-3 wide:tall:px-4 py-1.5 tall:py-2 wide:tall:min-h-28 wide:tall:py-3 ${LOOKS[phase] ?? "card"} ${children ? "" : givesWay}`}
    >
      <div className="flex items-center justify-between gap-2">
        <h2 className="flex min-h-7 flex-wrap items-center gap-x-2 font-bold text-lg/tight wide:tall:text-xl tracking-tight">
          {headline} {phase === "judging" && <Spinner />}
          {isProven ? <Proven /> : isEstimated(exercise) && <Estimated />}
        </h2>
        {children}
      </div>
      <p className={`wrap-anywhere mt-0.5 text-[0.8125rem]/tight tall:text-sm/snug ${givesWay}`}>
        {detail}
      </p>
      {comment && (
        <blockquote
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a long one scrolls
          tabIndex={0}
          className={`wrap-anywhere mt-1 max-h-12 tall:max-h-24 wide:tall:max-h-48 overflow-y-auto whitespace-pre-line border-gold border-l-3 pl-2 text-[0.8125rem]/tight tall:text-sm/snug ${givesWay}`}
        >
          {comment}
        </blockquote>
      )}
    </section>
  );
}
