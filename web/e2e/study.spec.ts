import { expect, PHONE, reload, test } from "./player";
import { expectFitting, region } from "./study";

test("a tree is built, commented, kept, turned and saved", async ({ page, player }) => {
  await page.goto("./#/analysis?rule=renju&moves=h8,i9,i7");
  await expect(region(player, "Evaluation")).toContainText("Hogetsu");
  await expect(player.mark("candidate")).toHaveCount(3);
  await page.getByRole("list", { name: "Best lines" }).getByRole("button").first().hover();
  await expect(player.mark("estimated-line")).toHaveCount(1);

  const stopped = page.waitForEvent(
    "requestfailed",
    (it) => it.postDataJSON().question === "analyse",
  );
  await page.keyboard.press("ArrowLeft");
  await expect(player.stones).toHaveCount(2);
  await player.cell("g7").click();
  await expect(region(player, "Evaluation")).toContainText("Shagetsu");
  await stopped;
  await page.getByRole("textbox", { name: "Comment" }).fill("<b>Slower]</b>");
  await player.expectAccessible();

  await reload(page);
  const moves = region(player, "Moves");
  await expect(moves).toContainText("<b>Slower]</b>");
  await page.keyboard.press("ArrowUp");
  await expect(moves.locator("[aria-current]")).toHaveText("3 i7");
  await player.button("More").click();
  await player.button("Rotate").click();
  await expect(player.cell("g7")).toHaveAttribute("aria-label", "g7, Black");
  await expect(region(player, "Evaluation")).toContainText("Hogetsu");

  await player.button("More").click();
  await player.button("Save as SGF").click();
  const file = page.getByRole("dialog").getByRole("textbox");
  await expect(file).toHaveValue(/;B\[hh];W\[ii]\s*\(;B\[gi]\)\s*\(;B\[gg]C\[<b>Slower\\]<\/b>]\)/);
  const sgf = (await file.inputValue()).replace("Slower", "Opened");
  await page.keyboard.press("Escape");
  await player.button("More").click();
  await player.button("Open a record").click();
  await page.getByRole("dialog").getByRole("textbox").fill(sgf);
  await player.button("Open").click();
  await expect(moves).toHaveText(/Start1 h82 i73 g73 g9<b>Opened]<\/b>/);
  await expect(moves.locator("[aria-current]")).toHaveText("2 i7");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a position is set up, its threat answered and its win proven", async ({ page, player }) => {
    await page.goto("./#/analysis");
    await player.button("Edit").tap();
    for (const point of ["g8", "h8", "i8"]) await player.cell(point).tap();
    await page
      .getByRole("group", { name: "To move" })
      .getByRole("radio", { name: "White" })
      .check();
    await expectFitting(player);
    await player.button("Analyse").tap();

    await player.button("Threats").tap();
    await player.marked("three").toEqual(["g8 h8 i8"]);
    await player.button("Threats").tap();
    await player.button("Defend").tap();
    const solver = region(player, "Solver");
    await expect(solver).toContainText("Stopped by f8, j8. All else loses.");
    await player.marked("holds").toEqual(["f8", "j8"]);
    await expectFitting(player);

    await player.cell("a1").tap();
    await player.button("Play a1").tap();
    await expect(player.stones).toHaveCount(4);
    await player.button("Find win").tap();
    await expect(solver).toContainText("Proven Black wins within 2 moves");
    await expect(player.mark("proven-line")).toHaveCount(1);
    await expectFitting(player);
    await player.button("Try to defend").tap();
    await expect(solver).toContainText("Play any move for White");
    await player.type("c3");
    await expect(player.mark("win")).toHaveCount(1);
  });
});
