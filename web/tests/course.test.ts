/** The course's files and texts. `goren-lab exercises --check --lessons` proves its boards. */

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readCatalogues } from "../catalogues.plugin";
import { PATTERN_KINDS, type PuzzleIndex } from "../src/base/api/types";
import { parseRoute } from "../src/base/route";
import { withDatabase } from "../src/base/storage/database";
import {
  CHAPTERS,
  LESSONS,
  type Lesson,
  lessonsOf,
  readPosition,
} from "../src/screens/learn/course";
import { nextLesson, placeOf } from "../src/screens/learn/place";
import { CourseProgress, NO_PROGRESS } from "../src/screens/learn/progress";
import { CHAPTER_TEXTS, LESSON_TEXTS, praiseFor } from "../src/screens/learn/words";
import { exportBackup, importBackup } from "../src/shell/backup/file";
import { clearBrowser, fillDisk } from "./browser";
import { en } from "./translators";

const having = (solved: string[]) => ({ ...NO_PROGRESS, solved });

describe("the course", () => {
  const wanted = CHAPTERS.flatMap(({ id, boards }) => [
    ...CHAPTER_TEXTS.map((text) => `learn.chapters.${id}.${text}`),
    ...boards.flatMap((board) =>
      LESSON_TEXTS.map((text) => `learn.chapters.${id}.boards.${board.id}.${text}`),
    ),
  ]);

  test.each([...readCatalogues()])("has its texts in %s.json, and no others", (_, catalogue) => {
    const given = Object.keys(catalogue).filter((id) => id.startsWith("learn.chapters."));
    expect({
      missing: wanted.filter((id) => !catalogue[id]),
      unused: given.filter((id) => !wanted.includes(id)),
      takeValues: given.filter((id) => catalogue[id]?.includes("{")),
    }).toEqual({ missing: [], unused: [], takeValues: [] });
  });

  test("has ids that are unique and fit in an address", () => {
    const ids = [...CHAPTERS, ...LESSONS].map(({ id }) => id);
    const isBad = (id: string, index: number) =>
      ids.indexOf(id) !== index || !/^[a-z\d-]+(\/[a-z\d-]+)?$/.test(id);
    expect(ids.filter(isBad)).toEqual([]);
  });

  test("has one chapter for each pattern that the coach can name", () => {
    expect(CHAPTERS.flatMap(({ patterns }) => patterns).sort()).toEqual([...PATTERN_KINDS].sort());
  });

  test("shows positions that a game could reach by the count of their stones", () => {
    const odd = LESSONS.filter(({ board }) => {
      const { stones, turn } = readPosition(board);
      const lead = stones.reduce((sum, { color }) => sum + (color === "black" ? 1 : -1), 0);
      return lead !== (turn === "white" ? 1 : 0);
    });
    expect(odd.map(({ id }) => id)).toEqual([]);
  });

  test("ends each chapter in a theme that has five puzzles, in Freestyle unless it names a rule", () => {
    const file = new URL("../public/puzzles/index.json", import.meta.url);
    const { parts }: PuzzleIndex = JSON.parse(readFileSync(file, "utf8"));
    const short = CHAPTERS.filter(({ puzzles: { kind, tag, rule } }) => {
      const key = tag ? `${kind}/${tag}` : kind;
      const own = parts.filter((part) => part.rule === (rule ?? "freestyle"));
      return own.reduce((sum, { counts }) => sum + (counts[key] ?? 0), 0) < 5;
    });
    expect(short.map(({ id }) => id)).toEqual([]);
  });
});

