import type { Page } from "@playwright/test";
import { expect, reload, test } from "./player";

test("the first screen is a board, on which a whole game is won by following hints", async ({
  player,
  page,
}) => {
  await player.open();
  await expect(player.headline).toHaveText("Your move");
  await expect(player.button("Freestyle 15×15")).toBeVisible();
  await player.cell("h8").hover();
  await player.marked("ghost").toEqual(["h8"]);
  await player.expectAccessible();

  await player.button("New game").click();
  await page.getByText("Classic levels").click();
  await player.choose("1");
  await player.expectAccessible();
  await player.button("Start new game").click();
  await player.settled();
  await player.play("h8");
  for (;;) {
    await expect(player.headline).not.toHaveText("Thinking…");
    if ((await player.headline.textContent()) !== "Your move") break;
    await player.button("Hint").click();
    await player.button("Show the move").click();
    await player.play((await player.mark("hint").getAttribute("data-at")) ?? "");
  }
  await expect(player.headline).toHaveText("You win");
  await expect(player.mark("win")).toHaveCount(1);

  const stones = await player.stones.count();
  await player.button("Undo").click();
  await expect(player.headline).toHaveText("Your move");
  await expect(player.stones).toHaveCount(stones - 1);
  await player.button("Redo").click();
  await expect(player.headline).toHaveText("You win");
});

test("the computer opens as Black and wins; undo then returns the player's turn", async ({
  player,
  page,
}) => {
  await player.open();
  await player.button("New game").click();
  await player.choose("White");
  await page.getByText("Classic levels").click();
  await player.choose("5");
  await player.choose("Standard");
  await page.getByLabel("Board size").selectOption("19");
  await player.button("Start new game").click();
  await expect(player.button("Standard 19×19")).toBeVisible();
  await expect(player.stones).toHaveCount(1);

  for (const point of "a1 s1 a19 s19 a7 s7 a13 s13 g1 m1 g19 m19".split(" ")) {
    await expect(player.headline).not.toHaveText("Thinking…");
    if ((await player.headline.textContent()) === "Your move") await player.play(point);
  }
  await expect(player.headline).toHaveText("Computer wins");
  const stones = await player.stones.count();
  await player.button("Undo").click();
  await expect(player.headline).toHaveText("Your move");
  await expect(player.stones).toHaveCount(stones - 2);
});

test("two friends play, number the moves and step through them", async ({ player, page }) => {
  await player.open("moves=h8");
  await player.play("h9 i8 i9 j8 j9 k8 k9");
  await player.cell("k9").click();
  await expect(player.headline).toHaveText("Black to move");
  await player.play("g8");
  await expect(player.headline).toHaveText("Black wins");
  await player.marked("win").toEqual(["g8 h8 i8 j8 k8"]);
  await expect(page.locator('[data-at="g8"] [data-mark="last"]')).toBeVisible();
  await player.prefer("Move numbers");
  await expect(page.locator('[data-stone][data-at="i9"]')).toHaveText("4");

  await player.button("Previous move").click();
  await page.keyboard.press("ArrowLeft");
  await expect(player.headline).toHaveText("Move 7 of 9");
  await player.cell("a1").click();
  await expect(player.stones).toHaveCount(7);
  await player.button("2 h9").click();
  await expect(player.stones).toHaveCount(2);
  await player.button("Back to game").click();
  await expect(player.stones).toHaveCount(9);
  await player.button("Play again").click();
  await expect(player.stones).toHaveCount(0);
});

