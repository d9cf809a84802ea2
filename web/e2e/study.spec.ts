import type { Puzzle, PuzzleFile } from "../src/api/types";
import { expect, PHONE, type Player, test } from "./player";

const region = ({ page }: Player, name: string) => page.getByRole("region", { name, exact: true });

/** Nothing is cut off, and the page does not scroll. */
async function expectFitting(player: Player) {
  const size = await player.page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const menu = document.querySelector("nav") as HTMLElement;
    return {
      width: scrollWidth,
      height: scrollHeight,
      hidden: menu.scrollWidth - menu.clientWidth,
    };
  });
  expect(size).toEqual({ ...PHONE.viewport, hidden: 0 });
  await player.expectAccessible();
}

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

  await page.reload();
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

  test("a game is lost, reviewed, and tried again from the losing move", async ({
    page,
    player,
  }) => {
    await player.open("computer=second&level=3&moves=h8,a1,d13,b1,m11,c1,l3,d1");
    await player.type("o1");
    await expect(player.mark("win")).toHaveCount(1);
    await page.getByRole("link", { name: "Review" }).tap();

    const note = region(player, "This move");
    await expect(note.getByRole("heading")).toHaveText(/9\. o1.*The move that lost.*Proven/);
    await expect(note).toContainText("White can make five. The way to fight on was e1.");
    await player.marked("played").toEqual(["o1"]);
    await expectFitting(player);
    await player.button("Show why").tap();
    await expect(player.mark("proven-line")).toHaveCount(1);
    await player.button("Summary").tap();
    await expect(region(player, "Black")).toContainText("9. o1 Lost here");
    await expectFitting(player);
    await player.button(/9\. o1/).tap();

    await player.button("Try again from here").tap();
    await expect(player.headline).toHaveText("Your move");
    await expect(player.stones).toHaveCount(8);
    await player.type("e1");
    await expect(player.stones).toHaveCount(10);
    await expect(page).toHaveURL(/#\/play.*given=8.*d1,e1,/);
  });

  test("a puzzle is missed, remembered, and then solved", async ({ page, player }) => {
    const { puzzles }: PuzzleFile = await (await page.request.get("puzzles.json")).json();
    // In a win by fours, the first hint is three stones for each four that the move makes.
    const { id, line, position } = puzzles.find(({ theme }) => theme === "fours") as Puzzle;
    const stones = position.match(/[a-o]\d+/g)?.length ?? 0;
    await page.goto(`./#/puzzles/${id}`);
    await expect(player.headline).toContainText("to play and win");
    await expectFitting(player);
    await player.button("Hint").tap();
    await expect.poll(() => player.mark("clue").count()).toBeGreaterThanOrEqual(3);
    await player.button("Hint").tap();
    await player.marked("hint").toEqual([line[0]]);

    await page.goto("./#/puzzles");
    await page.reload();
    await player.button("0 solved").tap();
    await page.getByRole("switch", { name: "Missed puzzles first (1)" }).check();
    await player.expectAccessible();
    await player.button("Start").tap();
    await expect(page).toHaveURL(new RegExp(`/puzzles/${id}$`));
    for (let ply = 0; ply < line.length; ply += 2) {
      await expect(player.stones).toHaveCount(stones + ply);
      await player.settled();
      await player.type(line[ply] as string);
    }
    await expect(player.headline).toHaveText("Solved!");
    await player.button("Next puzzle").tap();
    await expect(page).not.toHaveURL(new RegExp(`/puzzles/${id}$`));
    await page.reload();
    await expect(player.button("1 solved")).toBeVisible();
  });

  test.describe("in Chinese, in the dark", () => {
    test.use({ locale: "zh-CN", colorScheme: "dark" });

    test("a missed win becomes a puzzle, in which either win is accepted", async ({
      page,
      player,
    }) => {
      await page.goto("./#/review?moves=g8,g3,h8,h3,i8,i3,o1,j3&at=7");
      await expect(region(player, "这一手")).toContainText("2 手之内取胜");
      await expectFitting(player);
      const shown = await player.mark("proven-line").getAttribute("data-stones");
      await page.getByRole("link", { name: "当作习题" }).tap();

      await expect(player.headline).toContainText("黑方先行");
      await player.settled();
      await player.type("c12");
      await expect(player.headline).toHaveText("胜机溜走了");
      await expectFitting(player);
      await player.button("再试一次").tap();
      await player.settled();
      await player.type(shown?.startsWith("f8") ? "j8" : "f8");
      await expect(player.headline).toContainText("走对了");
      await player.button("分析").tap();
      await expect(player.mark("candidate").first()).toBeVisible();
      await expectFitting(player);
    });
  });
});
