import { expect, test } from "./player";
import { enter } from "./study";

test("review and analysis need no pointer", async ({ page, player }) => {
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
});
