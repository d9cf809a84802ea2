/** What the analysis board's engine offers an expert. */

import { test as testWithServer } from "./online";
import { expect, type Player, reload, test } from "./player";
import { region } from "./study";

const rows = (player: Player, name: string) => region(player, name).getByRole("listitem");

const nextQuestion = ({ page }: Player, part: string) =>
  page.waitForRequest((request) => request.postData()?.includes(part) === true);

test("the bar and the lines share a viewpoint, which is remembered with their number", async ({
  page,
  player,
}) => {
  // White is to move, and far behind.
  await page.goto("./#/analysis?moves=h8,a1,i9");
  const lines = page.getByRole("list", { name: "Best lines" }).getByRole("listitem");
  await expect(region(player, "Evaluation")).toContainText(/Black [≈>][89]\d%/);
  await expect(lines.first()).toContainText(/^[≈>][89]\d%/);

  await player.button("Engine settings").click();
  await page.getByRole("slider", { name: "Number of lines" }).fill("10");
  await player.choose("Side to move");
  await reload(page);
  await expect(lines).toHaveCount(10);
  await expect(page.getByText("White’s chances")).toBeVisible();
  await expect(region(player, "Evaluation")).toContainText(/White [≈<]1?\d%/);
  await expect(lines.first()).toContainText(/^[≈<]1?\d%/);
});

testWithServer("going deeper has no limit only on one's own computer", async ({ online }) => {
  const player = await online.newOwner();
  const visitor = await online.newPlayer();
  await visitor.page.goto(`${visitor.proxy.url}#/analysis?moves=h8,i9`);
  await expect(visitor.page.getByText("At most 30 s on this server.")).toBeVisible();
  await Promise.all([nextQuestion(visitor, '"ms":30000'), visitor.button("Go deeper").click()]);
  await visitor.button("Stop").click();

  const { page } = player;
  await page.goto(`${online.server.url}#/analysis?moves=h8,i9`);
  await expect(page.getByText("No time limit.")).toBeVisible();
  const [search] = await Promise.all([
    nextQuestion(player, '"unlimited":true'),
    player.button("Go deeper").click(),
  ]);
  expect((await search.response())?.status()).toBe(200);
  await Promise.all([
    page.waitForEvent("requestfailed", (it) => it === search),
    player.button("Stop").click(),
  ]);
  await expect(player.mark("candidate")).toHaveCount(3);
});

test("a win that needs a three is no win by fours", async ({ page, player }) => {
  await page.goto("./#/analysis?moves=g8,a1,h8,a15,i9,o1,i10,o15");
  await player.button("Find win").click();
  await expect(region(player, "Solver")).toContainText("Black wins within");
  await player.button("Fours only (VCF)").click();
  await expect(region(player, "Solver")).toContainText("No win by fours for Black");
});

test("fifth moves are ranked in the list and on the board, with their mirror images", async ({
  page,
  player,
}) => {
  await page.goto("./#/analysis?rule=renju&moves=h8,h9,h10,h7");
  await player.button("Opening").click();
  const fifths = rows(player, "Fifth moves and balancing moves");
  await expect(fifths).toHaveCount(12);
  await expect(fifths.filter({ hasText: "=" }).first()).toBeVisible();
  await expect(player.mark("rank")).toHaveCount(12);
  await expect(player.mark("equivalent").first()).toBeAttached();
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByText("Fifth moves are ranked when")).toBeVisible();
  await expect(player.mark("rank")).toHaveCount(0);
});

test("Swap2's choices are rated, and a balancing pair is added under the protocol", async ({
  page,
  player,
}) => {
  // Black is far ahead.
  await page.goto("./#/analysis?opening=swap2&moves=h8,a1,i9");
  const choices = rows(player, "The opening’s choice");
  await expect(choices).toHaveCount(3);
  await expect(choices.first()).toContainText("Swap to Black favoured");

  await player.button("Opening").click();
  await player
    .button(/^Play [a-o]\d+ [a-o]\d+$/)
    .first()
    .click();
  await expect(player.stones).toHaveCount(5);
  await player.button("Opening").click();
  await expect(region(player, "The opening’s choice")).toContainText("Black chooses");
  await player.button(/Stay Black/).click();
  await expect(region(player, "Moves")).toContainText(/Add two.*No swap/);
  await expect(region(player, "The opening’s choice")).toBeHidden();
});
