import { Store } from "./lib/store";

/** An address of the form `#/screen/rest?query`. Only the hash is used, so any path can serve it. */
export interface Route {
  screen: string;
  rest: string;
  query: URLSearchParams;
  /** The stored game that this entry of the browser's history was showing, if any. */
  gameId?: string;
}

export function parseRoute(hash: string): Route {
  const [, screen = "", rest = "", query] = /^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  return { screen, rest, query: new URLSearchParams(query) };
}

/** The last address that the page wrote or was told of. Any other is a navigation not yet told. */
let known = "";

/** Follows the user's navigation, but not `showAddress`. */
export function watchRoute(): Store<Route> {
  const read = (): Route => {
    known = location.hash;
    return { ...parseRoute(known), gameId: history.state?.gameId };
  };
  const route = new Store(read());
  addEventListener("hashchange", () => route.set(read()));
  return route;
}

/** Makes the address describe the screen's state, without adding to the history. */
export function showAddress(hash: string, gameId?: string): void {
  if (location.hash !== known || (known === hash && history.state?.gameId === gameId)) return;
  try {
    history.replaceState({ gameId }, "", hash);
    known = location.hash;
  } catch {
    // Safari refuses a burst of changes, as from a held key; the next change catches up.
  }
}
