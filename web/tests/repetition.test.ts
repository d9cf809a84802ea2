import { afterEach, expect, test, vi } from "vitest";
import { formatDay, today } from "../src/base/lib/day";
import {
  afterTry,
  DUE_AT_ONCE,
  dueDay,
  isDue,
  laterSchedule,
} from "../src/features/exercise/repetition";

afterEach(() => vi.unstubAllEnvs());

test("a missed exercise returns after 1, 3, 7 and 21 days, and then no more", () => {
  let schedule = afterTry(DUE_AT_ONCE, false, 100);
  const days = [];
  for (let day = 100; day < 1000; day++) {
    if (isDue(schedule, day)) days.push(day);
    schedule = afterTry(schedule, true, day);
  }
  expect(days).toEqual([101, 104, 111, 132]);
});

test("a miss starts again, and a late pass counts from its own day", () => {
  const schedule = { day: 100, passes: 2 };
  expect(dueDay(afterTry(schedule, false, 102))).toBe(103);
  expect(dueDay(afterTry(schedule, true, 200))).toBe(221);
});

test.each([
  [
    { day: 9, passes: 2 },
    { day: 5, passes: 0 },
  ],
  [
    { day: 9, passes: 0 },
    { day: 9, passes: 1 },
  ],
])("%j is later than %j", (later, earlier) => {
  expect([laterSchedule(later, earlier), laterSchedule(earlier, later)]).toEqual([later, later]);
});

test.each([
  ["Europe/London", "2027-03-28T00:00Z", "2027-03-28T22:59Z", "28/03/2027"],
  ["Europe/London", "2027-10-30T23:00Z", "2027-10-31T23:59Z", "31/10/2027"],
  ["Pacific/Kiritimati", "2026-12-31T10:00Z", "2027-01-01T09:59Z", "01/01/2027"],
  ["America/Santiago", "2027-09-05T04:00Z", "2027-09-06T02:59Z", "05/09/2027"],
])("in %s one day lasts from %s to %s", (zone, first, last, date) => {
  vi.stubEnv("TZ", zone);
  const dayAt = (time: string, minutes = 0) => {
    vi.setSystemTime(Date.parse(time) + minutes * 60_000);
    return today();
  };
  const day = dayAt(first);
  expect([dayAt(first, -1), dayAt(last), dayAt(last, 1)]).toEqual([day - 1, day, day + 1]);
  expect(formatDay(day, "en-GB", {})).toBe(date);
});
