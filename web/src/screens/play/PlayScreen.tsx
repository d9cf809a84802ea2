import { useEffect, useLayoutEffect, useState } from "react";
import { ask } from "../../base/api/ask";
import { useStore } from "../../base/lib/store";
import { useShortcuts } from "../../base/lib/useShortcuts";
import { useStateFor } from "../../base/lib/useStateFor";
import { useTranslator } from "../../base/messages/messages";
import { type Route, showAddress } from "../../base/route";
import { BoardLayout } from "../../board/BoardLayout";
import { linkTo } from "../../features/game/link";
import { MoveList } from "../../features/game/MoveList";
import { useGameTexts } from "../../features/game/texts";
import { GameBoard } from "../../features/playing/GameBoard";
import { MAKES_WAY, MOVES_CARD, TouchPanels } from "../../features/playing/TouchPanels";
import { usePlayTexts } from "../../features/playing/texts";
import { useCommentary } from "../../features/playing/useCommentary";
import type { Offer } from "../../features/records/files";
import { gameOf, sourceOf } from "../../features/records/game";
import { OpenDialog } from "../../features/records/OpenDialog";
import { SaveDialog } from "../../features/records/SaveDialog";
import { useOffers } from "../../features/records/useOffers";
import { ActionDialog } from "./ActionDialog";
import { Desk, gameIdOf } from "./desk";
import { GamesDialog } from "./GamesDialog";
import { NewGameDialog } from "./NewGameDialog";
import { NoticeBar } from "./NoticeBar";
import { Players } from "./Players";
import { Status } from "./Status";
import { describeSituation } from "./situation";
import { type DialogName, Toolbar } from "./Toolbar";
import { useTable } from "./useTable";

/** Outlives the screen, so that the game is still there after a look at the rules. */
const desk = new Desk(ask);

export function PlayScreen({ route }: { route: Route }) {
  const texts = usePlayTexts();
  const words = useGameTexts();
  const t = useTranslator();
  const table = useTable(desk);
  const deskState = useStore(desk);
  const { notice, step: wanted, opening } = deskState;
  const { session, state, step, aim, inquiry, guide } = table;
  const { game } = state;
  // Another address may bring another game, which a dialog was not opened for.
  const [dialog, setDialog] = useStateFor<DialogName | null>(route, null);
  const close = () => setDialog(null);
  const [offer, setOffer] = useState<Offer>("");
  const consider = (offer: Offer) => {
    setOffer(offer);
    setDialog("open");
  };
  useOffers(consider);

  useLayoutEffect(() => void desk.visit(route.query, route.gameId), [route]);

  // The computer waits while the next game is being chosen.
  const waiting = dialog === "new" || dialog === "open";
  useEffect(() => {
    if (waiting || opening || session !== desk.get().session) return;
    session.resume();
    return () => session.pause();
  }, [session, waiting, opening]);

  const link = linkTo(game, state.view ? step : wanted);
  const gameId = gameIdOf(deskState);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new route has changed the address
  useEffect(() => {
    if (!opening && session === desk.get().session) showAddress(link, gameId);
  }, [session, opening, link, gameId, route]);

  /** Any command first returns from looking back. */
  const live = (command: () => void) => () => {
    desk.stepTo(null);
    command();
  };
  const undo = live(() => session.undo());
  const redo = live(() => session.redo());
  useShortcuts({ "Ctrl+z": undo, "Ctrl+y": redo, "Ctrl+Shift+z": redo, Escape: table.dismiss });
  useCommentary(
    session,
    table,
    describeSituation(table, texts, words, t),
    state.searching === "move",
  );

  const explaining = inquiry.trail.length > 0;

  return (
    <BoardLayout
      top={<Players table={table} onChange={() => setDialog("new")} />}
      board={<GameBoard table={table} />}
    >
      <h1 className="sr-only top-0">Goren</h1>
      {notice && <NoticeBar notice={notice} desk={desk} />}
      <Status
        table={table}
        desk={desk}
        onPass={() => setDialog("pass")}
        className={explaining ? MAKES_WAY : ""}
      />
      <TouchPanels table={table} />
      <MoveList
        view={state.view}
        step={step ?? state.view?.actions.length ?? 0}
        onStep={(step) => desk.stepTo(step)}
        className={`${MOVES_CARD} ${aim || explaining || (step === null && guide.hasButtons) ? MAKES_WAY : ""}`}
      />
      <Toolbar
        state={state}
        onUndo={undo}
        onRedo={redo}
        onHint={live(() => session.hint())}
        onOpen={setDialog}
        className={explaining ? MAKES_WAY : ""}
      />

      {dialog === "new" && <NewGameDialog desk={desk} state={state} onClose={close} />}
      {dialog === "games" && (
        <GamesDialog
          desk={desk}
          game={game}
          link={link}
          onOpenRecord={() => consider("")}
          onSave={() => setDialog("save")}
          onClose={close}
        />
      )}
      {dialog === "open" && (
        <OpenDialog
          offer={offer}
          onOffer={setOffer}
          mainLineOnly
          onOpen={(record) => {
            desk.start(gameOf(record));
            close();
          }}
          onClose={close}
        />
      )}
      {dialog === "save" && (
        <SaveDialog from={sourceOf(game)} at={step ?? undefined} onClose={close} />
      )}
      {(dialog === "resign" || dialog === "pass") && (
        <ActionDialog
          action={dialog}
          table={table}
          onConfirm={live(() => (dialog === "pass" ? session.play("pass") : session.resign()))}
          onClose={close}
        />
      )}
    </BoardLayout>
  );
}
