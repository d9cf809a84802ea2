import { ConfirmDialog } from "../../base/ui/ConfirmDialog";
import { useGameTexts } from "../../features/game/texts";
import { colorOf } from "../../features/game/view";
import { usePlayTexts } from "../../features/playing/texts";
import { canMove, canResign } from "./session";
import type { Table } from "./useTable";

interface Props {
  action: "resign" | "pass";
  table: Table;
  onConfirm: () => void;
  onClose: () => void;
}

/** Asks before an action that can end the game. */
export function ActionDialog({ action, table, ...events }: Props) {
  const texts = usePlayTexts();
  const words = useGameTexts();
  const { state, people } = table;
  const { game, view } = state;

  const question = (): [title: string, note: string] => {
    if (action === "pass")
      return [texts.passTitle, game.actions.at(-1) === "pass" ? texts.passDraws : texts.passNote];
    if (game.computer || !view) return [texts.resignTitle, texts.resignNote];
    const [name, color] = [people[view.seat], words.colors[colorOf(view, view.seat)]];
    return [texts.resignAs(color), name ? texts.resignNoteFor(name) : texts.resignNote];
  };
  const [title, note] = question();
  const allowed = action === "pass" ? canMove(state) : canResign(state);
  return (
    <ConfirmDialog
      title={title}
      note={note}
      yes={words.actions[action]}
      no={texts.keepPlaying}
      disabled={!allowed}
      {...events}
    />
  );
}
