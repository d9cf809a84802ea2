import { askOnce } from "#transport";
import { Store } from "../lib/store";
import type { Ask, TemporaryCode } from "./questions";
import { remembering, retrying } from "./wrappers";

/** What keeps a question from being answered just now, if anything. */
export const connection = new Store<TemporaryCode | null>(null);

/** The build chooses the transport: HTTP, or workers on the site that has no server. */
export const ask: Ask = remembering(retrying(askOnce, connection));
