/** The exercise board, the deck from the player's own games, and a teacher's set. */

import type { Puzzle } from "../src/base/api/types";
import { PUZZLES } from "../tests/shippedPuzzles";
import { expectUnclipped } from "./clipping";
import { test as onlineTest } from "./online";
import { expect, PHONE, type Player, reload, test } from "./player";
import { expectFitting } from "./study";

test.use(PHONE);

/** On a board of 9×9: a win, a defence, a line with no proof, and a position with neither. */
const SET = `(;GM[4]SZ[9]
(;N[<b>Three</b>]C[Win <img src=x>]AB[de][ee][fe]AW[dd][ef]PL[B];B[ce]C[Both ends are open.])
(;AB[de][ee][fe]AW[dd][ef]PL[W];W[ge])
(;AB[ee]AW[ed]PL[B](;B[fd];W[df];B[ff])(;B[dd];W[ff]C[Also good.])(;B[aa]BM[1];W[dd]))
(;AB[ee]AW[ed]PL[B]))`;

async function tap(player: Player, point: string) {
  await player.settled();
  await player.cell(point).tap();
  await player.button(`Play ${point}`).tap();
}

async function paste({ page }: Player, text: string) {
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, text);
}

async function openSet(player: Player, text: string) {
  await player.page.goto("./#/puzzles/set");
  await expect(player.button("Open or paste a file")).toBeVisible();
  await paste(player, text);
  await player.button("Open").tap();
}

test("a set is proven, followed, and kept through a reload", async ({ page, player }) => {
  await openSet(player, SET);
  await expect(player.headline).toHaveText("Black to play and win");
  await expect(player.status).toContainText("<b>Three</b> Win <img src=x>");
  await expectFitting(player);
  await tap(player, "c5");
  await expect(player.stones).toHaveCount(7);
  await expect(player.status).toContainText("Both ends are open.");
  await tap(player, (await player.cell("g5").getAttribute("aria-label")) === "g5" ? "g5" : "b5");
  await expect(player.headline).toHaveText("Solved!");
  await player.button("Next problem").tap();

  // The file blocks at g5, and the other end is as good.
  await expect(player.headline).toHaveText("White to play and defend");
  await player.settled();
  await player.type("c5");
  await expect(player.status).toContainText("You stopped Black from winning with an open three.");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");

  await expect(player.status).toContainText("The solver cannot prove this one");
  await expect(page.getByRole("grid")).toBeFocused();
  await reload(page);
  await tap(player, "a9");
  await expect(player.headline).toHaveText("Not the answer");
  await player.marked("unproven-line").toEqual(["d6"]);
  await player.button("Try again").tap();
  await tap(player, "d6");
  await expect(player.status).toContainText("Also good.");
  await player.button("Next problem").tap();

  await expect(player.status).toContainText("the file gives no line to follow");
  await player.button("Finish").tap();
  await expect(page.getByRole("dialog")).toContainText("2 of 4 solved at the first try.");
  await expect(player.button("Problem 3, missed")).toBeVisible();
  await player.expectAccessible();
});

test("a wrong defence is refuted on the board, and hints name the threat", async ({
  page,
  player,
}) => {
  await openSet(player, "(;SZ[15]AB[gh][hh][ih]AW[gg][hi]PL[W];W[jh])");
  await tap(player, "e8");
  await expect(player.status).toContainText("Black has an open three, plays j8 and wins.");
  await player.marked("proven-line").toEqual([expect.stringMatching(/^j8 \w+ \w+$/)]);
  await expect(player.stones).toHaveCount(6);
  await expectFitting(player);
  await expectUnclipped(page, "refutation");

  await player.button("Hint").tap();
  await expect(player.status).toContainText("Black has an open three.");
  await player.marked("pattern-row").toEqual(["g8 h8 i8"]);
  await expect(player.mark("hint")).toHaveCount(0);
  await player.button("Hint").tap();
  await player.marked("hint").toEqual(["j8"]);
  await tap(player, "j8");
  await expect(player.headline).toHaveText("You got there");
});

