import type { Page } from "@playwright/test";
import { expect, PHONE, reload, test } from "./player";
import { expectFitting, region } from "./study";

/** White throws every stone at the edge, and loses. */
const SCATTERED = "moves=h8,a1,i9,o1,g9,a15,i8,o15,i7,a8,j6,o8,k5";

const STORY = "The game’s story";

/** Opens a review afresh, and waits for its end. */
async function review(page: Page, query: string) {
  await page.goto("about:blank");
  await page.goto(`./#/review?${query}`);
  await expect(page.locator("section[aria-busy=false]")).toBeAttached();
}

test("trying again keeps the player's side on any move", async ({ page, player }) => {
  const sides = {
    // Two moves without a mark, one of each colour, and then a mistake of the opponent's.
    "computer=first&level=6&at=6": "computer=first",
    "computer=first&level=6&at=5": "computer=first",
    "computer=second&level=6&at=2": "computer=second",
    // An online game's link names the seat.
    "seat=first&at=2": "computer=second",
    // Between strangers it is the loser's.
    "at=6": "computer=first",
  };
  for (const [link, side] of Object.entries(sides)) {
    await review(page, `${link}&${SCATTERED}`);
    await reload(page);
    await expect(region(player, "Summary")).toHaveAttribute("aria-busy", "false");
    await player.button("Try again from here").click();
    await expect(page, link).toHaveURL(new RegExp(`#/play.*${side}`));
  }
});

