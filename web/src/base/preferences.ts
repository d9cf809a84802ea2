import { LANGUAGES } from "virtual:catalogues";
import { Store, useStore } from "./lib/store";
import { readObject, writeText } from "./storage/local";

const KEY = "goren.preferences";

/** The values that each preference can take; the first is its default. */
export const CHOICES = {
  language: ["auto", ...Object.keys(LANGUAGES)],
  theme: ["auto", "light", "dark"],
  confirm: ["touch", "always", "never"],
  sound: [true, false],
  numbers: [false, true],
  forbidden: [true, false],
} as const;

export type Preferences = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

/** What is stored, with the default in place of anything missing or unknown. */
export function readPreferences(): Preferences {
  const stored = readObject(KEY);
  const entries = Object.entries<readonly unknown[]>(CHOICES).map(([name, choices]) => [
    name,
    choices.includes(stored[name]) ? stored[name] : choices[0],
  ]);
  return Object.fromEntries(entries);
}

export const preferences = new Store(readPreferences());

export function prefer(change: Partial<Preferences>): void {
  preferences.set({ ...preferences.get(), ...change });
  // Only the change is written, so that another tab's choices survive.
  writeText(KEY, JSON.stringify({ ...readObject(KEY), version: 1, ...change }));
}

export function usePreferences(): Preferences {
  return useStore(preferences);
}
