/** What the tests of the puzzles share. */

import type { Locator } from "@playwright/test";
import type { Puzzle } from "../src/base/api/types";
import { stonesOf } from "../src/screens/puzzles/puzzle";
import { PUZZLES } from "../tests/shippedPuzzles";
import { expect, type Player } from "./player";
import { enter } from "./study";

const CORNERS = ["a1", "o1", "a15", "o15"];

const keyOf = (stones: string[]) => stones.sort().join();
const BY_STONES = new Map(
  PUZZLES.map((puzzle) => [keyOf(stonesOf(puzzle).map(({ point }) => point)), puzzle]),
);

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

  /** Waits for another puzzle than the last, and knows it by its stones. */
  async nextShown(): Promise<Puzzle> {
    const before = this.#last;
    await expect(async () => {
      const points = await this.player.stones.evaluateAll((stones) =>
        stones.map(({ dataset }) => `${dataset.at}`),
      );
      this.#last = BY_STONES.get(keyOf(points));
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
    const line = puzzle.kind === "win" ? puzzle.line : puzzle.answers.slice(0, 1);
    for (const [ply, point] of line.entries()) {
      if (ply % 2 === 1) continue;
      await expect(this.player.stones).toHaveCount(stonesOf(puzzle).length + ply);
      await this.play(point);
    }
  }

  async miss(puzzle: Puzzle) {
    const taken = [...stonesOf(puzzle).map(({ point }) => point), ...puzzle.answers];
    await this.play(CORNERS.find((point) => !taken.includes(point)) as string);
  }
}
