import { expect, Player, test } from "./player";

test("a reload keeps the game, the redo and the step", async ({ player, page }) => {
  await player.open("rule=renju&size=13");
  await player.play("g7 h8 f6 e5");
  await player.button("Undo").click();
  await player.button("Previous move").click();
  await expect(page).toHaveURL(/at=2/);
  await page.reload();
  await expect(player.headline).toHaveText("Move 2 of 3");
  await player.button("Redo").click();
  await expect(player.stones).toHaveCount(4);

  await page.getByRole("link", { name: "Rules" }).click();
  await page.getByRole("link", { name: "Play" }).click();
  await expect(page).toHaveURL(/moves=g7,h8,f6,e5/);
  await player.open();
  await expect(player.button("Renju 13×13")).toBeVisible();
  await expect(player.stones).toHaveCount(4);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the address opens the same game in another browser", async ({ player, page, browser }) => {
  await player.open("rule=renju&size=9&fouls=overline&on_foul=lose");
  await player.play("e5 d4 a9");
  await player.button("More").click();
  await expect(page.getByLabel("Link to this position")).toHaveValue(page.url());
  await player.button("Copy").first().click();
  await expect(player.button("Copied")).toBeVisible();

  const friend = new Player(await browser.newPage());
  await friend.page.goto(page.url());
  await expect(friend.button("Renju 9×9 6+ only · strict")).toBeVisible();
  await expect(friend.cell("a9")).toHaveAccessibleName("a9, Black");
  await expect(friend.headline).toHaveText("White to move");
  await friend.page.close();
});

test("opening a link, and playing on in it, leaves the player's own game safe", async ({
  player,
  page,
}) => {
  await player.open("rule=standard");
  await player.play("h8 i9 j10");
  await player.open("size=9&moves=e5");
  await expect(page.getByRole("alert")).toContainText("Your own game is kept.");
  await player.expectAccessible();
  await player.play("a1");
  await player.button("Back to it").click();
  await expect(player.stones).toHaveCount(3);
  await player.open();
  await expect(player.button("Standard 15×15")).toBeVisible();
  await player.button("More").click();
  await expect(player.button(/Freestyle 9×9.*2 moves/)).toBeVisible();
});

test("a damaged link says what is wrong, and the player's own game stays", async ({
  player,
  page,
}) => {
  await player.open("rule=standard");
  await player.play("h8 i9");
  for (const [query, message] of [
    ["rule=chess", "“rule” cannot be read"],
    ["v=2&moves=a1", "newer Goren"],
    ["moves=a1,a1", "a1 is already occupied"],
    ["size=9&moves=o15", "off the 9×9 board"],
    ["moves=<b>bold</b>%", "cannot be opened"],
  ] as const) {
    await player.open(query);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(player.stones).toHaveCount(2);
    await expect(page).toHaveURL(/rule=standard.*moves=h8,i9$/);
  }
});

test("damaged storage is reported, and play goes on", async ({ player, page }) => {
  await player.open("rule=standard");
  await player.play("h8");
  await player.button("Mute").click();
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) localStorage.setItem(key, '{"version":1,');
  });
  await player.open();
  await expect(page.getByRole("alert")).toContainText("could not be read");
  await player.play("a1");
});

test("an unreachable server is reported, and the game goes on when it is back", async ({
  player,
  page,
  context,
}) => {
  await player.open();
  await context.setOffline(true);
  await player.cell("h8").click();
  await expect(page.getByRole("alert")).toContainText("Cannot reach the server");
  await expect(player.stones).toHaveCount(1);
  await expect(page).toHaveURL(/moves=h8$/);
  await player.expectAccessible();

  await context.setOffline(false);
  await expect(player.stones).toHaveCount(2);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the page works under a sub-path", async ({ player, page }) => {
  await page.route("**/*", async (route) => {
    const url = route.request().url();
    if (!url.includes("/club/")) return route.abort();
    await route.fulfill({ response: await route.fetch({ url: url.replace("/club/", "/") }) });
  });
  await page.goto("./club/#/play?moves=h8");
  await expect(player.stones).toHaveCount(1);
  await page.getByRole("link", { name: "Rules" }).click();
  await expect(page.getByRole("heading", { name: "The rules" })).toBeVisible();
  await page.unrouteAll({ behavior: "ignoreErrors" });
});
