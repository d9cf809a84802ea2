import type { Locator } from "@playwright/test";
import { expect, PHONE, type Player, test } from "./player";

test.use(PHONE);

const SWAP2 = "opening=swap2&moves=h8,a1";
const SOOSORV = "rule=renju&opening=soosorv8&moves=h8,h9,h10,keep,g9";

/**
 * Taps `first`, at the share `across` of its width, and then the nearest spot of what `appears`.
 * The page's clock stands still meanwhile, so a slow machine taps just as fast.
 */
async function doubleTap({ page }: Player, first: Locator, appears: Locator, across = 0.5) {
  const box = async (control: Locator) => (await control.boundingBox()) ?? expect.any(Object);
  const within = (value: number, start: number, length: number) =>
    Math.min(Math.max(value, start + 6), start + length - 6);
  await first.tap({ trial: true });
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  const from = await box(first);
  const [x, y] = [from.x + from.width * across, from.y + from.height / 2];
  await page.touchscreen.tap(x, y);
  await expect(appears).toBeEnabled();
  const to = await box(appears);
  const [toX, toY] = [within(x, to.x, to.width), within(y, to.y, to.height)];
  expect(Math.hypot(toX - x, toY - y), "the control lies under the finger").toBeLessThan(30);
  await page.touchscreen.tap(toX, toY);
  await page.clock.resume();
}

test.beforeEach(({ page }) => page.clock.install());

test("a double tap on Resign does not resign", async ({ player, page }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await player.open("moves=h8,i9");
  const confirm = page.getByRole("dialog").getByRole("button", { name: "Resign" });
  await doubleTap(player, player.button("Resign"), confirm, 0.9);
  await player.button("Keep playing").tap();
  await expect(player.headline).toHaveText("Black to move");
});

test("a double tap neither closes the dialog that it opened, nor aims through one", async ({
  player,
  page,
}) => {
  await player.open("rule=renju&moves=h8,i9");
  await doubleTap(player, player.button("Preferences"), page.locator("body"));
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");
  await player.button("More").tap();
  await doubleTap(player, player.button("Close"), page.getByRole("grid"));
  await player.marked("aim").toEqual([]);
});

test("a double tap does not close a dialog that shrinks from under the finger", async ({
  player,
  page,
}) => {
  await player.open();
  await player.button("New game").tap();
  const friend = page.getByRole("radio", { name: "Friend on this device" });
  await doubleTap(player, friend, page.locator("body"));
  await expect(friend).toBeChecked();
});

test("a double tap that deletes a game does not open the one that takes its place", async ({
  player,
  page,
}) => {
  for (const size of [9, 11, 13, 15]) {
    await player.open(`size=${size}`);
    await player.type("a1");
    await expect(player.stones).toHaveCount(1);
  }
  await player.button("More").tap();
  await player.button("Delete").nth(1).tap();
  const rows = page.getByRole("dialog").getByRole("list").filter({ hasNotText: "11×11" });
  await doubleTap(player, player.button("Delete for good"), rows);
  await expect(player.button("Delete")).toHaveCount(2);
  await expect(page).toHaveURL(/size=15/);
});

test("a double tap on a notice does not reach the button that it covered", async ({
  player,
  page,
}) => {
  await player.open("size=9");
  await player.type("a1");
  await expect(player.stones).toHaveCount(1);
  await player.open("moves=h8,i9");
  await doubleTap(player, player.button("Back to it"), player.button(/Freestyle/), 0.1);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a double tap on a foul's × does not reach Pass", async ({ player, page }) => {
  await player.open("rule=renju&moves=h8,a1,i8,a3,j9,a5,j10,a7");
  await player.cell("j8").tap();
  await doubleTap(player, player.button("Close"), player.button("Pass"));
  await player.button("Undo").tap();
  await expect(page).toHaveURL(/j9,a5,j10$/);
});

test("a double tap does not make the other player's choice in Swap2", async ({ player, page }) => {
  await player.open(SWAP2);
  await player.cell("i8").tap();
  await doubleTap(player, player.button("Play i8"), player.button("Add two"));
  await player.button("Play Black").tap();
  await expect(page).toHaveURL(/moves=h8,a1,i8,swap$/);
});

test("nor in Soosõrv-8", async ({ player, page }) => {
  await player.open(SOOSORV);
  await doubleTap(player, player.button("Declare 2"), player.button("Play White"));
  await player.button("Play Black").tap();
  await expect(page).toHaveURL(/g9,declare:2,keep$/);
});

test("a double tap on a button that stays does it twice", async ({ player, page }) => {
  await player.open("undos=3&moves=h8,i9,j10,a1");
  await doubleTap(player, player.button(/^Undo/), player.button(/^Undo/));
  await expect(page).toHaveURL(/moves=h8,i9$/);
});

test("the focus returns to the board after a choice and after Play again", async ({
  player,
  page,
}) => {
  await player.open(`${SWAP2},i8`);
  await player.button("Play White").press("Enter");
  await expect(page.getByRole("grid")).toBeFocused();
  await expect(player.mark("cursor")).toHaveCount(1);

  await player.open("moves=h8,resign:second");
  await player.button("Play again").tap();
  await expect(page.getByRole("grid")).toBeFocused();
});
