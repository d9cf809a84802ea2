import type { Locator } from "@playwright/test";
import type { Puzzle, PuzzleFile } from "../src/base/api/types";
import { expect, test } from "./player";

const MAX_TABS = 80;

/** Reaches a control with Tab alone, types `text` there, and presses Enter. */
async function enter(control: Locator, text = "") {
  const { keyboard } = control.page();
  await expect(control).toBeEnabled();
  for (let tabs = 0; !(await control.evaluate((it) => it.matches(":focus-within"))); tabs++) {
    expect(tabs, "Tab never reaches the control").toBeLessThan(MAX_TABS);
    await keyboard.press("Tab");
  }
  await keyboard.type(text);
  await keyboard.press("Enter");
}

test("review, analysis and puzzles need no pointer", async ({ page, player }) => {
  const board = page.getByRole("grid");
  const link = (name: string) => page.getByRole("link", { name, exact: true });
  const region = (name: string) => page.getByRole("region", { name, exact: true });

  await player.open("computer=second&level=3&moves=h8,a1,d13,b1,m11,c1,l3,d1");
  await enter(board, "o1");
  await enter(link("Review"));
  await enter(player.button("See move 9"));
  await expect(region("This move")).toContainText("The move that lost");
  await enter(player.button("Try again from here"));
  await expect(player.headline).toHaveText("Your move");
  await enter(board, "e1");
  await expect(player.stones).toHaveCount(10);

  await page.goto("./#/analysis?moves=g8,a1,h8,a3,i8,a5");
  await enter(player.button("Find win"));
  await expect(region("Solver")).toContainText("Black wins within 2 moves");
  await enter(player.button("Try to defend"));
  await expect(region("Solver")).toContainText("Play any move for White");
  await enter(board, "c3");
  await expect(player.mark("win")).toHaveCount(1);

  const { puzzles }: PuzzleFile = await (await page.request.get("puzzles.json")).json();
  const { id, line, position } = puzzles.find(({ theme }) => theme === "fours") as Puzzle;
  const stones = position.match(/[a-o]\d+/g)?.length ?? 0;
  await page.goto(`./#/puzzles/${id}`);
  for (let ply = 0; ply < line.length; ply += 2) {
    await expect(player.stones).toHaveCount(stones + ply);
    await player.settled();
    await enter(board, line[ply]);
  }
  await expect(player.headline).toHaveText("Solved!");
  await enter(player.button("Next puzzle"));
  await expect(page).not.toHaveURL(new RegExp(`/puzzles/${id}$`));
});
