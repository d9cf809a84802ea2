import { useEffect, useState } from "react";
import { SEATS } from "../../base/api/types";
import { useTranslator } from "../../base/messages/messages";
import type { Route } from "../../base/route";
import { Button } from "../../base/ui/Button";
import { isMove } from "../../features/game/actions";
import { linkTo } from "../../features/game/link";
import { markStudied } from "../../features/game/savedGames";
import { useCurrentGame } from "../../features/game/useCurrentGame";
import { OpenDialog } from "../../features/records/dialogs";
import type { RecordInput } from "../../features/records/files";
import { gameOf } from "../../features/records/game";
import { useDropAndPaste } from "../../features/records/useDropAndPaste";
import { describeOpenError } from "../../features/study/describeOpenError";
import { useLinkedGame } from "../../features/study/useLinkedGame";
import { GameReview } from "./GameReview";

/** Reviews the game that the address names, or else the player's own. */
export default function ReviewScreen({ route }: { route: Route }) {
  const t = useTranslator();
  const own = useCurrentGame();
  const { game, view, step, absent, error } = useLinkedGame(
    route.query,
    route.query.size === 0 ? own : null,
  );
  const [input, setInput] = useState<RecordInput | null>(null);
  useDropAndPaste(setInput);
  const empty = (absent && own !== undefined) || error || (game && !game.actions.some(isMove));
  const unfinished = game && !view?.outcome ? linkTo(game) : null;
  // biome-ignore lint/correctness/useExhaustiveDependencies: the link stands for the game
  useEffect(() => void (unfinished && game && markStudied(game)), [unfinished]);

  return (
    <>
      {empty && (
        <div className="mx-auto grid max-w-sm justify-items-center gap-3 p-8 text-center">
          <h1 className="font-semibold text-xl tracking-tight">{t("review.title")}</h1>
          <p role={error && "alert"} className="wrap-anywhere text-soft">
            {error ? describeOpenError(error, t) : t("review.noGame")}
          </p>
          <Button look="primary" onClick={() => setInput("")}>
            {t("review.open")}
          </Button>
        </div>
      )}
      {!empty && game && view && (
        <GameReview
          key={linkTo(game, step)}
          game={game}
          whole={view}
          firstStep={step}
          seat={SEATS.find((seat) => seat === route.query.get("seat")) ?? null}
          onOpen={() => setInput("")}
        />
      )}
      {input !== null && (
        <OpenDialog
          input={input}
          onInput={setInput}
          mainLineOnly
          onOpen={(record) => {
            setInput(null);
            location.assign(linkTo(gameOf(record), null, "review"));
          }}
          onClose={() => setInput(null)}
        />
      )}
    </>
  );
}
