import type { Pattern, PatternKind, Point, View } from "../../base/api/types";
import { useAnswer } from "../../base/api/useAnswer";
import { useTranslator } from "../../base/messages/messages";
import { describeThreat, namePattern } from "../coach/describePattern";
import { areaAround } from "../coach/remarks";
import { type AttemptState, HINTS } from "./attempt";
import { type Exercise, positionAfter, questionOn } from "./exercise";

/** A hint in words, and what to draw with it. */
export interface Hint {
  text: string;
  /** The opponent's threat. */
  threat?: Pattern;
  /** Stones that the answer builds on. */
  stones?: readonly Point[];
  area?: [Point, Point];
  point?: Point;
  line?: readonly Point[];
}

/** The threat that stands after `moves`, under `defend`. Undefined while it is being sought. */
export function useThreat(exercise: Exercise, { moves, plan }: AttemptState, wanted: boolean) {
  const [defence] = plan;
  const question =
    wanted && defence && exercise.goal === "defend"
      ? questionOn(exercise, "defend", moves, defence)
      : null;
  const { answer, error } = useAnswer(question);
  return question && !error ? answer?.pattern : null;
}

/** Null if the player has asked for none, or it is not their turn. */
export function useHint(exercise: Exercise, state: AttemptState, view?: View): Hint | null {
  const t = useTranslator();
  const { goal, settings } = exercise;
  const { moves, plan, phase } = state;
  const [point] = plan;
  const step = phase === "turn" && point ? state.hints : 0;
  const move = point ?? "";

  const threat = useThreat(exercise, state, step > 0);
  const coach = useAnswer(
    step === HINTS.clue && goal !== "defend" && goal !== "foul"
      ? { question: "coach", ...positionAfter(exercise, moves), move }
      : null,
  );
  // An exercise may list the first move of its win and no more.
  const rest = useAnswer(
    step >= HINTS.line && goal === "win" && plan.length === 1
      ? questionOn(exercise, goal, moves, move)
      : null,
  ).answer;

  if (step === 0) return null;
  const drawn = threat ? { threat } : {};
  const line = rest?.verdict === "continue" ? [move, ...rest.line] : plan;
  if (step >= HINTS.line && line.length > 1)
    return { text: t("exercise.hints.line", { line: line.join(" ") }), line };
  if (step >= HINTS.point) {
    const text = t(goal === "foul" ? "exercise.hints.foulPoint" : "exercise.hints.point", {
      point: move,
    });
    return { ...drawn, text, point: move };
  }

  if (threat) {
    const named = t("coach.hint.because", { reason: describeThreat(threat, t) });
    const stones = t("coach.stonesAt", { points: t.list(threat.stones) });
    return { threat, text: t.sentences(named, stones) };
  }
  const building = (id: "build" | "prepare" | "foul", kind: PatternKind, all: readonly Point[]) => {
    const stones = [...new Set(all)].filter((stone) => stone !== move);
    const values = { pattern: namePattern({ kind }, t), points: t.list(stones) };
    return { text: t(`exercise.hints.${id}`, values), stones };
  };
  const foul = goal === "foul" && view?.fouls.find((it) => it.point === move);
  if (foul) return building("foul", foul.kind, foul.stones);
  const { makes, threatens } = coach.answer?.move ?? {};
  if (makes) return building("build", makes.kind, makes.stones);
  if (threatens) return building("prepare", threatens.kind, threatens.stones);

  const waiting = goal === "defend" ? threat === undefined : !coach.answer && !coach.error;
  if (waiting) return { text: t("exercise.hints.coming") };
  const area = areaAround(move, settings.size);
  return { text: t("exercise.hints.area", { from: area[0], to: area[1] }), area };
}
