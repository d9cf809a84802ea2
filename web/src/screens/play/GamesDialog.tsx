import { useTranslator } from "../../base/messages/messages";
import { Button } from "../../base/ui/Button";
import { CopyField } from "../../base/ui/CopyField";
import { Dialog } from "../../base/ui/Dialog";
import { SavedList } from "../../base/ui/SavedList";
import { movesOf } from "../../features/game/actions";
import { describeComputer } from "../../features/game/describe";
import { type Game, positionOf } from "../../features/game/game";
import { infoOf } from "../../features/game/heading";
import { linkTo } from "../../features/game/link";
import { type SavedGame, savedGames } from "../../features/game/savedGames";
import { describePlayers } from "../../features/records/describe";
import type { GameManager } from "./gameManager";

interface Props {
  manager: GameManager;
  game: Game;
  link: string;
  onOpenRecord: () => void;
  onSave: () => void;
  onClose: () => void;
}

/** Ways to pass this game on, and to return to another. */
export function GamesDialog({ manager, game, link, onOpenRecord, onSave, onClose }: Props) {
  const t = useTranslator();
  const { position } = positionOf(game);

  const describe = ({ game }: SavedGame) => {
    const { rule, size } = game.settings;
    const opponent = game.computer
      ? describeComputer(game.computer, t)
      : t("play.opponents.friend");
    const players = describePlayers(infoOf(game.heading, game.actions));
    return {
      name: `${t(`game.rules.${rule}`)} ${size}×${size} · ${players || opponent}`,
      facts: t("earlierGames.moveCount", { count: movesOf(game.actions).length }),
    };
  };

  return (
    <Dialog title={t("earlierGames.title")} onClose={onClose}>
      <div className="grid grid-cols-2 gap-2">
        <Button onClick={onOpenRecord}>{t("records.openButton")}</Button>
        <Button onClick={onSave}>{t("records.saveButton")}</Button>
        <a className="button" href={linkTo(game, null, "review")}>
          {t("playing.review")}
        </a>
        <a className="button" href={linkTo(game, null, "analysis")}>
          {t("playing.analyse")}
        </a>
      </div>
      <CopyField label={t("earlierGames.link")} text={new URL(link, location.href).href} />
      {position && <CopyField label={t("earlierGames.movesAsText")} text={position} />}
      <SavedList
        title={t("earlierGames.earlier")}
        whenEmpty={t("earlierGames.noneEarlier")}
        load={savedGames}
        except={manager.get().saved.stamp?.id}
        describe={describe}
        onOpen={(id) => {
          manager.reopen(id);
          onClose();
        }}
        onDelete={(id) => manager.delete(id)}
      />
    </Dialog>
  );
}
