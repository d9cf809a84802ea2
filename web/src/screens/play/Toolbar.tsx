import type { IconName } from "../../base/ui/Icon";
import { Tool, Tools } from "../../base/ui/Tool";
import { undosLeft } from "../../features/game/game";
import { useGameTexts } from "../../features/game/texts";
import { usePlayTexts } from "../../features/playing/texts";
import { canMove, canResign, canUndo, type SessionState } from "./session";

export type DialogName = "new" | "resign" | "pass" | "games" | "open" | "save";

interface Props {
  state: SessionState;
  onUndo: () => void;
  onRedo: () => void;
  onHint: () => void;
  onOpen: (dialog: DialogName) => void;
  className: string;
}

export function Toolbar({ state, onUndo, onRedo, onHint, onOpen, className }: Props) {
  const texts = usePlayTexts();
  const words = useGameTexts();
  const { game, takeback } = state;
  const left = takeback && game.limitUndos ? ` (${undosLeft(game, takeback.seat)})` : "";

  const tool = (
    icon: IconName,
    label: string | undefined,
    enabled: boolean,
    onClick: () => void,
  ) => (
    <Tool icon={icon} disabled={!enabled} onClick={onClick}>
      {label}
    </Tool>
  );

  return (
    <Tools className={className}>
      {tool("undo", texts.undo + left, canUndo(state), onUndo)}
      {tool("redo", texts.redo, game.undone.length > 0, onRedo)}
      {tool("hint", texts.hint, canMove(state), onHint)}
      {tool("flag", words.actions.resign, canResign(state), () => onOpen("resign"))}
      {tool("plus", texts.newGame, true, () => onOpen("new"))}
      {tool("more", texts.more, true, () => onOpen("games"))}
    </Tools>
  );
}
