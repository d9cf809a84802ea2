/** The row of players, where space is short. */

import { expect, test } from "./player";

test.use({ viewport: { width: 568, height: 320 } });

test("on a phone's side no notice covers the players, and no animal's name breaks", async ({
  player,
  page,
}) => {
  await player.open("moves=h8");
  await player.play("i9");
  await player.open(
    "rule=renju&on_foul=lose&fouls=overline,double-four&computer=second&opponent=dog",
  );
  const name = page.getByText("Biscuit", { exact: true });
  const [notice, named] = [await page.getByRole("alert").boundingBox(), await name.boundingBox()];
  expect(notice?.y).toBeGreaterThan(Number(named?.y) + Number(named?.height));
  await page.setViewportSize({ width: 320, height: 568 });
  expect(await name.evaluate((it) => it.getClientRects().length)).toBe(1);
});
