import { lazy, Suspense, useEffect } from "react";
import { useStore } from "../../base/lib/store";
import { loadMessages } from "../../base/messages/messages";
import type { Route } from "../../base/route";
import { awaited, followAwaited } from "./awaited";

// If it cannot be fetched, the screen beneath must go on working.
const Reminders = /* @__PURE__ */ lazy(() =>
  Promise.all([import("./Reminders"), loadMessages("online")]).then(
    ([code]) => code,
    () => ({ default: () => <span /> }),
  ),
);

/** Stands on every screen, and fetches the code that follows games only once there is one. */
export function AwaitedGames({ route }: { route: Route }) {
  useEffect(followAwaited, []);
  const games = useStore(awaited);
  return <Suspense>{games.size > 0 && <Reminders route={route} />}</Suspense>;
}
