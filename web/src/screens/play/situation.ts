import { describeError } from "../../base/api/describeError";
import type { Translator } from "../../base/messages/translator";
import { movesOf } from "../../features/game/actions";
import { describeOutcome } from "../../features/game/describe";
import { statedResult } from "../../features/game/game";
import { colorOf, opposite, seatOf } from "../../features/game/view";
import { describeResult } from "../../features/records/describe";
import type { LocalGame } from "./useLocalGame";

/** Where the game stands, as a headline and, if anything needs saying, one sentence. */
export function describeSituation(
  { state, view, step, asking, explanation, guide, overline, people }: LocalGame,
  t: Translator,
): [string, string | null] {
  const { game, searching } = state;
  const error = state.error ?? explanation.error;
  if (error) return [t("playing.failed"), describeError(error, t)];
  if (!view) return [t("playing.loading"), null];

  const overlineNote =
    overline.length > 0 ? t("game.idleOverline", { length: overline.length }) : null;
  const prompt = asking ? t("playing.askPrompt") : null;
  if (step !== null) {
    const moves = (length?: number) => movesOf(game.actions.slice(0, length)).length;
    return [
      t("playing.lookingBack", { move: moves(step), total: moves() }),
      prompt ?? overlineNote ?? guide.news,
    ];
  }
  if (guide.step) return [guide.headline, guide.summary];

  const computerColor = game.computer && colorOf(view, game.computer.seat);
  if (view.outcome) {
    const [headline, reason] = describeOutcome(view.outcome, t);
    const { winner } = view.outcome;
    if (!winner) return [headline, reason];
    const name = people[seatOf(view, winner)];
    if (!computerColor) return [name ? t("play.status.namedWins", { name }) : headline, reason];
    return [t(winner === computerColor ? "play.status.computerWins" : "playing.youWin"), reason];
  }
  if (game.computer?.seat === view.seat)
    return [t("play.status.thinking"), overlineNote ?? guide.news];

  const headline = computerColor ? t("playing.yourMove") : t("game.toMove", { color: view.turn });
  const advice = searching === "hint" ? t("play.status.findingHint") : null;
  const passed =
    view.actions.at(-1) === "pass" ? t("playing.passed", { color: opposite(view.turn) }) : null;
  const result = describeResult(statedResult(game), t);
  const stated = result ? t("play.status.recordSays", { result }) : null;
  return [headline, prompt ?? advice ?? stated ?? overlineNote ?? passed ?? guide.news];
}
