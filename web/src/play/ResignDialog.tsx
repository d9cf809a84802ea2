import { useGameTexts } from "../game/texts";
import { colorOf } from "../game/view";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { canResign, type SessionState } from "./session";
import { usePlayTexts } from "./texts";

interface Props {
  state: SessionState;
  onResign: () => void;
  onClose: () => void;
}

export function ResignDialog({ state, onResign, onClose }: Props) {
  const texts = usePlayTexts();
  const words = useGameTexts();
  const { game, view } = state;
  const resign = () => {
    onResign();
    onClose();
  };
  return (
    <Dialog
      title={
        game.computer || !view
          ? texts.resignTitle
          : texts.resignAs(words.colors[colorOf(view, view.seat)])
      }
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>{texts.keepPlaying}</Button>
          <Button look="primary" disabled={!canResign(state)} onClick={resign}>
            {words.actions.resign}
          </Button>
        </>
      }
    >
      <p className="text-sm text-soft">{texts.resignNote}</p>
    </Dialog>
  );
}