test("resigning asks first, and two passes draw in Renju", async ({ player, page }) => {
  await player.open("rule=renju&moves=h8");
  await player.button("Resign").click();
  await player.button("Keep playing").click();
  await expect(player.headline).toHaveText("White to move");
  await player.button("Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(player.status).toContainText("Black winsWhite resigned.");

  await player.button("Undo").click();
  const pass = async (warning: string) => {
    await player.button("Pass").click();
    await expect(page.getByRole("dialog")).toContainText(warning);
    await page.getByRole("dialog").getByRole("button", { name: "Pass" }).click();
  };
  await pass("If the other side passes too");
  await expect(player.status).toContainText("White passed.");
  await pass("this ends the game in a draw");
  await expect(player.status).toContainText("DrawBoth players passed.");
});

test("a changed setting takes effect only when asked for, and loses no game", async ({
  player,
  page,
}) => {
  await player.open("computer=second&level=1");
  await player.play("h8");
  await expect(player.stones).toHaveCount(2);

  await player.button("Freestyle 15×15").click();
  await player.choose("Renju");
  await expect(page.getByRole("dialog")).toContainText("Leave this game?");
  await player.button("Keep playing").click();
  await player.button("Freestyle 15×15").click();
  await player.choose("4");
  await player.button("Apply to this game").click();
  await expect(page.getByText("Level 4")).toBeVisible();
  await expect(player.stones).toHaveCount(2);

  await player.button("New game").click();
  await player.button("Start new game").click();
  await expect(player.stones).toHaveCount(0);
  await player.button("More").click();
  await player.expectAccessible();
  await player.button(/Level 4 2 moves/).click();
  await expect(player.stones).toHaveCount(2);
});

test("the limit of three undos outlasts a reload", async ({ player, page }) => {
  await player.open();
  await player.button("New game").click();
  await player.choose("Friend on this device");
  await page.getByLabel("Limit undos").check();
  await player.button("Start new game").click();
  for (const left of [3, 2, 1]) {
    await player.settled();
    await player.play("h8");
    await player.button(`Undo (${left})`).click();
  }
  await reload(page);
  await player.settled();
  await player.play("h8");
  await expect(player.button("Undo (0)")).toBeDisabled();
});

/** Holds back the first search, so that the computer is surely thinking. */
async function holdSearch(page: Page) {
  const { promise: released, resolve: release } = withResolvers();
  const { promise: asked, resolve: noteAsked } = withResolvers();
  let held = false;
  await page.route("**/api/v1/ask", async (route) => {
    if (held || route.request().postDataJSON().question !== "choose") return route.continue();
    held = true;
    noteAsked();
    await released;
    await route.fulfill({ body: '{"answer":{"move":"a1"}}\n' });
  });
  const closed = page.waitForEvent(
    "requestfailed",
    (request) => request.postDataJSON().question === "choose",
  );
  return { asked, closed, release };
}

function withResolvers() {
  let resolve = () => {};
  const promise = new Promise<void>((done) => {
    resolve = done;
  });
  return { promise, resolve };
}

for (const buttons of [["Undo"], ["New game", "Start new game"]]) {
  test(`${buttons[0]} closes the search's connection, and no late stone arrives`, async ({
    player,
    page,
  }) => {
    await player.open("computer=second&level=2");
    const search = await holdSearch(page);
    await player.play("h8");
    await search.asked;
    for (const name of buttons) await player.button(name).click();
    await search.closed;
    await expect(player.stones).toHaveCount(0);

    // The same position again, which the stale answer would fit.
    await player.settled();
    await player.play("h8");
    search.release();
    await expect(player.headline).toHaveText("Your move");
    await expect(player.stones).toHaveCount(2);
    await expect(player.cell("a1")).toHaveAttribute("aria-label", "a1");
  });
}

test("each stone clicks until the sound is muted", async ({ player, page }) => {
  await page.addInitScript(() => {
    AudioBufferSourceNode.prototype.start = () => {
      document.body.dataset.clicks = `${Number(document.body.dataset.clicks ?? 0) + 1}`;
    };
  });
  await player.open("moves=h8");
  await player.play("a1 a2");
  await player.button("Mute").click();
  await player.play("a3");
  await expect(page.locator("body")).toHaveAttribute("data-clicks", "2");
});
