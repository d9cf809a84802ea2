/** The chapters in `web/course`, and their addresses. */

import type { Chapter, Color, LessonBoard } from "../../base/api/types";
import type { BoardStone } from "../../board/Board";
import type { Exercise } from "../../features/exercise/exercise";
import { DEFAULT_SETTINGS } from "../../features/game/settings";

/** In the order of their files' names. `goren-lab exercises --check` parses and proves them. */
export const CHAPTERS = Object.values(
  import.meta.glob<Chapter>("../../../course/*.json", { eager: true, import: "default" }),
);

/** A board of a chapter. */
export interface Lesson {
  chapter: Chapter;
  board: LessonBoard;
  /** `CHAPTER/BOARD`, as in its address and in stored progress. */
  id: string;
}

export const LESSONS: Lesson[] = CHAPTERS.flatMap((chapter) =>
  chapter.boards.map((board) => ({ chapter, board, id: `${chapter.id}/${board.id}` })),
);

export function lessonsOf(chapter: Chapter): Lesson[] {
  return LESSONS.filter((lesson) => lesson.chapter === chapter);
}

export function numberOf(chapter: Chapter): number {
  return CHAPTERS.indexOf(chapter) + 1;
}

export function addressOf({ id }: Chapter | Lesson): string {
  return `#/learn/${id}`;
}

export function addressOfEnd(chapter: Chapter): string {
  return `${addressOf(chapter)}?end`;
}

export function addressOfPuzzles({ id, puzzles }: Chapter): string {
  return `#/puzzles/theme?${new URLSearchParams({ ...puzzles, from: id })}`;
}

/** Reads a set-up, `BLACK/WHITE/b`, or else a list of moves. */
export function readPosition({ position }: LessonBoard): { stones: BoardStone[]; turn: Color } {
  const [black = [], white] = position.split("/").map((part) => part.match(/[a-z]\d+/g) ?? []);
  const isBlack = (index: number) => (white ? index < black.length : index % 2 === 0);
  const stones = [...black, ...(white ?? [])].map(
    (point, index): BoardStone => ({ point, color: isBlack(index) ? "black" : "white" }),
  );
  const blackMoves = white ? position.endsWith("b") : isBlack(stones.length);
  return { stones, turn: blackMoves ? "black" : "white" };
}

export function exerciseOf(board: LessonBoard): Exercise {
  const { rule, size, position, goal, patterns, answers } = board;
  const settings = { ...DEFAULT_SETTINGS, rule, size };
  return { settings, position, goal, patterns, answers, player: readPosition(board).turn };
}
