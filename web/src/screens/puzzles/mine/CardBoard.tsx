import { useMemo, useState } from "react";
import { today, useToday } from "../../../base/lib/day";
import { useStore } from "../../../base/lib/store";
import { useTranslator } from "../../../base/messages/messages";
import { IconButton } from "../../../base/ui/Button";
import { ConfirmDialog } from "../../../base/ui/ConfirmDialog";
import { Icon } from "../../../base/ui/Icon";
import {
  type Card,
  type Deck,
  dueCards,
  exerciseOf,
  keyOf,
  storedDeck,
  withAdded,
  withTry,
} from "../../../features/deck/deck";
import { ExerciseBoard } from "../../../features/exercise/ExerciseBoard";
import { describeAction } from "../../../features/game/describe";
import { Heading } from "../Heading";
import { ModeLinks } from "../ModeLinks";
import { MODES } from "../modes";
import { describeSchedule, linkToCard, linkToMove } from "./cards";

/** One card on the board, and from there on to the others that are due. */
export function CardBoard({ deck, card }: { deck: Deck; card: Card }) {
  const t = useTranslator();
  const day = useToday();
  const unsaved = useStore(storedDeck.unsaved);
  const [removing, setRemoving] = useState(false);
  const key = keyOf(card);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new schedule must not restart the try
  const exercise = useMemo(() => exerciseOf(card), [key]);

  const due = dueCards(deck, day);
  const following = due[due.indexOf(card) + 1] ?? due.find((other) => other !== card);
  // Replacing the address leaves Back leading to the deck.
  const go = () => location.replace(following ? linkToCard(following) : MODES.mine.address);
  const record = (clean: boolean) => {
    const now = today();
    storedDeck.change((deck) => withTry(deck, key, clean, now));
  };
  const remove = () => {
    storedDeck.change((deck) => withAdded(deck, { removed: [key] }));
    go();
  };

  const top = (
    <Heading
      mode="mine"
      title={t("puzzles.modes.mine.name")}
      color={card.player}
      note={`${t(`game.rules.${card.rule}`)} · ${describeSchedule(card, day, t)}`}
      alert={unsaved && t("puzzles.unsaved")}
    >
      <a
        className="button"
        data-look="quiet"
        href={linkToMove(card)}
        aria-label={t("puzzles.mine.review")}
        title={t("puzzles.mine.review")}
        // The review shows the solution.
        onClick={() => due.includes(card) && record(false)}
      >
        <Icon name="graph" />
      </a>
      <IconButton icon="trash" label={t("puzzles.mine.remove")} onClick={() => setRemoving(true)} />
    </Heading>
  );
  return (
    <>
      <ExerciseBoard
        exercise={exercise}
        top={top}
        task={t(`puzzles.mine.tasks.${card.goal}`, { move: describeAction(card.played, t) })}
        next={{
          label: t(following ? "puzzles.mine.next" : "puzzles.finish"),
          skip: t(following ? "puzzles.skip" : "puzzles.finish"),
          go,
        }}
        onResult={record}
      >
        <ModeLinks current="mine" compact />
      </ExerciseBoard>
      {removing && (
        <ConfirmDialog
          title={t("puzzles.mine.remove")}
          note={t("puzzles.mine.removeNote")}
          yes={t("ui.deleteForGood")}
          no={t("ui.cancel")}
          onConfirm={remove}
          onClose={() => setRemoving(false)}
        />
      )}
    </>
  );
}
