import { useTranslator } from "../../base/messages/messages";
import type { IconName } from "../../base/ui/Icon";
import { Tool, Tools } from "../../base/ui/Tool";
import type { Coach } from "../../features/coach/useCoach";
import { undosLeft } from "../../features/game/game";
import { canMove, canResign, canUndo, type SessionState } from "./session";

export type DialogName = "new" | "resign" | "pass" | "games" | "open" | "save";

interface Props {
  state: SessionState;
  coach: Coach;
  onUndo: () => void;
  onRedo: () => void;
  onHint: () => void;
  onOpen: (dialog: DialogName) => void;
  className: string;
}

export function Toolbar({ state, coach, onUndo, onRedo, onHint, onOpen, className }: Props) {
  const t = useTranslator();
  const { game, takeback } = state;
  const undo =
    takeback && game.limitUndos
      ? t("play.toolbar.undoWithCount", { count: undosLeft(game, takeback.seat) })
      : t("play.toolbar.undo");

  const tool = (icon: IconName, label: string, enabled: boolean, onClick: () => void) => (
    <Tool icon={icon} disabled={!enabled} onClick={onClick}>
      {label}
    </Tool>
  );

  return (
    <Tools className={className}>
      {tool("undo", undo, canUndo(state), onUndo)}
      {tool("redo", t("play.toolbar.redo"), game.undone.length > 0, onRedo)}
      {tool("hint", t("play.toolbar.hint"), canMove(state) && !coach.held, onHint)}
      <Tool icon="coach" aria-pressed={coach.isOn} onClick={coach.toggle}>
        {t("coach.name")}
      </Tool>
      {tool("flag", t("game.actions.resign"), canResign(state), () => onOpen("resign"))}
      {tool("plus", t("play.toolbar.newGame"), true, () => onOpen("new"))}
      {tool("more", t("play.toolbar.more"), true, () => onOpen("games"))}
    </Tools>
  );
}
