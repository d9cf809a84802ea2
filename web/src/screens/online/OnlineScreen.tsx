import type { Route } from "../../base/route";
import { idIn } from "./address";
import { LobbyScreen } from "./lobby/LobbyScreen";
import { RoomScreen } from "./RoomScreen";

/** `#/online` is the lobby, and `#/online/ID` a game. */
export default function OnlineScreen({ route }: { route: Route }) {
  const id = idIn(route.rest);
  return id ? <RoomScreen key={id} id={id} /> : <LobbyScreen />;
}
