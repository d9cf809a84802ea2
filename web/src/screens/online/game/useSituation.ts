import { movesOf } from "../../../features/game/actions";
import { describeAction, describeOutcome } from "../../../features/game/describe";
import { useGameTexts } from "../../../features/game/texts";
import { opposite } from "../../../features/game/view";
import { usePlayTexts } from "../../../features/playing/texts";
import { useMatchTexts } from "./texts";
import type { Match } from "./useMatch";

/** A move or a command, by the name that its player knows. */
export function useNameAction(): (action: string) => string {
  const commands: Partial<Record<string, string>> = useMatchTexts().commands;
  const words = useGameTexts();
  return (action) => commands[action.replace(/:.*/, "")] ?? describeAction(action, words);
}

/** Where the game stands, as a headline and, if anything needs saying, one sentence. */
export function useSituation(match: Match): [string, string | null] {
  const texts = useMatchTexts();
  const common = usePlayTexts();
  const words = useGameTexts();
  const { online, state, view, step, asking, guide, overline } = match;
  const { seat } = state;

  const failure = match.refusal ?? match.inquiry.refusal;
  if (failure) return [common.failed, words.refusal(failure)];
  if (!view) return [common.loading, null];

  const six = overline.length > 0 ? words.idleOverline(overline.length) : null;
  const prompt = asking ? common.askPrompt : null;
  if (step !== null) {
    const moves = (count?: number) => movesOf(online.actions.slice(0, count)).length;
    return [common.lookingBack(moves(step), moves()), prompt ?? six];
  }

  if (view.outcome && online.outcome) {
    const { winner, winning_seat, reason, cause } = online.outcome;
    if (reason === "aborted") return [texts.aborted, cause && texts.notStarted];
    const [headline, how] = describeOutcome(view.outcome, words);
    if (!winner) return [headline, how];
    return [seat ? (winning_seat === seat ? common.youWin : texts.youLose) : headline, how];
  }

  if (state.trouble && state.unsent.length > 0) return [texts.sending, null];
  if (guide.step) {
    // A complaint is announced as it is made.
    const detail = [guide.news, !guide.draft.complaint && guide.detail].filter(Boolean).join(" ");
    return [guide.headline, detail || null];
  }
  const ownTurn = view.seat === seat ? common.yourMove : texts.theirMove;
  const passed =
    view.actions.at(-1) === "pass" ? common.passed(words.colors[opposite(view.turn)]) : null;
  return [
    seat ? ownTurn : words.toMove(words.colors[view.turn]),
    prompt ?? six ?? passed ?? guide.news,
  ];
}
