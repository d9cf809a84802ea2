import { askOnce } from "#transport";
import { Store } from "../lib/store";
import type { Ask } from "./questions";
import { type ConnectionError, withCache, withRetries } from "./wrappers";

/** What keeps a question from being answered just now, if anything. */
export const connection = new Store<ConnectionError | null>(null);

/** The build chooses the transport: HTTP, or workers on the site that has no server. */
export const ask: Ask = withCache(withRetries(askOnce, connection));
