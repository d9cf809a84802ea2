/** What the tests of the puzzles share. */

import type { Locator } from "@playwright/test";
import type { AttemptResult, Puzzle } from "../src/base/api/types";
import { questionOn } from "../src/features/exercise/exercise";
import { exerciseOf, stonesOf } from "../src/screens/puzzles/puzzle";
import { PUZZLES } from "../tests/shippedPuzzles";
import { expect, type Player } from "./player";
import { enter } from "./study";

const CORNERS = ["a1", "o1", "a15", "o15"];

const keyOf = (facts: string[]) => facts.sort().join();
const BY_LOOK = new Map(
  PUZZLES.map((puzzle) => {
    const stones = stonesOf(puzzle).map(({ point, color }) => `${color} ${point}`);
    return [keyOf([puzzle.rule, exerciseOf(puzzle).player, ...stones]), puzzle];
  }),
);

/** Runs in the page: the rule, the player's colour and the stones. */
function look(main: HTMLElement): string[] {
  const stones = [...main.querySelectorAll<SVGElement>("[data-stone]")];
  return [
    `${main.querySelector("h1 + p")?.textContent.split(" ")[0]?.toLowerCase()}`,
    `${main.querySelector<HTMLElement>(".stone-icon")?.dataset.color}`,
    ...stones.map(({ dataset }) => `${dataset.stone} ${dataset.at}`),
  ];
}

/** Someone at the puzzles, with a finger or with the keyboard alone. */
export class Solver {
  #last: Puzzle | undefined;

  constructor(
    readonly player: Player,
    readonly input: "touch" | "keyboard",
  ) {}

  async press(control: Locator | string) {
    const target = typeof control === "string" ? this.player.button(control) : control;
    await (this.input === "touch" ? target.tap() : enter(target));
  }

  async openMode(name: RegExp) {
    const { page } = this.player;
    await this.press(page.getByRole("heading", { level: 1 }).getByRole("button"));
    await this.press(page.getByRole("dialog").getByRole("link", { name }));
  }

  /** Waits for another puzzle than the last, and knows it by its look. */
  async nextShown(): Promise<Puzzle> {
    const before = this.#last;
    await expect(async () => {
      this.#last = BY_LOOK.get(keyOf(await this.player.area.evaluate(look)));
      expect([before, undefined]).not.toContain(this.#last);
    }).toPass({ intervals: [50], timeout: 20_000 });
    return this.#last as Puzzle;
  }

  async play(point: string) {
    await this.player.settled();
    if (this.input === "keyboard") return enter(this.player.page.getByRole("grid"), point);
    await this.player.cell(point).tap();
    await this.player.button(new RegExp(`^(Play|Choose) ${point}$`)).tap();
  }

  async solve(puzzle: Puzzle) {
    const line = puzzle.kind === "win" ? [...puzzle.line] : puzzle.answers.slice(0, 1);
    for (let ply = 0; ply < line.length; ply += 2) {
      const [moves, point] = [line.slice(0, ply), line[ply] as string];
      await this.#playAfter(puzzle, moves, point);
      if (puzzle.kind !== "defend") continue;
      // A defence may begin with a four.
      const verdict = await this.#verdictOn(puzzle, moves, point);
      if (verdict.verdict === "continue") line.push(...verdict.line.slice(0, 2));
    }
  }

  /** Plays in the corners until that is wrong, since a straight four can afford one such move. */
  async miss(puzzle: Puzzle) {
    const moves: string[] = [];
    for (const point of CORNERS.filter((it) =>
      stonesOf(puzzle).every(({ point }) => point !== it),
    )) {
      await this.#playAfter(puzzle, moves, point);
      const { verdict, line } = await this.#verdictOn(puzzle, moves, point);
      if (verdict !== "continue") return;
      moves.push(point, ...line.slice(0, 1));
    }
  }

  /** Plays `point` once `moves` are on the board. */
  async #playAfter(puzzle: Puzzle, moves: string[], point: string) {
    await expect(this.player.stones).toHaveCount(stonesOf(puzzle).length + moves.length);
    await this.play(point);
  }

  async #verdictOn(puzzle: Puzzle, moves: string[], point: string): Promise<AttemptResult> {
    const data = questionOn(exerciseOf(puzzle), puzzle.kind, moves, point);
    const { answer } = await (await this.player.page.request.post("api/v1/ask", { data })).json();
    return answer;
  }
}
