import type { Translator } from "../../base/messages/translator";
import { movesOf } from "../../features/game/actions";
import { describeAction, describeOutcome } from "../../features/game/describe";
import { statedResult } from "../../features/game/game";
import type { GameTexts } from "../../features/game/texts";
import { colorOf, opposite, seatOf } from "../../features/game/view";
import type { PlayTexts } from "../../features/playing/texts";
import { describeResult } from "../../features/records/describe";
import type { LocalGame } from "./useLocalGame";

/** Where the game stands, as a headline and, if anything needs saying, one sentence. */
export function describeSituation(
  { state, view, step, asking, inquiry, guide, overline, people }: LocalGame,
  texts: PlayTexts,
  words: GameTexts,
  t: Translator,
): [string, string | null] {
  const { game, searching, hint } = state;
  const failure = state.failure ?? inquiry.error;
  if (failure) return [texts.failed, words.error(failure)];
  if (!view) return [texts.loading, null];

  const six = overline.length > 0 ? words.idleOverline(overline.length) : null;
  const prompt = asking ? texts.askPrompt : null;
  if (step !== null) {
    const moves = (length?: number) => movesOf(game.actions.slice(0, length)).length;
    return [texts.lookingBack(moves(step), moves()), prompt ?? six ?? guide.news];
  }
  if (guide.step) {
    // A complaint is announced as it is made.
    const detail = [guide.news, !guide.draft.complaint && guide.detail].filter(Boolean).join(" ");
    return [guide.headline, detail || null];
  }

  const machine = game.computer && colorOf(view, game.computer.seat);
  if (view.outcome) {
    const [headline, reason] = describeOutcome(view.outcome, t);
    const { winner } = view.outcome;
    if (!winner) return [headline, reason];
    const name = people[seatOf(view, winner)];
    if (!machine) return [name ? texts.wins(name) : headline, reason];
    return [winner === machine ? texts.computerWins : texts.youWin, reason];
  }
  if (game.computer?.seat === view.seat) return [texts.thinking, six ?? guide.news];

  const headline = machine ? texts.yourMove : words.toMove(words.colors[view.turn]);
  const advice =
    searching === "hint" ? texts.hinting : hint && texts.hintIs(describeAction(hint, t));
  const passed =
    view.actions.at(-1) === "pass" ? texts.passed(words.colors[opposite(view.turn)]) : null;
  const result = describeResult(statedResult(game), t);
  const stated = result ? texts.recordSays(result) : null;
  return [headline, prompt ?? advice ?? stated ?? six ?? passed ?? guide.news];
}
