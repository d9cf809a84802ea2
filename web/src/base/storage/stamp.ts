/** Which entry something is stored as, and which version of it. No version replaces an unseen one. */

import * as v from "valibot";

const LAST_DATE = 8.64e15;

export const STAMP = v.object({
  id: v.pipe(v.string(), v.nonEmpty()),
  /** Of the last change. It rises with every change, even if the clock is put back. */
  time: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LAST_DATE)),
});

export type Stamp = v.InferOutput<typeof STAMP>;

/** A store, within the transaction that will write to it. */
interface Entries {
  get(id: string): Promise<Stamp | undefined>;
}

/** For a change to `previous`: its own entry, or a new one if another tab has changed that. */
export async function stampForChange(entries: Entries, previous: Stamp | null): Promise<Stamp> {
  const now = Date.now();
  if (previous && (await entries.get(previous.id))?.time === previous.time)
    return { id: previous.id, time: Math.max(now, previous.time + 1) };
  return { id: now.toString(36) + Math.random().toString(36).slice(2, 8), time: now };
}

/** For an entry from elsewhere: beside any other version of it. Null if it is here already. */
export async function stampForImport(entries: Entries, entry: Stamp): Promise<Stamp | null> {
  const { time } = entry;
  for (let { id } = entry; ; id += `-${time.toString(36)}`) {
    const present = await entries.get(id);
    if (!present) return { id, time };
    if (present.time === time) return null;
  }
}
