import { Store } from "../lib/store";
import { askToPersist, type Database, withDatabase } from "./database";
import type { Stamp } from "./stamp";

export interface SaveState {
  /** Null until something has been stored. */
  stamp: Stamp | null;
  /** Whether the latest change is stored, on its way, or was refused by the browser. */
  status: "done" | "saving" | "failed";
}

type Write<T> = (database: Database, value: T, previous: Stamp | null) => Promise<Stamp>;

/** Keeps one game or board stored as it changes. Changes that pile up are written as one. */
export class Autosave<T> extends Store<SaveState> {
  readonly #write: Write<T>;
  #changes = 0;

  constructor(write: Write<T>, stamp: Stamp | null) {
    super({ stamp, status: "done" });
    this.#write = write;
  }

  async save(value: T): Promise<void> {
    const change = ++this.#changes;
    const isLatest = () => change === this.#changes;
    // Leaving the page would abort the write, which for a large book takes a noticeable time.
    const warn = (event: Event) => event.preventDefault();
    globalThis.addEventListener?.("beforeunload", warn);
    this.set({ ...this.get(), status: "saving" });
    const written = await withDatabase(async (database) => {
      if (!isLatest()) return false;
      const stamp = await this.#write(database, value, this.get().stamp);
      this.set({ stamp, status: isLatest() ? "done" : "saving" });
      return true;
    });
    globalThis.removeEventListener?.("beforeunload", warn);
    if (written) askToPersist();
    else if (isLatest()) this.set({ ...this.get(), status: "failed" });
  }
}
