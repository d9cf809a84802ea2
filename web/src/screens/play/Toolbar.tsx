import { useTranslator } from "../../base/messages/messages";
import type { IconName } from "../../base/ui/Icon";
import { Tool, Tools } from "../../base/ui/Tool";
import { undosLeft } from "../../features/game/game";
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
  const t = useTranslator();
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
      {tool("undo", t("play.undo") + left, canUndo(state), onUndo)}
      {tool("redo", t("play.redo"), game.undone.length > 0, onRedo)}
      {tool("hint", t("play.hint"), canMove(state), onHint)}
      {tool("flag", t("game.actions.resign"), canResign(state), () => onOpen("resign"))}
      {tool("plus", t("play.newGame"), true, () => onOpen("new"))}
      {tool("more", t("play.more"), true, () => onOpen("games"))}
    </Tools>
  );
}