test("a forbidden point is not given away, and both answers are explained", async ({
  page,
  player,
}) => {
  const isFit = ({ kind, position }: Puzzle) => kind === "foul" && !/a1\D/.test(position);
  const {
    id,
    answers: [answer = ""],
  } = PUZZLES.find(isFit) as Puzzle;
  await page.goto(`./#/puzzles/${id}`);
  await player.settled();
  const stones = await player.stones.count();
  await player.cell(answer).tap();
  await expect(player.button(`Choose ${answer}`)).toBeEnabled();
  await expect(player.cell(answer)).toHaveAttribute("aria-label", answer);
  await expect(page.getByRole("note").or(player.mark("forbidden"))).toHaveCount(0);

  await player.type("a1");
  await expect(page.getByRole("note")).toContainText("a1 is legal");
  await expect(player.mark("forbidden")).toHaveCount(0);
  await player.button("Try again").tap();
  await player.type(answer);
  await expect(page.getByRole("note")).toContainText(`${answer} is forbidden`);
  await expect(player.headline).toHaveText("You got there");
  await expect(player.stones).toHaveCount(stones);
});

test("a set over the limit, or that is no record, leaves the open one", async ({
  page,
  player,
}) => {
  await openSet(player, SET);
  const alert = page.getByRole("dialog").getByRole("alert");
  for (const [text, words] of [
    ["(;AB[aa])".repeat(1001), "up to 1,000 problems"],
    ["Dear class", "Dear class"],
    [`(;C[${"x".repeat(512 * 1024)}])`, "512 KiB"],
  ] as const) {
    await paste(player, text);
    await expect(alert).toContainText(words);
    await expect(player.button("Open")).toBeDisabled();
  }
  await page.keyboard.press("Escape");
  await expect(player.button("1 of 4")).toBeVisible();
});

test("a player's own faults become cards, which return when missed", async ({ page, player }) => {
  const blunder = async (query: string, point: string, stones: number) => {
    await player.open(`opponent=chick&${query}`);
    await expect(player.stones).toHaveCount(stones - 2);
    await player.settled();
    await player.type(point);
    if (stones === 7) await player.button("Play anyway").tap();
    await expect(player.stones).toHaveCount(stones);
    await player.button("Resign").tap();
    await page.getByRole("dialog").getByRole("button", { name: "Resign" }).tap();
    await expect(page.getByRole("dialog")).toBeHidden();
  };
  const cards = page.getByRole("list", { name: "Cards" }).getByRole("link");
  await page.clock.setFixedTime("2031-03-04T12:00");
  await page.goto("./#/puzzles/mine");
  await expect(page.getByText("No cards yet.")).toBeVisible();

  // A review makes the cards of one game, and the deck's screen finds the other by itself.
  await blunder("computer=second&given=6&moves=g8,g7,h8,h9,i8,h7", "o1", 8);
  await page.getByRole("link", { name: "Review" }).tap();
  await player.button("Summary").tap();
  await expect(page.getByRole("link", { name: "Practise 1 fault from this game" })).toBeVisible();
  await blunder("computer=first&size=9&rule=renju&given=5&moves=e5,e6,d5,d4,f5", "i1", 7);
  await page.goto("./#/puzzles/mine");
  await expect(cards).toHaveText(["Defend Due", "Win Due"]);
  await player.expectAccessible();

  await page.getByRole("link", { name: "Start", exact: true }).tap();
  await expect(player.status).toContainText("In your game you played i1");
  await expectFitting(player);
  await tap(player, "c5");
  await expect(player.headline).toHaveText("Solved!");
  await player.button("Next card").tap();
  await expect(player.headline).toHaveText("Black to play and win");
  await player.button("Solution").tap();
  await page.goBack();
  await expect(cards).toHaveText(["Win Back on Mar 5", "Defend Back on Mar 7"]);

  await page.clock.setFixedTime("2031-03-05T00:01");
  await reload(page);
  await expect(cards).toHaveText(["Win Due", "Defend Back on Mar 7"]);
  await cards.first().tap();
  await player.button("Remove this card").tap();
  await player.button("Delete for good").tap();
  await expect(cards).toHaveText(["Defend Back on Mar 7"]);
});

onlineTest("an online game gives each player the cards of their own side", async ({ online }) => {
  const [black, white] = [await online.newPlayer(), await online.newPlayer()];
  await white.join(await black.create(/^Invite a friend/, "A", ["Freestyle", "Black"]), "B");
  for (const [index, point] of "g8 g7 h8 h9 i8 h7 o1 f8".split(" ").entries())
    await (index % 2 === 0 ? black : white).play(point);
  await black.confirm("Resign");
  for (const [{ page }, goal] of [
    [black, "Win"],
    [white, "Defend"],
  ] as const) {
    await expect(page.getByText(/resigned/).first()).toBeVisible();
    await page.goto(page.url().replace(/#.*/, "#/puzzles/mine"));
    await expect(page.getByRole("list", { name: "Cards" })).toHaveText(`${goal} Due`);
  }
});
