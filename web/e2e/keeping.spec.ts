import { expect, Player, reload, test } from "./player";

test("a reload keeps the game, the redo and the step", async ({ player, page }) => {
  await player.open("rule=renju&size=13");
  await player.play("g7 h8 f6 e5");
  await player.button("Undo").click();
  await player.button("Previous move").click();
  await expect(page).toHaveURL(/at=2/);
  await reload(page);
  await expect(player.headline).toHaveText("Move 2 of 3");
  await player.button("Redo").click();
  await expect(player.stones).toHaveCount(4);

  await page.getByRole("link", { name: "Learn", exact: true }).click();
  await page.getByRole("link", { name: "Play" }).click();
  await expect(page).toHaveURL(/moves=g7,h8,f6,e5/);
  await player.open();
  await expect(player.button("Renju 13×13")).toBeVisible();
  await expect(player.stones).toHaveCount(4);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a reload is asked about until the last change is stored", async ({ player, page }) => {
  await player.open("rule=standard");
  await player.play("h8 i9");
  // A transaction that always has a request to come keeps the page's own waiting.
  const lock = await page.evaluateHandle(async () => {
    const opening = indexedDB.open("goren");
    await new Promise((done) => opening.addEventListener("success", done));
    const games = opening.result.transaction("games", "readwrite").objectStore("games");
    const lock = { held: true };
    const hold = () => lock.held && games.count().addEventListener("success", hold);
    hold();
    return lock;
  });
  await player.button("Undo").click();
  const asked = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).dismiss();

  await lock.evaluate((lock) => void setTimeout(() => Object.assign(lock, { held: false }), 500));
  await reload(page);
  await player.button("Redo").click();
  await expect(player.stones).toHaveCount(2);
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

test("one's own game is no longer said to be kept once it is deleted", async ({ player, page }) => {
  await player.open("opening=swap2&moves=h8,a1,i8,swap&first=Ann&second=Bo");
  await player.play("a3");
  await player.open("size=9&moves=e5");
  await expect(page.getByRole("alert")).toContainText("Your own game is kept.");
  await player.button("More").click();
  // Black comes first, as in every other list.
  await expect(player.button(/Bo – Ann/)).toBeVisible();
  await player.button("Delete").click();
  await player.button("Delete for good").click();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("alert")).toHaveCount(0);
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

test("“Back to it” leads to one's own game as another tab has left it", async ({
  player,
  context,
}) => {
  await player.open("rule=standard");
  await player.play("h8 i9");
  const other = new Player(await context.newPage());
  await other.open("size=9&moves=e5");
  await player.play("j10");
  await other.button("Back to it").click();
  await expect(other.stones).toHaveCount(3);
});

test("the browser's Back leads to one's own game as it stands", async ({ player, page }) => {
  await player.open("rule=standard");
  await player.play("h8");
  await page.getByRole("link", { name: "Learn", exact: true }).click();
  await page.getByRole("link", { name: "Play" }).click();
  await player.play("i9 j10");
  await page.goBack();
  await page.goBack();
  await expect(page).toHaveURL(/moves=h8,i9,j10$/);
  await expect(player.stones).toHaveCount(3);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("so does Back to the empty board on which the first game began", async ({ player, page }) => {
  await player.open();
  await page.getByRole("link", { name: "Learn", exact: true }).click();
  await page.getByRole("link", { name: "Play" }).click();
  await player.type("h8");
  await expect(player.stones).toHaveCount(2);
  await page.goBack();
  await page.goBack();
  await expect(page).toHaveURL(/moves=h8,/);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a question about one game is not left open over another", async ({ player, page }) => {
  await player.open("rule=standard");
  await player.play("h8");
  await player.open("moves=a1,b2");
  await player.button("Resign").click();
  await page.goBack();
  await expect(player.stones).toHaveCount(1);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("leaving a game promises only what will happen to it", async ({ player, page }) => {
  const expectPromise = async (promise: string) => {
    await player.button("New game").click();
    await expect(page.getByRole("dialog")).toContainText(promise);
    await page.keyboard.press("Escape");
  };
  await player.open("moves=h8");
  await expectPromise("Only its link will bring it back.");
  await player.play("i9");
  await expectPromise("It will be kept under More.");
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await player.play("j10");
  await expect(page.getByRole("alert")).toContainText("not saving your game");
  await expectPromise("it will be lost");
});

test("every game of format 1 is listed, and a backup carries it all to another browser", async ({
  player,
  page,
  browser,
  baseURL,
}) => {
  await player.open();
  await page.evaluate(() => {
    const store = (key: string, value: object) =>
      localStorage.setItem(`goren.${key}`, JSON.stringify({ version: 1, ...value }));
    const rest = { undone: [], undosUsed: { first: 0, second: 0 } };
    for (let time = 1; time <= 200; time++)
      store(`game.${time}`, { time, link: `size=${time === 1 ? 9 : 15}&moves=a1`, ...rest });
    store("preferences", { numbers: true });
  });
  await reload(page);
  await player.open("rule=renju");
  await player.play("h8");
  await player.button("Preferences").click();
  const download = page.waitForEvent("download");
  await player.button("Export everything").click();
  const file = await (await download).path();
  await player.expectAccessible();

  const other = new Player(await browser.newPage({ baseURL }));
  await other.open();
  await other.button("Preferences").click();
  await other.page.locator("input[type=file]").setInputFiles(file);
  await expect(other.page.getByRole("dialog")).toContainText("201 games and 0 boards were new");
  await expect(other.page.getByLabel("Move numbers")).toBeChecked();
  await other.page.keyboard.press("Escape");
  await other.button("More").click();
  for (const rows of [50, 100, 200]) {
    await expect(other.button("Delete")).toHaveCount(rows);
    await other.button("Show older").click();
  }
  await other.button(/Freestyle 9×9/).click();
  await expect(other.cell("a1")).toHaveAccessibleName("a1, Black");
  await other.page.close();
});

test("the browser is asked to keep what is stored", async ({ player, page }) => {
  await player.open("rule=standard");
  await page.evaluate(() => {
    navigator.storage.persist = async () => document.body.toggleAttribute("data-asked");
  });
  await player.play("h8");
  await expect(page.locator("body")).toHaveAttribute("data-asked");
});

test("a browser that denies storage is reported, and play goes on", async ({ player, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "indexedDB"));
  await player.open("rule=standard");
  await player.play("h8");
  await expect(page.getByRole("alert")).toContainText("not saving your game");
  await player.play("a1");

  await page.getByRole("link", { name: "Puzzles" }).click();
  await expect(player.headline).toContainText("to play and win");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await player.button("Hint").click();
  await expect(page.getByRole("alert")).toHaveText("Progress is not being saved.");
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
  await page.getByRole("link", { name: "Learn", exact: true }).click();
  await expect(page.getByRole("heading", { name: "Learn by playing" })).toBeVisible();
  await page.unrouteAll({ behavior: "ignoreErrors" });
});

test("a record's players follow their seats on Play, and are saved with its date and result", async ({
  player,
  page,
}) => {
  await player.open(
    "opening=swap2&moves=h8,a1,i8,swap&first=Ann&second=Bo&date=2020-01-02&winner=black",
  );
  await expect(page.getByRole("paragraph").filter({ hasText: /^Bo Black$/ })).toBeVisible();
  await expect(player.status).toContainText("The record says: Black wins.");
  await player.button("More").click();
  await player.button(/^Save/).click();
  for (const property of [/PB\[Bo\]/, /PW\[Ann\]/, /DT\[2020-01-02\]/, /RE\[B\+\]/])
    await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(property);
  await page.keyboard.press("Escape");
  await player.play("a3");
  await expect(page).not.toHaveURL(/winner/);
});
