import { useEffect } from "react";
import type { Route } from "../../base/route";
import { followPlayer } from "../../features/account/player";
import { AccountDialogs } from "./account/AccountDialogs";
import { AccountScreen } from "./account/AccountScreen";
import { idIn, nameIn } from "./address";
import { LobbyScreen } from "./lobby/LobbyScreen";
import { LeaderboardScreen } from "./players/LeaderboardScreen";
import { PlayerScreen } from "./players/PlayerScreen";
import { RoomScreen } from "./RoomScreen";

export default function OnlineScreen({ route }: { route: Route }) {
  useEffect(followPlayer, []);
  return (
    <>
      {screenAt(route)}
      <AccountDialogs key={`over ${route.rest}`} />
    </>
  );
}

/** `#/online` is the lobby, and `#/online/ID` a game. No game's id is one of these words. */
function screenAt({ rest, query }: Route) {
  const id = idIn(rest);
  if (id === "account") return <AccountScreen />;
  const name = id === "players" && nameIn(rest);
  if (name) return <PlayerScreen key={name} name={name} query={query} />;
  if (id === "leaderboard" || id === "players") return <LeaderboardScreen query={query} />;
  return id ? <RoomScreen key={id} id={id} /> : <LobbyScreen />;
}
