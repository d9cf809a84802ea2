import { useState } from "react";
import type { GameSummary } from "../../../base/api/online-types";
import { useTranslator } from "../../../base/messages/messages";
import { Icon, type IconName } from "../../../base/ui/Icon";
import { Alert } from "../Alert";
import { describeRetry } from "../describeError";
import { isolated } from "../name";
import { seatIn } from "../seats";
import { server } from "../server";
import { useDescribeTerms } from "../Terms";
import { CreateDialog } from "./CreateDialog";
import { MyGames } from "./MyGames";
import { GameRow, Section } from "./parts";
import { usePolled } from "./usePolled";

export function LobbyScreen() {
  const t = useTranslator();
  const terms = useDescribeTerms();
  const { data: lobby, failureReason: error } = usePolled("lobby", server.lobby);
  const [creating, setCreating] = useState<{ listed: boolean } | null>(null);
  const named = (name: string | null) => isolated(name ?? t("online.anonymous"));

  const start = (listed: boolean, icon: IconName, title: string, note: string) => (
    <button
      type="button"
      onClick={() => setCreating({ listed })}
      className={`grid content-start gap-0.5 rounded-2xl p-3.5 text-left transition-[filter] hover:brightness-95 sm:p-5 ${listed ? "card" : "bg-accent text-on-accent"}`}
    >
      <Icon name={icon} className={`mb-1 size-6 ${listed ? "text-accent" : ""}`} />
      <span className="font-semibold text-[0.9375rem] sm:text-lg">{title}</span>{" "}
      <span className={`text-xs sm:text-sm ${listed ? "text-soft" : ""}`}>{note}</span>
    </button>
  );
  const challenge = (game: GameSummary) => {
    const own = seatIn(game.id) !== null;
    return (
      <GameRow
        key={game.id}
        id={game.id}
        name={named(game.names.first ?? game.names.second)}
        facts={terms(game)}
        tag={own ? t("online.yours") : t("online.play")}
        urgent={!own}
      />
    );
  };
  const inPlay = (game: GameSummary) => (
    <GameRow
      key={game.id}
      id={game.id}
      name={t("online.versus", {
        first: named(game.names.first),
        second: named(game.names.second),
      })}
      facts={terms(game)}
      tag={t("online.stones", { count: game.stones })}
    />
  );

  return (
    <div className="mx-auto grid max-w-5xl gap-3 px-3 pb-6 sm:px-5 tall:pt-3">
      <h1 className="font-bold text-2xl tracking-tight not-tall:sr-only">{t("online.title")}</h1>
      <Alert>{error && describeRetry(error, t)}</Alert>
      <div className="grid grid-cols-1 gap-3 pt-1 md:grid-cols-[3fr_2fr] md:grid-rows-[auto_auto_1fr] md:gap-4">
        <div className="grid grid-cols-2 gap-3 md:gap-4">
          {start(false, "link", t("online.invite"), t("online.inviteNote"))}
          {start(true, "plus", t("online.post"), t("online.postNote"))}
        </div>
        <MyGames className="md:row-span-3" />
        <Section
          title={t("online.challenges")}
          empty={lobby ? t("online.noChallenges") : t("online.loading")}
          // The oldest first, so that a new one moves nothing under a finger.
          rows={lobby?.challenges.toReversed().map(challenge) ?? []}
        />
        <Section
          title={t("online.watch")}
          empty={lobby ? t("online.noGames") : t("online.loading")}
          rows={lobby?.games.map(inPlay) ?? []}
        />
      </div>
      {creating && <CreateDialog listed={creating.listed} onClose={() => setCreating(null)} />}
    </div>
  );
}
