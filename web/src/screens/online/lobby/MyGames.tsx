import { useState } from "react";
import type { GameSummary } from "../../../base/api/online-types";
import type { Seat } from "../../../base/api/types";
import { useTranslator } from "../../../base/messages/messages";
import { Button } from "../../../base/ui/Button";
import { SavedRow } from "../../../base/ui/SavedRow";
import { otherSeat } from "../../../features/game/settings";
import { linkToGame, linkToStudy } from "../address";
import { isolated } from "../name";
import { dropSeat, heldSeats, seatIn } from "../seats";
import { server } from "../server";
import { useDescribeTerms } from "../Terms";
import { type OwnGame, ownGamesLoader } from "./ownGames";
import { GameRow, Section } from "./parts";
import { queryClient, usePolled } from "./usePolled";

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
  const t = useTranslator();
  const terms = useDescribeTerms();
  const [load] = useState(ownGamesLoader);
  const { data } = usePolled("own games", load);
  const [all, setAll] = useState(false);
  const games = data?.filter(({ held }) => seatIn(held.id)) ?? [];
  const live = games.filter(({ summary }) => summary && summary.status !== "over").length;
  const shown = all ? games : games.slice(0, live + FINISHED_SHOWN);
  const loading = !data && heldSeats().length > 0;

  const opponent = ({ names }: GameSummary, seat: Seat) =>
    t("online.against", { name: isolated(names[otherSeat(seat)] ?? t("online.anonymous")) });

  const row = ({ held: { id, seat, time }, summary }: OwnGame) => {
    if (summary && !summary.outcome) {
      const waiting = summary.status === "waiting";
      const due = summary.to_act === seat;
      return (
        <GameRow
          key={id}
          id={id}
          name={waiting ? t("online.noOpponent") : opponent(summary, seat)}
          facts={terms(summary)}
          tag={waiting ? t("online.waiting") : due ? t("online.yourTurn") : t("online.theirTurn")}
          urgent={due}
        />
      );
    }
    const winner = summary?.outcome?.winning_seat;
    const result = t(`online.results.${!winner ? "drawn" : winner === seat ? "won" : "lost"}`);
    return (
      <SavedRow
        key={id}
        name={summary ? `${result} · ${opponent(summary, seat)}` : t("online.gone")}
        facts={summary ? terms(summary) : id}
        time={time}
        onOpen={() => review(id)}
        onDelete={() => {
          dropSeat(id);
          const rest = games.filter(({ held }) => held.id !== id);
          queryClient.setQueryData(["own games"], rest);
        }}
      />
    );
  };

  return (
    <Section
      title={t("online.myGames")}
      empty={loading ? t("online.loading") : t("online.noOwnGames")}
      rows={shown.map(row)}
      className={`${className} ${games.length > 0 || loading ? "" : "max-md:hidden"}`}
      footer={
        shown.length < games.length && (
          <Button look="quiet" className="w-full" onClick={() => setAll(true)}>
            {t("online.showAll", { count: games.length })}
          </Button>
        )
      }
    />
  );
}