test("a record's players and result follow a swap, and stay out of the new game", async ({
  page,
  player,
}) => {
  const record = "first=Player A&second=Player B&event=Club night&winner=black";
  await review(page, `opening=swap2&moves=h8,i9,j10,swap,a1,h10&${record}`);
  const players = page.getByRole("list", { name: "Players" }).getByRole("listitem");
  await expect(players).toHaveText(["Black Player B", "White Player A"]);
  await expect(region(player, STORY)).toContainText("The record gives the result: Black wins.");
  await player.button("See move 4").click();
  await expect(region(player, "This move").getByRole("heading")).toHaveText(/4\. a1.*lost/);
  await page.keyboard.press("Home");
  await expect(players).toHaveText(["Black Player A", "White Player B"]);

  await player.button(/4\. a1/).click();
  await player.button("Try again from here").click();
  await expect(player.headline).toHaveText("Your move");
  await expect(page).toHaveURL(/#\/play.*computer=second.*moves=h8,i9,j10,swap$/);
});

test("a review that was cut short says so, and is not kept", async ({ page, player }) => {
  let busy = true;
  await page.route("**/api/v1/ask", (route) => {
    if (!busy || route.request().postDataJSON().question !== "review") return route.continue();
    const answer = { moves: [], decisive: null, defeat: null, complete: false };
    return route.fulfill({ json: { answer } });
  });
  const [alert, summary] = [page.getByRole("main").getByRole("alert"), region(player, "Summary")];
  await review(page, SCATTERED);
  await expect(alert).toHaveText("The server stopped this review early.");
  await expect(summary).not.toContainText("no mistake found");

  busy = false;
  await page.getByRole("link", { name: "Learn", exact: true }).click();
  await expect(summary).toHaveCount(0);
  await page.goBack();
  await expect(summary).toContainText("2. a1 Lost here?");
  await expect(alert).toHaveCount(0);

  busy = true;
  await review(page, SCATTERED);
  busy = false;
  await player.button("Review again").click();
  await expect(summary).toContainText("2. a1 Lost here?");
  await expect(alert).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  // The player ignores an open three, and has three in a row of their own on the first line.
  for (const [side, other, moves] of [
    ["White", "Black", "n15,a1,g8,b1,h8,c1,n13,h10,i8,o8,j8,k8,f8&at=10"],
    ["Black", "White", "h10,n15,a1,g8,b1,h8,c1,i8,o8,j8,k8,f8&at=9"],
  ]) {
    test(`${side} looks for the better move, and steps through the proof`, async ({
      page,
      player,
    }) => {
      await review(page, `moves=${moves}`);
      const note = region(player, "This move");
      await expect(note).toContainText(`${side} left an open three unblocked.`);
      await player.marked("pattern-row").toEqual(["g8 h8 i8"]);
      await player.button("Find better").tap();
      await expect(player.mark("played")).toHaveCount(1);
      for (const [point, verdict] of Object.entries({
        o8: /Not o8.*the move that was played/,
        e8: new RegExp(`Not e8.*loses by force. ${other} has an open three`),
        d1: /Not d1.*the threat is still there/,
        f8: /Yes, f8!/,
        j8: /Yes, j8!/,
      })) {
        await player.type(point);
        await expect(note).toContainText(verdict);
      }
      await expectFitting(player);

      await player.button("Back").tap();
      await player.button("Show why").tap();
      await expect(note).toContainText(`${other} makes a straight four`);
      await expect(player.mark("ghost")).toHaveCount(1);
      await player.button("Next").tap();
      await expect(player.mark("ghost")).toHaveCount(2);
      await page.keyboard.press("ArrowRight");
      await expect(note).toContainText(`${other} makes five in a row`);
      await expect(player.button("Next")).toBeDisabled();
      await expectFitting(player);
    });
  }

  test("a game is lost, reviewed, and tried again from the losing move", async ({
    page,
    player,
  }) => {
    await player.open("computer=second&level=3&moves=h8,a1,d13,b1,m11,c1,l3,d1");
    await player.type("o1");
    await expect(player.mark("win")).toHaveCount(1);
    await page.getByRole("link", { name: "Review" }).tap();

    await expect(region(player, STORY).getByRole("listitem")).toHaveText([
      /^After 8 moves, /,
      "Move 9 decided it. Black left a four unblocked.",
      /^White won with /,
    ]);
    await expect(region(player, STORY)).toContainText(/Accuracy Black \d+% White \d+%/);
    await expectFitting(player);
    await player.button("See move 9").tap();
    const note = region(player, "This move");
    await expect(note.getByRole("heading")).toHaveText(/9\. o1.*The move that lost.*Proven/);
    await expect(note).toContainText("Black left a four unblocked. One more stone makes five.");
    await expect(note).not.toContainText("e1");
    await player.marked("pattern-row").toEqual(["a1 b1 c1 d1"]);
    await expectFitting(player);
    await player.button("Show why").tap();
    await expect(player.mark("proven-line")).toHaveCount(1);
    await expect(note).toContainText("White makes five in a row at e1.");
    await player.button("Back").tap();
    await player.button("Find better").tap();
    await player.marked("played").toEqual(["o1"]);
    await player.cell("e1").tap();
    await player.button("Play e1").tap();
    await expect(note.getByRole("heading")).toContainText("Yes, e1!");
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

  test("White's loss from the empty board is traced to a move, by the estimate", async ({
    page,
    player,
  }) => {
    await review(page, `computer=first&level=6&${SCATTERED}`);
    await player.button("See move 2").tap();
    const note = region(player, "This move");
    await expect(note.getByRole("heading")).toHaveText(/2\. a1.*Probably lost here.*≈/);
    await expect(note).toContainText(/White’s chances fell.*White started behind, at ≈/);
    await expect(player.button("Try again from here")).toBeInViewport({ ratio: 1 });
    await expectFitting(player);
    await player.button("Try again from here").tap();
    await expect(player.headline).toHaveText("Your move");
    await expect(player.stones).toHaveCount(1);
  });

  test("a game that was lost from the start says so", async ({ page, player }) => {
    await review(page, "computer=first&setup=g8h8i8j8/a1c1/w&moves=f8,k8");
    await player.button("See move 1").tap();
    const note = region(player, "This move");
    await expect(note.getByRole("heading")).toHaveText(/1\. f8.*Already behind.*Proven/);
    await expect(note).toContainText("Black had a forced win from the start.");
    await player.button("Try again from here").tap();
    await expect(player.headline).toHaveText("Your move");
    await expect(player.stones).toHaveCount(6);
  });

  test.describe("in Chinese, in the dark", () => {
    test.use({ locale: "zh-CN", colorScheme: "dark" });

    test("a missed win becomes a puzzle, in which either win is accepted", async ({
      page,
      player,
    }) => {
      await page.goto("./#/review?moves=g8,g3,h8,h3,i8,i3,o1,j3&at=7");
      await expect(region(player, "这一手")).toContainText("黑方本可以用活四取胜");
      await expectFitting(player);
      await player.button("找更好的").tap();
      await player.button("看答案").tap();
      const shown = await player.mark("proven-line").getAttribute("data-stones");
      await player.button("返回").tap();
      await player.button("找更好的").tap();
      await page.getByRole("link", { name: "当作习题" }).tap();

      await expect(player.headline).toContainText("黑方先行");
      await player.settled();
      await player.type("c12");
      await expect(player.headline).toHaveText(/^这样会输/);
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
