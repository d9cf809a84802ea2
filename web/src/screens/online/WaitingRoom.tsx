import type { GameState } from "../../base/api/online-types";
import type { Seat } from "../../base/api/types";
import { useStore } from "../../base/lib/store";
import { useTitle } from "../../base/title";
import { Button } from "../../base/ui/Button";
import { Spinner } from "../../base/ui/Spinner";
import type { Room } from "./room";
import { Share } from "./Share";
import { isUnsaved } from "./seats";
import { useDescribeSeat, useDescribeTerms } from "./Terms";
import { Alert, RoomTrouble } from "./Trouble";
import { useOnlineTexts } from "./texts";

export function WaitingRoom({ room, game, seat }: { room: Room; game: GameState; seat: Seat }) {
  const texts = useOnlineTexts();
  const terms = useDescribeTerms();
  const side = useDescribeSeat();
  const state = useStore(room);
  useTitle(texts.waitingTitle);

  return (
    <div className="card mx-3 my-2 grid max-w-md grid-cols-1 gap-3 p-4 min-[472px]:mx-auto tall:mt-8 tall:gap-4 tall:p-5">
      <div>
        <h1 className="flex items-center gap-2.5 font-semibold text-xl tracking-tight">
          {texts.waitingTitle}
          <Spinner />
        </h1>
        <p className="font-medium text-sm">
          {`${terms(game)} · ${texts.youPlay(side(game.settings, seat))}`}
        </p>
        <p className="mt-1.5 text-sm text-soft">
          {game.listed ? texts.listedNote : texts.sendLink}
        </p>
      </div>
      <Share id={game.id} />
      <Alert>{isUnsaved(game.id) && texts.unsaved}</Alert>
      <RoomTrouble state={state} />
      <Button disabled={state.unsent.length > 0} onClick={() => room.command("abort")}>
        {texts.cancelGame}
      </Button>
    </div>
  );
}
