import { expect, PHONE, type Player, reload, test } from "./player";

/** Presses a button of the guide, and waits for what it asks next. */
async function answer(player: Player, button: string, next: string | RegExp) {
  await player.button(button).click();
  await expect(player.headline).toHaveText(next);
  await player.settled();
}

test("two friends play Swap2, and the game survives a reload", async ({ player, page }) => {
  await player.open();
  await player.button("New game").click();
  await player.choose("Friend on this device");
  await player.chooseOpening("Swap2");
  await answer(player, "Start new game", "Player 1: place a black stone");
  await player.play("h8 a1 i8");
  await player.expectAccessible();
  await answer(player, "Add two", "Player 2: place a white stone");
  await player.play("a3 j8");
  await answer(player, "Play White", "White to move");
  await expect(player.status).toContainText("Colours were swapped: Player 2 plays Black.");
  await answer(player, "Undo", "Player 1: choose your colour");
  await answer(player, "Redo", "White to move");
  await player.play("a5 k8 a7 l8");

  await reload(page);
  await expect(player.headline).toHaveText("Player 2 wins");
  const moves = page.getByRole("list", { name: "Moves" }).getByRole("button");
  const listed = ["1 h8", "2 a1", "3 i8", "Add two", "4 a3", "5 j8", "Swap", "6 a5", "7 k8"];
  await expect(moves).toHaveText([...listed, "8 a7", "9 l8"]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("both players' names are whole beside the longest rule", async ({ player, page }) => {
    await player.open("rule=renju&opening=taraguchi10&fouls=overline&on_foul=lose&moves=h8,swap");
    for (const name of ["Player 1", "Player 2"]) {
      const line = page.getByTitle(name, { exact: true });
      expect(await line.evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);
    }
  });

  test("Taraguchi-10 leads through zones, ten offers and a pick", async ({ player, page }) => {
    const fits = () => page.evaluate(() => document.documentElement.scrollHeight <= innerHeight);
    await player.open("rule=renju&opening=taraguchi10&moves=h8");
    await answer(player, "Play Black", "Player 1: place a white stone");
    await player.marked("zone").toEqual(["g7 i9"]);
    await player.cell("h10").tap();
    await expect(player.button("Play h10")).toBeDisabled();
    await player.button("Aim down").tap();
    await answer(player, "Play h9", "Player 2: choose your colour");

    await expect(page).toHaveURL(/moves=h8,swap,h9$/);
    await player.open("rule=renju&opening=taraguchi10&moves=h8,swap,h9,keep,h10,keep,h11");
    await answer(player, "Offer 10", "Player 2: offer 10 fifth moves");
    await player.cell("g9").tap();
    await player.cell("i9").tap();
    await expect(player.status).toContainText("i9 mirrors g9");
    await player.marked("twin").toEqual(["i9"]);
    for (const point of "a1 g8 g7 g6 a1 g10 f6 f7 f8 f9 f10".split(" "))
      await player.cell(point).tap();
    await expect(player.mark("offer")).toHaveCount(10);
    await player.button("Close").tap();
    await player.goTo("Rules");
    await player.goTo("Play");
    await expect(player.mark("offer")).toHaveCount(10);
    await expect(player.button("Undo")).toBeInViewport({ ratio: 1 });
    expect(await fits()).toBe(true);
    await player.expectAccessible();
    await answer(player, "Offer these", "Player 1: pick Black’s fifth move");
    await player.cell("f7").tap();
    await answer(player, "Pick f7", "White to move");
    await player.marked("offer").toEqual([]);
    await expect(player.cell("f7")).toHaveAttribute("aria-label", "f7, Black");
    await expect(player.heard).toContainText("White picked f7 as move 5.");
  });
});

test("a protocol game survives SGF, and opens in review and analysis", async ({ player, page }) => {
  const moves = "h8,i9,j6,swap,g9,declare:2,keep,offer:g7-g8,pick:g8,f8";
  const link = `opening=soosorv8&moves=${moves}`;
  await player.open(`rule=renju&${link}`);
  await player.button("More").click();
  await player.button("Save or picture").click();
  const file = page.getByRole("dialog").getByRole("textbox");
  await expect(file).toHaveValue(/XO\[soosorv8]/);
  const sgf = await file.inputValue();
  await page.keyboard.press("Escape");

  await player.open("moves=a1");
  await expect(player.stones).toHaveCount(1);
  await player.button("More").click();
  await player.button("Open a record").click();
  await page.getByRole("dialog").getByRole("textbox").fill(sgf);
  await expect(page.getByRole("dialog")).toContainText("Soosõrv-8 · 6 moves");
  await page.getByRole("dialog").getByRole("button", { name: "Open", exact: true }).click();
  await expect(page).toHaveURL((url) => url.hash.endsWith(link));

  await page.goto(`./#/review?rule=renju&${link}&at=9`);
  await expect(page.getByRole("heading", { name: /^5\. g8/ })).toBeVisible();
  // The review spells out its address, which must not overtake the next one.
  await expect(page).toHaveURL(/review\?v=1/);
  await page.goto(`./#/analysis?rule=renju&${link}`);
  await expect(page.getByRole("button", { name: /2 offers/ })).toBeVisible();
  await expect(player.stones).toHaveCount(6);
});

test("the computer opens under RIF, and answers an offer", async ({ player }) => {
  await player.open("rule=renju&opening=rif&computer=first&level=2&seed=1");
  await expect(player.headline).toHaveText("Choose your colour");
  await expect(player.stones).toHaveCount(3);
  await answer(player, "Play Black", "Offer 2 fifth moves");
  await expect(player.status).toContainText("Colours were swapped: you play Black.");
  // Far from anything that the computer plays, and no mirror images of each other.
  await player.cell("a1").click();
  await player.cell("b1").click();
  await answer(player, "Offer these", "Your move");
  await expect(player.stones).toHaveCount(6);
  await expect(player.status).toContainText(/White picked [ab]1 as move 5/);
  await answer(player, "Undo", "Offer 2 fifth moves");
});