test.each([
  ["#/learn", [], { page: "map", isUnknown: false }],
  ["#/learn/five", [], { lesson: { id: "five/row" } }],
  ["#/learn/five", ["five/row", "five/gap"], { lesson: { id: "five/column" } }],
  ["#/learn/five/", [], { lesson: { id: "five/row" } }],
  ["#/learn/five/gap", ["five/gap"], { lesson: { id: "five/gap" } }],
  ["#/learn/five?end", [], { page: "end", chapter: { id: "five" } }],
  ["#/learn?pattern=double-four", [], { lesson: { chapter: { id: "four-three" } } }],
  ["#/learn?pattern=overline", [], { lesson: { chapter: { id: "fouls" } } }],
  ["#/learn?pattern=seven", [], { page: "map", isUnknown: true }],
  ["#/learn/five/seven", [], { page: "map", isUnknown: true }],
])("%s, with %j solved, leads to %j", (address, solved, place) => {
  expect(placeOf(parseRoute(address), having(solved))).toMatchObject(place);
});

test("the course goes on from the chapter last worked on, and then with what was skipped", () => {
  const [first, second, last] = [0, 1, -1].map((index) =>
    CHAPTERS.slice(index)
      .slice(0, 1)
      .flatMap(lessonsOf)
      .map(({ id }) => id),
  ) as [string[], string[], string[]];
  const after = (solved: string[]) => nextLesson(having(solved))?.id;
  expect(after([])).toBe(first[0]);
  expect(after(["since/removed"])).toBe(first[0]);
  expect(after(first)).toBe(second[0]);
  expect(after(second.slice(1))).toBe(second[0]);
  expect(after(last)).toBe(first[0]);
  expect(after(LESSONS.map(({ id }) => id))).toBeUndefined();
});

test.each([
  ["chain-of-fours/no-time", "f5", /^As long as/],
  ["chain-of-fours/no-time", "f3", /^Your way wins too, but this board is about f5. As long as/],
  ["threes/straight-four", "c5", /^Four in a row/],
  ["first-moves/centre", "e5", /^Near the middle/],
])("%s, begun with %s, is praised with %s", (id, first, praise) => {
  const lesson = LESSONS.find((it) => it.id === id) as Lesson;
  expect(praiseFor(lesson, [first], en)).toMatch(praise);
});

describe("progress", () => {
  async function stored() {
    const fresh = new CourseProgress();
    await fresh.load();
    return fresh.get();
  }

  test("of two tabs adds up, and a star outlasts a worse try", async () => {
    const [a, b] = [new CourseProgress(), new CourseProgress()];
    await Promise.all([a.record("x", true), b.record("y", false), b.record("x", false)]);
    expect(await stored()).toEqual({ version: 1, solved: ["x", "y"], clean: ["x"] });
  });

  test("that the browser refuses is reported, and stored with the next result", async () => {
    const tab = new CourseProgress();
    const full = fillDisk();
    await tab.record("x", true);
    expect([tab.unsaved.get(), tab.get().solved]).toEqual([true, ["x"]]);
    full.mockRestore();
    await tab.record("y", false);
    expect([tab.unsaved.get(), (await stored()).solved]).toEqual([false, ["x", "y"]]);
  });

  test("that never reached the database is taken in by the next page", async () => {
    const full = fillDisk();
    await new CourseProgress().record("x", true);
    full.mockRestore();
    expect(await stored()).toEqual({ version: 1, solved: ["x"], clean: ["x"] });
    expect(localStorage.getItem("goren.course")).toBeNull();
  });

  test("of a later release is not written over", async () => {
    await withDatabase((it) => it.put("values", { version: 2 }, "course"));
    const tab = new CourseProgress();
    await tab.record("x", true);
    expect(tab.unsaved.get()).toBe(true);
    expect(await withDatabase((it) => it.get("values", "course"))).toEqual({ version: 2 });
  });

  test("travels in the backup, and joins what is there", async () => {
    await new CourseProgress().record("x", true);
    const backup = (await exportBackup()) as Blob;
    await clearBrowser();
    await new CourseProgress().record("y", false);
    expect(await importBackup(backup)).toMatchObject({ unread: 0 });
    expect(await stored()).toEqual({ version: 1, solved: ["y", "x"], clean: ["x"] });
  });
});
