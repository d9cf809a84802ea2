import { useState } from "react";
import { type Color, LEVELS } from "../../base/api/types";
import { useStore } from "../../base/lib/store";
import { useTranslator } from "../../base/messages/messages";
import { Button } from "../../base/ui/Button";
import { Choice, labelled } from "../../base/ui/Choice";
import { Dialog } from "../../base/ui/Dialog";
import { StoneIcon } from "../../base/ui/StoneIcon";
import { Switch } from "../../base/ui/Switch";
import { describeLevel } from "../../features/game/describe";
import { DEFAULT_LEVEL, isBlank, newGame, randomSeed } from "../../features/game/game";
import { SettingsFields } from "../../features/game/SettingsFields";
import { sameSettings } from "../../features/game/settings";
import type { GameManager } from "./gameManager";
import type { SessionState } from "./session";

interface Props {
  manager: GameManager;
  state: SessionState;
  onClose: () => void;
}

/** Every setting of a game. Nothing takes effect until one of its buttons is pressed. */
export function NewGameDialog({ manager, state, onClose }: Props) {
  const t = useTranslator();
  const { game, view } = state;
  const [initial] = useState({
    opponent: game.computer ? ("computer" as const) : ("friend" as const),
    level: game.computer?.level ?? DEFAULT_LEVEL,
    color: (game.computer?.seat === "first" ? "white" : "black") as Color | "random",
    limitUndos: game.limitUndos,
  });
  const [players, setPlayers] = useState(initial);
  const [settings, setSettings] = useState(game.settings);
  const change = (part: Partial<typeof players>) => setPlayers({ ...players, ...part });
  const { opponent, level, color, limitUndos } = players;

  const seated = () => {
    const black = color === "random" ? Math.random() < 0.5 : color === "black";
    const seat = black ? ("second" as const) : ("first" as const);
    const computer = opponent === "computer" ? { seat, level, seed: randomSeed() } : null;
    return { computer, limitUndos };
  };
  const start = () => {
    manager.start(newGame({ settings, ...seated() }));
    onClose();
  };
  const carryOn = () => {
    manager.get().session.reseat(seated());
    onClose();
  };

  const unfinished = !isBlank(game) && !view?.outcome;
  const { stamp, status } = useStore(manager).saved;
  const fate = status === "failed" ? "lost" : stamp || status === "saving" ? "kept" : "linked";
  const onlyPlayersChanged =
    sameSettings(settings, game.settings) && JSON.stringify(players) !== JSON.stringify(initial);
  const chosen = describeLevel(level, t);
  const stone = (color: Color) => (
    <>
      <StoneIcon color={color} />
      {t(`game.colors.${color}`)}
    </>
  );

  return (
    <Dialog
      title={t("play.newGame.title")}
      onClose={onClose}
      footer={
        <>
          {(unfinished || (fate === "lost" && !isBlank(game))) && (
            <p className="w-full text-[0.8125rem] text-soft">
              {t(`play.newGame.leaveQuestion.${fate}`)}
            </p>
          )}
          {unfinished && onlyPlayersChanged ? (
            <Button onClick={carryOn}>{t("play.newGame.applyToGame")}</Button>
          ) : (
            <Button onClick={onClose}>
              {unfinished ? t("playing.keepPlaying") : t("play.newGame.cancel")}
            </Button>
          )}
          <Button look="primary" className="not-sm:flex-1" onClick={start}>
            {t("play.newGame.start")}
          </Button>
        </>
      }
    >
      <Choice
        label={t("play.newGame.opponent")}
        options={labelled(["computer", "friend"] as const, (kind) => t(`play.opponents.${kind}`))}
        value={opponent}
        onChange={(opponent) => change({ opponent })}
      />
      {opponent === "computer" && (
        <>
          <Choice
            label={t("play.newGame.level")}
            options={Object.fromEntries(LEVELS.map(({ number }) => [number, number]))}
            value={`${level}`}
            onChange={(level) => change({ level: Number(level) })}
            note={
              <>
                <b className="font-semibold text-ink">{chosen?.name}</b> · {chosen?.description}
              </>
            }
          />
          <Choice
            label={
              settings.opening === "free"
                ? t("play.newGame.yourColor")
                : t("play.newGame.yourFirstColor")
            }
            options={{
              black: stone("black"),
              white: stone("white"),
              random: t("play.newGame.randomColor"),
            }}
            value={color}
            onChange={(color) => change({ color })}
          />
        </>
      )}
      <SettingsFields settings={settings} onChange={setSettings} />
      <Switch
        label={t("play.newGame.limitUndos")}
        checked={limitUndos}
        onChange={(limitUndos) => change({ limitUndos })}
      />
    </Dialog>
  );
}
