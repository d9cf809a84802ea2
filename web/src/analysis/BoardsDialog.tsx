import { useState } from "react";
import { linkTo } from "../game/link";
import { useGameTexts } from "../game/texts";
import { describePlayers } from "../records/describe";
import { Button } from "../ui/Button";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { Icon, type IconName } from "../ui/Icon";
import { ShelfRow } from "../ui/ShelfRow";
import { discardBoard, type SavedBoard, savedBoards } from "./boards";
import { addressOf, gameTo, type Notebook, type Page } from "./notebook";
import { reflection, rotation } from "./place";
import { playOn } from "./playOn";
import { useStudyTexts } from "./texts";
import { actionsTo, endOf, ROOT, turned } from "./tree";
import type { Bench } from "./useBench";

export type Task = "more" | "new" | "open" | "save";

interface Props {
  notebook: Notebook;
  page: Page;
  bench: Bench;
  onTask: (task: Task | null) => void;
}

/** All else that can be done with this board, and the way back to earlier ones. */
export function BoardsDialog({ notebook, page, bench, onTask }: Props) {
  const texts = useStudyTexts();
  const words = useGameTexts();
  const { tree, end } = page;
  const { live, game } = bench;
  const { size } = tree.settings;
  const list = () => savedBoards().filter(({ id }) => id !== page.saved?.id);
  const [others, setOthers] = useState(list);
  const close = () => onTask(null);

  const item = (icon: IconName, label: string | undefined, act: () => void, enabled = true) => (
    <Button
      className="justify-start px-3 text-left"
      disabled={!enabled}
      onClick={() => {
        close();
        act();
      }}
    >
      <Icon name={icon} className="size-5 text-soft" />
      {label}
    </Button>
  );
  const { on_foul } = tree.settings;
  const spar = () =>
    live &&
    playOn({ ...game, settings: { ...game.settings, on_foul } }, game.actions.length, live.seat);
  const review = () => location.assign(linkTo(gameTo(tree, end), null, "review"));

  return (
    <Dialog title={texts.thisBoard} onClose={close}>
      <div className="grid grid-cols-2 gap-2">
        {item("rotate", texts.rotate, () => notebook.edit((spot) => turned(spot, rotation(size))))}
        {item("flip", texts.flip, () => notebook.edit((spot) => turned(spot, reflection(size))))}
        {item("graph", texts.reviewLine, review, end !== ROOT)}
        {item("play", texts.playOn, spar, live !== null)}
        {item("open", texts.open, () => onTask("open"))}
        {item("save", texts.save, () => onTask("save"))}
        {item("plus", texts.newBoard, () => onTask("new"))}
        {live?.can_pass && item("right", words.actions.pass, () => bench.play("pass"))}
      </div>
      <CopyField
        label={texts.link}
        text={new URL(addressOf({ ...page, saved: null }), location.href).href}
      />
      {others.length > 0 && (
        <section>
          <h3 className="mb-1 font-medium text-sm">{texts.earlierBoards}</h3>
          <ul className="-mx-2">
            {others.map((saved) => (
              <Earlier
                key={saved.id}
                saved={saved}
                onOpen={() => {
                  notebook.reopen(saved);
                  close();
                }}
                onDelete={() => {
                  discardBoard(saved);
                  setOthers(list());
                }}
              />
            ))}
          </ul>
        </section>
      )}
    </Dialog>
  );
}

function Earlier({
  saved,
  ...actions
}: {
  saved: SavedBoard;
  onOpen: () => void;
  onDelete: () => void;
}) {
  const texts = useStudyTexts();
  const words = useGameTexts();
  const { tree, time } = saved;
  const start = [tree.setup ?? [], actionsTo(tree, endOf(tree, ROOT)).slice(0, 12)].flat();
  const name = describePlayers(tree.info) || start.join(" ") || texts.start;
  const facts = `${words.rules[tree.settings.rule]} · ${texts.moveCount(tree.nodes.length - 1)}`;
  return <ShelfRow name={name} facts={facts} time={time} {...actions} />;
}
