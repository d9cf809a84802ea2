import { useTranslator } from "../../base/messages/messages";
import { ConfirmDialog } from "../../base/ui/ConfirmDialog";
import { colorOf } from "../../features/game/view";
import { canMove, canResign } from "./session";
import type { LocalGame } from "./useLocalGame";

interface Props {
  action: "resign" | "pass";
  local: LocalGame;
  onConfirm: () => void;
  onClose: () => void;
}

/** Asks before an action that can end the game. */
export function ActionDialog({ action, local, ...events }: Props) {
  const t = useTranslator();
  const { state, people } = local;
  const { game, view } = state;

  const question = (): [title: string, note: string] => {
    if (action === "pass")
      return [
        t("play.passTitle"),
        game.actions.at(-1) === "pass" ? t("play.passDraws") : t("play.passNote"),
      ];
    if (game.computer || !view) return [t("play.resignTitle"), t("play.resignNote")];
    const [name, color] = [people[view.seat], t(`game.colors.${colorOf(view, view.seat)}`)];
    return [
      t("play.resignAs", { color }),
      name ? t("play.resignNoteFor", { name }) : t("play.resignNote"),
    ];
  };
  const [title, note] = question();
  const allowed = action === "pass" ? canMove(state) : canResign(state);
  return (
    <ConfirmDialog
      title={title}
      note={note}
      yes={t(`game.actions.${action}`)}
      no={t("playing.keepPlaying")}
      disabled={!allowed}
      {...events}
    />
  );
}
