import { undosLeft } from "../game/game";
import { useGameTexts } from "../game/texts";
import { Button } from "../ui/Button";
import { Icon, type IconName } from "../ui/Icon";
import { canMove, canResign, canUndo, type SessionState } from "./session";
import { usePlayTexts } from "./texts";

export type DialogName = "new" | "resign" | "games" | "open" | "save";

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
    <Button
      look="quiet"
      disabled={!enabled}
      onClick={onClick}
      className="h-12 wide:tall:h-14 flex-auto flex-col gap-0.5 whitespace-nowrap px-1 text-[0.6875rem] text-ink wide:tall:text-xs"
    >
      <Icon name={icon} className="size-5.5" />
      {label}
    </Button>
  );

  return (
    <div
      className={`mt-auto flex shrink-0 rounded-2xl bg-card p-0.5 tall:p-1.5 shadow-card ${className}`}
    >
      {tool("undo", texts.undo + left, canUndo(state), onUndo)}
      {tool("redo", texts.redo, game.undone.length > 0, onRedo)}
      {tool("hint", texts.hint, canMove(state), onHint)}
      {tool("flag", words.actions.resign, canResign(state), () => onOpen("resign"))}
      {tool("plus", texts.newGame, true, () => onOpen("new"))}
      {tool("more", texts.more, true, () => onOpen("games"))}
    </div>
  );
}
