import { Store } from "../lib/store";

/** An address of the form `#/screen/rest?query`. Only the hash is used, so any path can serve it. */
export interface Route {
  screen: string;
  rest: string;
  query: URLSearchParams;
}

export function parseRoute(hash: string): Route {
  const [, screen = "", rest = "", query] = /^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  return { screen, rest, query: new URLSearchParams(query) };
}

/** Follows the user's navigation, but not `showAddress`. */
export function watchRoute(): Store<Route> {
  const route = new Store(parseRoute(location.hash));
  addEventListener("hashchange", () => route.set(parseRoute(location.hash)));
  return route;
}

/** Makes the address describe the screen's state, without adding to the history. */
export function showAddress(hash: string): void {
  try {
    if (location.hash !== hash) history.replaceState(null, "", hash);
  } catch {
    // Safari refuses a burst of changes, as from a held key; the next change catches up.
  }
}
