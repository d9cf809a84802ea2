import { useState } from "react";
import type { GameSummary } from "../../../base/api/online-types";
import type { Seat } from "../../../base/api/types";
import { Button } from "../../../base/ui/Button";
import { ShelfRow } from "../../../base/ui/ShelfRow";
import { otherSeat } from "../../../features/game/settings";
import { linkToGame, linkToStudy } from "../address";
import { isolated } from "../name";
import { dropSeat, heldSeats, seatIn } from "../seats";
import { server } from "../server";
import { useDescribeTerms } from "../Terms";
import { useOnlineTexts } from "../texts";
import { type OwnGame, ownGamesLoader } from "./ownGames";
import { GameRow, Section } from "./parts";
import { usePolled } from "./usePolled";

/** Until all are asked for, so that on a phone the challenges stay in reach. */
const FINISHED_SHOWN = 3;

/** Opens a finished game in review, or failing that on its own page, which can say what is wrong. */
async function review(id: string): Promise<void> {
  const from = location.hash;
  const link = await server.state(id).then(
    (game) => linkToStudy(game, "review"),
    () => linkToGame(id),
  );
  if (location.hash === from) location.assign(link);
}

export function MyGames({ className }: { className: string }) {
  const texts = useOnlineTexts();
  const terms = useDescribeTerms();
  const [load, setLoad] = useState(ownGamesLoader);
  const { value } = usePolled(load);
  const [all, setAll] = useState(false);
  const games = value?.filter(({ held }) => seatIn(held.id)) ?? [];
  const live = games.filter(({ summary }) => summary && summary.status !== "over").length;
  const shown = all ? games : games.slice(0, live + FINISHED_SHOWN);
  const loading = !value && heldSeats().length > 0;

  const opponent = ({ names }: GameSummary, seat: Seat) =>
    texts.against(isolated(names[otherSeat(seat)] ?? texts.anonymous));

  const row = ({ held: { id, seat, time }, summary }: OwnGame) => {
    if (summary && !summary.outcome) {
      const waiting = summary.status === "waiting";
      const due = summary.to_act === seat;
      return (
        <GameRow
          key={id}
          id={id}
          name={waiting ? texts.noOpponent : opponent(summary, seat)}
          facts={terms(summary)}
          tag={waiting ? texts.waiting : due ? texts.yourTurn : texts.theirTurn}
          urgent={due}
        />
      );
    }
    const winner = summary?.outcome?.winning_seat;
    const result = texts.results[!winner ? "drawn" : winner === seat ? "won" : "lost"];
    return (
      <ShelfRow
        key={id}
        name={summary ? `${result} · ${opponent(summary, seat)}` : texts.gone}
        facts={summary ? terms(summary) : id}
        time={time}
        onOpen={() => review(id)}
        onDelete={() => {
          dropSeat(id);
          setLoad(ownGamesLoader);
        }}
      />
    );
  };

  return (
    <Section
      title={texts.myGames}
      empty={loading ? texts.loading : texts.noOwnGames}
      rows={shown.map(row)}
      className={`${className} ${games.length > 0 || loading ? "" : "max-md:hidden"}`}
      footer={
        shown.length < games.length && (
          <Button look="quiet" className="w-full" onClick={() => setAll(true)}>
            {texts.showAll(games.length)}
          </Button>
        )
      }
    />
  );
}
