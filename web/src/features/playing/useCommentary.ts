import { useEffect, useRef } from "react";
import type { View } from "../../base/api/types";
import { useTranslator } from "../../base/messages/messages";
import { announce } from "../../base/ui/Announcer";
import { offersOf, pointOf } from "../game/actions";
import { describeAction } from "../game/describe";
import { stoneAt } from "../game/view";
import type { GameBoardState } from "./useGameBoard";

/**
 * Tells a screen reader of each move, undo, hint and result. `session` stands for the game, and
 * `thinking` says that the headline is only that the computer thinks.
 */
export function useCommentary(
  session: object,
  board: GameBoardState,
  [headline, detail]: [string, string | null],
  thinking: boolean,
): void {
  const t = useTranslator();
  const { settled, view, step } = board;
  const told = useRef({ session, length: -1, step, news: "" });

  useEffect(() => {
    const ready = step === null ? settled : view?.actions.length === step;
    if (!view || !ready) return;
    const before = told.current;
    const { length } = view.actions;
    const news = [headline, detail].filter(Boolean).join(t("play.pause"));
    told.current = { session, length, step, news };

    const say = (action: string, view: View) => {
      const color = stoneAt(view, pointOf(action) ?? "");
      const name = [describeAction(action, t), ...offersOf(action)].join(", ");
      return color ? `${t(`game.colors.${color}`)} ${name}` : name;
    };
    const sameGame = before.session === session && before.length >= 0;
    const moved = !sameGame || before.length !== length;
    const playing = sameGame && step === null && before.step === null;
    const actions = !moved ? [] : view.actions.slice(playing ? before.length : -1);
    const lines = actions.map((action) => say(action, view));
    if (playing && length < before.length) lines.push(t("playing.undone"));
    // That the computer is thinking would only delay the news of its move.
    const quiet = thinking && step === null && !detail;
    const complained = board.guide.draft.complaint !== null;
    if (!quiet && !complained && (moved || news !== before.news)) lines.push(news);
    if (lines.length > 0) announce(lines.join(t("play.pause")));
  });
}
