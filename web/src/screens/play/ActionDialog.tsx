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
        t("play.pass.title"),
        game.actions.at(-1) === "pass" ? t("play.pass.draws") : t("play.pass.note"),
      ];
    if (game.computer || !view) return [t("play.resign.title"), t("play.resign.note")];
    const [name, color] = [people[view.seat], colorOf(view, view.seat)];
    return [
      t("play.resign.titleWithColor", { color }),
      name ? t("play.resign.noteWithName", { name }) : t("play.resign.note"),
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
