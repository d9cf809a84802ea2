import { useState } from "react";
import { movesOf } from "../game/actions";
import { type Game, isBlank, positionOf } from "../game/game";
import { linkTo } from "../game/link";
import { discard, type Saved, savedGames } from "../game/shelf";
import { useGameTexts } from "../game/texts";
import { useRecordTexts } from "../records/texts";
import { Button } from "../ui/Button";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { ShelfRow } from "../ui/ShelfRow";
import type { Desk } from "./desk";
import { usePlayTexts } from "./texts";

interface Props {
  desk: Desk;
  game: Game;
  link: string;
  onOpenRecord: () => void;
  onSave: () => void;
  onClose: () => void;
}

/** Ways to pass this game on, and to return to another. */
export function GamesDialog({ desk, game, link, onOpenRecord, onSave, onClose }: Props) {
  const records = useRecordTexts();
  const texts = usePlayTexts();
  const list = () =>
    savedGames().filter(({ key, game }) => key !== desk.savedKey() && !isBlank(game));
  const [others, setOthers] = useState(list);
  const { position } = positionOf(game);

  return (
    <Dialog title={texts.gamesTitle} onClose={onClose}>
      <div className="grid grid-cols-2 gap-2">
        <Button onClick={onOpenRecord}>{records.openButton}</Button>
        <Button onClick={onSave}>{records.saveButton}</Button>
        <a className="button" href={linkTo(game, null, "review")}>
          {texts.review}
        </a>
        <a className="button" href={linkTo(game, null, "analysis")}>
          {texts.analyse}
        </a>
      </div>
      <CopyField label={texts.link} text={new URL(link, location.href).href} />
      {position && <CopyField label={texts.movesAsText} text={position} />}
      <section>
        <h3 className="mb-1 font-medium text-sm">{texts.earlierGames}</h3>
        {others.length === 0 && <p className="text-sm text-soft">{texts.noEarlierGames}</p>}
        <ul className="-mx-2">
          {others.map((saved) => (
            <SavedGame
              key={saved.key}
              saved={saved}
              onOpen={() => {
                desk.reopen(saved);
                onClose();
              }}
              onDelete={() => {
                discard(saved);
                setOthers(list());
              }}
            />
          ))}
        </ul>
      </section>
    </Dialog>
  );
}

function SavedGame({
  saved,
  ...actions
}: {
  saved: Saved;
  onOpen: () => void;
  onDelete: () => void;
}) {
  const texts = usePlayTexts();
  const words = useGameTexts();
  const { game, time } = saved;
  const { rule, size } = game.settings;
  const opponent = game.computer ? words.level(game.computer.level) : texts.opponents.friend;
  const name = `${words.rules[rule]} ${size}×${size} · ${opponent}`;
  return (
    <ShelfRow
      name={name}
      facts={texts.moveCount(movesOf(game.actions).length)}
      time={time}
      {...actions}
    />
  );
}
