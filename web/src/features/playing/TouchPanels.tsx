import { useTranslator } from "../../base/messages/messages";
import { Button } from "../../base/ui/Button";
import { AimBar } from "../../board/AimBar";
import { Explanation } from "../fouls/Explanation";
import type { Surface } from "./useSurface";

/** For what gives its place to an explanation or an aim where space is short. */
export const MAKES_WAY = "narrow:hidden not-tall:hidden";

/** For the list of moves, which takes what room is left. */
export const MOVES_CARD =
  "roomy:flex-1 roomy:rounded-2xl roomy:bg-card roomy:p-1.5 roomy:shadow-card";

/** What a touch on the board brings up: a ruling, or an aim to confirm. */
export function TouchPanels({ table }: { table: Surface }) {
  const t = useTranslator();
  const { game, aim, inquiry, guide } = table;
  const { point } = inquiry;
  return (
    <>
      <Explanation
        inquiry={inquiry}
        onClose={table.dismiss}
        className="min-h-24"
        action={
          point &&
          table.myTurn && (
            <Button onClick={() => table.play(point)}>{t("board.playAt", { point })}</Button>
          )
        }
      />
      {aim && (
        <AimBar
          aim={aim}
          size={game.settings.size}
          playable={table.isFree(aim) && guide.allows(aim)}
          onAim={table.setAim}
          onConfirm={table.play}
        />
      )}
    </>
  );
}
