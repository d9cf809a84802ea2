import { useSyncExternalStore } from "react";

/** A calendar date, as the number of days since 1 January 1970. */
export type Day = number;

const DAY_MS = 86_400_000;

/** The local date. It is counted in UTC, where no day has 23 or 25 hours. */
export function today(): Day {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

export function formatDay(day: Day, language: string, style: Intl.DateTimeFormatOptions): string {
  return new Date(day * DAY_MS).toLocaleDateString(language, { ...style, timeZone: "UTC" });
}

/** A timer set for midnight would be late after the device has slept or changed its time zone. */
function everySecond(listener: () => void): () => void {
  const timer = setInterval(listener, 1000);
  return () => clearInterval(timer);
}

/** The component is drawn again when the date changes. */
export function useToday(): Day {
  return useSyncExternalStore(everySecond, today);
}
