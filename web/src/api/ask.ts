import { Store } from "../lib/store";
import { askOverHttp } from "./http";
import type { Ask, Trouble } from "./questions";
import { remembering, retrying } from "./wrappers";

/** What keeps a question from being answered just now, if anything. */
export const connection = new Store<Trouble | null>(null);

/** The only place that names a transport. */
export const ask: Ask = remembering(retrying(askOverHttp, connection));
