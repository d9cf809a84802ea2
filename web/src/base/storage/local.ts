/** Local storage that never throws: a browser may deny it, and it may be full. */

import * as v from "valibot";

export function readText(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** The JSON object under `key`, or an empty one if there is none. */
export function readObject(key: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(localStorage.getItem(key) ?? "{}") };
  } catch {
    return {};
  }
}

/** Stores `text`, or removes the key if it is null. Says whether that worked. */
export function writeText(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** Reads and writes objects of one kind, each stored with the version of its format. */
export function storedFormat<Fields extends object>(
  version: number,
  schema: v.GenericSchema<unknown, Fields>,
) {
  return {
    /** Null also if the entry is damaged or of another version. It is then left as it is. */
    read(key: string): Fields | null {
      const stored = readObject(key);
      const { success, output } = v.safeParse(schema, stored);
      return success && stored.version === version ? output : null;
    },
    /** Null removes the entry. Says whether that worked. */
    write: (key: string, fields: Fields | null): boolean =>
      writeText(key, fields && JSON.stringify({ version, ...fields })),
  };
}

export function keysUnder(prefix: string): string[] {
  try {
    const keys = Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index));
    return keys.filter((key): key is string => key?.startsWith(prefix) === true);
  } catch {
    return [];
  }
}
