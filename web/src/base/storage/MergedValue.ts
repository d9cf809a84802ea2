import type * as v from "valibot";
import type { ValueKey } from "./database";
import { readObject, readText, writeText } from "./local";
import { type Change, type OldFormat, StoredValue } from "./StoredValue";

/**
 * A stored value of which any two copies can be merged. A reload can outrun the database, so local
 * storage holds a copy until a change is stored, and the next page takes in what it finds there.
 */
export class MergedValue<T> extends StoredValue<T> {
  readonly #copyKey: string;

  constructor(
    key: ValueKey,
    schema: v.GenericSchema<unknown, T>,
    empty: T,
    merge: (own: T, other: T) => T,
    old?: OldFormat<T>,
  ) {
    super(key, schema, empty, old);
    this.#copyKey = `goren.${key}`;
    const copy = this.parse(readObject(this.#copyKey));
    if (copy) this.change((own) => merge(own, copy));
  }

  override async change(change: Change<T>): Promise<void> {
    const storing = super.change(change);
    const copy = JSON.stringify(this.get());
    writeText(this.#copyKey, copy);
    await storing;
    if (!this.unsaved.get() && readText(this.#copyKey) === copy) writeText(this.#copyKey, null);
  }
}
