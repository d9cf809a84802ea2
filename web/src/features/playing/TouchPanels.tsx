import { useTranslator } from "../../base/messages/messages";
import { Button } from "../../base/ui/Button";
import { AimBar } from "../../board/AimBar";
import { Explanation } from "../fouls/Explanation";
import type { GameBoardState } from "./useGameBoard";

/** For what gives its place to an explanation or an aim where space is short. */
export const HIDDEN_IF_CRAMPED = "narrow:hidden not-tall:hidden";

/** For the list of moves, which takes what room is left. */
export const MOVES_CARD =
  "roomy:flex-1 roomy:rounded-2xl roomy:bg-card roomy:p-1.5 roomy:shadow-card";

/** What a touch on the board brings up: a ruling, or an aim to confirm. */
export function TouchPanels({ board }: { board: GameBoardState }) {
  const t = useTranslator();
  const { game, aim, inquiry, guide } = board;
  const { point } = inquiry;
  return (
    <>
      <Explanation
        inquiry={inquiry}
        onClose={board.dismiss}
        className="min-h-24"
        action={
          point &&
          board.myTurn && (
            <Button onClick={() => board.play(point)}>{t("board.playAt", { point })}</Button>
          )
        }
      />
      {aim && (
        <AimBar
          aim={aim}
          size={game.settings.size}
          playable={board.isFree(aim) && guide.allows(aim)}
          onAim={board.setAim}
          onConfirm={board.play}
        />
      )}
    </>
  );
}
