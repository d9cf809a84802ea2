/** What a record keeps on the analysis board, and what it says once it has been changed. */

import { expect, PHONE, type Player, reload, test } from "./player";
import { expectFitting, region } from "./study";

const ANNOTATED = `(;PB[Player A]BR[5d]PW[Player B]WR[3d]CP[© A club]GC[A note]RE[W+R]
;B[hh];W[ig]N[The diagonal]TR[hh]SQ[aa:ba]CR[ig]MA[cc]AR[hh:ho]LN[ao:oo]ZZ[kept])`;

/** The second player swapped to Black. */
const SWAPPED =
  "(;XO[swap2]PB[Second]PW[First]BR[5d]RE[B+R];B[hh];W[ig];B[jf]XA[swap];W[gi];B[aa])";

async function open(player: Player, record: string) {
  await player.page.goto("./#/analysis");
  await player.button("More").click();
  await player.button("Open a record").click();
  await player.page.getByRole("dialog").getByRole("textbox").fill(record);
  await player.button("Open").click();
  await expect(player.page.getByRole("dialog")).toBeHidden();
}

async function more(player: Player, item: string) {
  await player.button("More").click();
  await player.button(item).click();
}

async function saved(player: Player) {
  await more(player, "Save as SGF");
  const text = player.page.getByRole("textbox", { name: "The record" });
  await expect(text).toHaveValue(/^\(;/);
  const sgf = await text.inputValue();
  await player.page.keyboard.press("Escape");
  return sgf;
}

const players = ({ page }: Player) => page.getByRole("list", { name: "Players" }).locator("li");

test("marks are drawn and turn with the board, and every property is saved", async ({ player }) => {
  await open(player, ANNOTATED);
  await player.marked("triangle").toEqual(["h8"]);
  await player.marked("square").toEqual(["a15", "b15"]);
  await player.marked("circle").toEqual(["i9"]);
  await player.marked("line").toEqual(["a1 o1"]);
  await expect(player.cell("c13")).toHaveAttribute("aria-label", /marked with a cross/);
  await expect(region(player, "Moves")).toContainText("The diagonal");

  await more(player, "Rotate");
  await player.marked("square").toEqual(["o14", "o15"]);
  await player.marked("arrow").toEqual(["h8 a8"]);
  await player.button("Previous move").click();
  await player.marked("square").toEqual([]);
  await player.cell("a1").click();
  await expect(player.cell("a1")).toHaveAttribute("aria-label", /white/i);

  await reload(player.page);
  const sgf = await saved(player);
  const heading = ["PB[Player A]", "BR[5d]", "WR[3d]", "CP[© A club]", "GC[A note]", "RE[W+R]"];
  const notes = ["N[The diagonal]", "TR[hh]", "SQ[oa:ob]", "AR[hh:ah]", "ZZ[kept]"];
  for (const property of [...heading, ...notes]) expect(sgf).toContain(property);
});

test("a Swap2 variation at move 4, made the main line, is saved truly and reopens", async ({
  player,
  page,
}) => {
  await open(player, SWAPPED);
  await expect(players(player)).toHaveText(["Black Second", "White First"]);
  await region(player, "Moves").getByRole("button", { name: /j10/ }).click();
  await expect(players(player)).toHaveText(["Black First", "White Second"]);
  await expect(player.stones).toHaveCount(3);
  await player.cell("k11").click();
  await player.button("Make this the main line").click();

  const sgf = await saved(player);
  expect(sgf).toMatch(/XO\[swap2\]PB\[First\]PW\[Second\]WR\[5d\]\n/);

  await player.open();
  await more(player, "Open a record");
  await page.getByRole("dialog").getByRole("textbox").fill(sgf);
  await player.button("Open").click();
  await expect(page).toHaveURL(/opening=swap2.*moves=h8,i9,j10,keep,k11&first=First/);
});

test("a linked game brings its players and result, and takes them on to the review", async ({
  player,
  page,
}) => {
  const game = "opening=swap2&moves=h8,i9,j10,swap,g7,resign:first&first=First&second=Second";
  await page.goto(`./#/analysis?${game}&date=2024-05-06`);
  await expect(players(player)).toHaveText(["Black Second", "White First"]);
  await reload(page);
  expect(await saved(player)).toContain("XO[swap2]DT[2024-05-06]PB[Second]PW[First]RE[B+R]");
  await more(player, "Review line");
  await expect(page).toHaveURL(new RegExp(`#/review.*${game}.*winner=black`));
});

test("a line that has left its opening protocol goes to the review as stones", async ({
  player,
  page,
}) => {
  await page.goto("./#/analysis?opening=swap2&moves=h8,i9,j10,swap,g7&at=3&first=A&second=B");
  await expect(player.stones).toHaveCount(3);
  await player.cell("k11").click();
  await more(player, "Review line");
  await expect(page).toHaveURL(/#\/review.*opening=free&moves=h8,i9,j10,k11&first=A&second=B/);
});

test("a link that is opened over the editor shows its own game", async ({ player, page }) => {
  await page.goto("./#/analysis?size=20&moves=t20,a1");
  await expect(player.stones).toHaveCount(2);
  await player.button("Edit").click();
  await page.goto("./#/analysis?moves=h8");
  await expect(region(player, "Moves")).toContainText("h8");
  await expect(player.stones).toHaveCount(1);
});

test("a diagram shows the position on the board", async ({ player, page }) => {
  await open(player, "(;B[hh](;W[ig];B[jf];W[gi])(;W[aa]))");
  await region(player, "Moves").getByRole("button", { name: /a15/ }).click();
  await more(player, "Save as SGF");
  await player.choose("SVG");
  const address = await page.getByRole("dialog").getByRole("img").getAttribute("src");
  const stones = decodeURIComponent(`${address}`).match(/cx="\d+" cy="\d+"(?= r="30")/g);
  expect(stones).toEqual(['cx="84" cy="84"', 'cx="532" cy="532"']);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("play after the five is shown with a note, and left out of the review", async ({
    player,
    page,
  }) => {
    await open(player, "(;PB[A]PW[B];B[ao];W[ag];B[bo];W[bg];B[co];W[cg];B[do];W[dg];B[eo];W[eg])");
    await expect(player.stones).toHaveCount(9);
    await player.marked("unjudged").toEqual(["e9"]);
    await expect(page.getByText("The game was over before 10. e9.")).toBeVisible();
    await expectFitting(player);
    await more(player, "Review line");
    await expect(page).toHaveURL(/#\/review.*d1,d9,e1(&|$)/);
  });

  test("a repeated point is shown with a note", async ({ player, page }) => {
    await open(player, "h8 i9 h8 j10");
    await expect(player.stones).toHaveCount(2);
    await player.marked("unjudged").toEqual(["h8", "j10"]);
    await expect(page.getByText("The record plays 3. h8 on a stone.")).toBeVisible();
    await player.button("Previous move").click();
    await player.button("Previous move").click();
    await expect(page.getByRole("list", { name: "Best lines" })).toBeVisible();
  });
});

test("a half-made set-up outlasts a look at the rules", async ({ player, page }) => {
  await page.goto("./#/analysis?moves=h8");
  await expect(player.stones).toHaveCount(1);
  await player.button("Edit").click();
  await player.cell("a1").click();
  await page.getByRole("link", { name: "Learn", exact: true }).click();
  await page.getByRole("link", { name: "Analysis" }).click();
  await expect(player.stones).toHaveCount(2);
  await player.button("Cancel").click();
  await expect(player.stones).toHaveCount(1);
});
