import { useEffect } from "react";
import * as v from "valibot";
import { Store, useStore } from "../lib/store";
import {
  askToPersist,
  committed,
  type Database,
  importCount,
  type ValueKey,
  withDatabase,
} from "./database";

export type Change<T> = (value: T) => T;

/** Where an earlier format kept the value, and how to add what is there to the present one. */
export interface OldFormat<T> {
  key: ValueKey;
  add: (value: T, old: object) => T;
}

/** One of the database's `values`. A change shows at once, and is made to what is stored by then. */
export class StoredValue<T> extends Store<T> {
  /** Changes that are not stored yet. Those that the browser refused are tried with the next. */
  readonly #unstored: Change<T>[] = [];
  /** Whether the browser refused the latest change. */
  readonly unsaved = new Store(false);
  /** Whether the database has been asked, so that the value is more than a stand-in. */
  readonly loaded = new Store(false);

  constructor(
    private readonly key: ValueKey,
    private readonly schema: v.GenericSchema<unknown, T>,
    private readonly empty: T,
    private readonly old?: OldFormat<T>,
  ) {
    super(empty);
  }

  /** Null if the value is damaged or of a later release. */
  parse(value: unknown): T | null {
    const { success, output } = v.safeParse(this.schema, value);
    return success ? output : null;
  }

  /** Takes in what is stored, which another tab or an import may have added to. */
  async load(): Promise<void> {
    const stored = await withDatabase((it) => this.#read(it.transaction("values").store));
    this.#show(stored ?? this.empty);
    this.loaded.set(true);
  }

  /** Changes what is stored. Reading in the same transaction keeps what another tab has added. */
  update(database: Database, change: Change<T>): Promise<T> {
    const transaction = database.transaction("values", "readwrite", { durability: "strict" });
    return committed(transaction, async () => {
      // A value that could not be read back would put all that it holds out of reach.
      const value = v.parse(this.schema, change(await this.#read(transaction.store)));
      await transaction.store.put(value, this.key);
      if (this.old) await transaction.store.delete(this.old.key);
      return value;
    });
  }

  async change(change: Change<T>): Promise<void> {
    this.#unstored.push(change);
    this.set(change(this.get()));
    const written = await withDatabase(async (database) => {
      const changes = [...this.#unstored];
      const stored = await this.update(database, (now) => applied(changes, now));
      this.#unstored.splice(0, changes.length);
      this.#show(stored);
      askToPersist();
      return true;
    });
    this.unsaved.set(!written);
  }

  /** It throws if the value cannot be read, so that nothing is written over it. */
  async #read(values: { get: (key: ValueKey) => Promise<unknown> }): Promise<T> {
    const value = v.parse(this.schema, (await values.get(this.key)) ?? this.empty);
    const old = this.old && (await values.get(this.old.key));
    return this.old && old ? this.old.add(value, { ...old }) : value;
  }

  #show(stored: T): void {
    this.set(applied(this.#unstored, stored));
  }
}

function applied<T>(changes: Change<T>[], start: T): T {
  return changes.reduce((value, change) => change(value), start);
}

/** Undefined until it is read. It is read again after an import, and on a return from another tab. */
export function useStoredValue<T>(stored: StoredValue<T>): T | undefined {
  useEffect(() => {
    const refresh = () => void stored.load();
    refresh();
    addEventListener("focus", refresh);
    const unsubscribe = importCount.subscribe(refresh);
    return () => {
      removeEventListener("focus", refresh);
      unsubscribe();
    };
  }, [stored]);
  const value = useStore(stored);
  return useStore(stored.loaded) ? value : undefined;
}
