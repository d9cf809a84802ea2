import { useEffect, useRef } from "react";
import type { View } from "../../base/api/types";
import { useTranslator } from "../../base/messages/messages";
import type { Translator } from "../../base/messages/translator";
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
  const announced = useRef({ session, length: -1, step, news: "" });

  useEffect(() => {
    const ready = step === null ? settled : view?.actions.length === step;
    if (!view || !ready) return;
    const before = announced.current;
    const { length } = view.actions;
    const news = t.phrases(headline, detail);
    announced.current = { session, length, step, news };

    const sameGame = before.session === session && before.length >= 0;
    const moved = !sameGame || before.length !== length;
    const playing = sameGame && step === null && before.step === null;
    const actions = !moved ? [] : view.actions.slice(playing ? before.length : -1);
    const lines = actions.map((action) => describePlayed(action, view, t));
    if (playing && length < before.length) lines.push(t("playing.undone"));
    // That the computer is thinking would only delay the news of its move.
    const quiet = thinking && step === null && !detail;
    const hasError = board.guide.draft.error !== null;
    if (!quiet && !hasError && (moved || news !== before.news)) lines.push(news);
    if (lines.length > 0) announce(t.phrases(...lines));
  });
}

function describePlayed(action: string, view: View, t: Translator): string {
  const [point, offers] = [pointOf(action), offersOf(action)];
  const color = point && stoneAt(view, point);
  if (point && color) return t("playing.stonePlayed", { color, point });
  if (offers.length === 0) return describeAction(action, t);
  return t("playing.movesOffered", { count: offers.length, points: t.list(offers) });
}
