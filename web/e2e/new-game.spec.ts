import { readFileSync } from "node:fs";
import { expect, reload, test } from "./player";

test("a newcomer who just moves is asked no more, nor is someone who has been here", async ({
  player,
  page,
}) => {
  const question = page.getByText("Have you played before?");
  await player.open();
  await expect(question).toBeVisible();
  await page.evaluate(() => localStorage.setItem("goren.preferences", '{"version":1}'));
  await reload(page);
  await player.settled();
  await expect(question).toBeHidden();

  await page.evaluate(() => localStorage.clear());
  await reload(page);
  await expect(question).toBeVisible();
  await player.play("h8");
  await expect(question).toBeHidden();
});

test("an even start against an opponent, whose name goes with the game", async ({
  player,
  page,
}) => {
  await player.open();
  // The start is dealt at random, and in some the coach would speak, or hold a1 back.
  await player.button("Coach").press("Enter");
  await player.button("New game").click();
  await page.getByRole("radio", { name: /^Clover/ }).check();
  await player.choose("White");
  await player.choose("Standard");
  await page.getByRole("switch", { name: "Even start" }).check();
  await player.button("Start new game").click();
  await expect(player.status).toHaveText(/Your move.*5 stones were dealt. You play White./);
  await expect(player.heard).toContainText("Your opponent is Clover the Rabbit");
  await reload(page);
  await expect(player.stones).toHaveCount(5);
  await expect(player.button("Undo")).toBeDisabled();

  await player.play("a1");
  await expect(player.stones).toHaveCount(7);
  await player.button("More").click();
  await player.button("Save or picture").click();
  const download = page.waitForEvent("download");
  await player.button("Download").click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain("PB[Clover the Rabbit]");
});

test("two friends have names and a clock, which a reload stops and a flag ends", async ({
  player,
  page,
}) => {
  await page.clock.install();
  await player.open();
  await player.button("New game").click();
  await player.choose("Friend on this device");
  await page.getByLabel("Black’s name").fill("Ann");
  await page.getByLabel("White’s name").fill("Bo");
  await player.choose("20+10");
  await player.expectAccessible();
  await player.button("Start new game").click();
  await player.settled();
  await player.play("h8");
  await expect(player.button("Pause")).toBeVisible();
  await page.clock.fastForward("10:00");
  await player.play("i9");
  const clocks = page.getByRole("timer");
  await expect(clocks.last()).toHaveText(/^(10|9|8|7):/);

  await reload(page);
  await expect(clocks.last()).toHaveText(/^(10|9|8|7):/);
  await player.button("Start clock").click();
  // Hiding the page stops the clock, also while its button is out of sight.
  await page.keyboard.press("Home");
  await expect(player.button("Pause")).toBeHidden();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await player.button("Back to game").click();
  await player.button("Start clock").click();
  await player.expectAccessible();
  await page.clock.fastForward("21:00");
  await expect(player.status).toContainText("Bo winsBlack ran out of time.");
  await player.button("Play again").click();
  await expect(clocks).toHaveText(["20:00", "20:00"]);
  await expect(page.getByText("Ann", { exact: true })).toBeVisible();
});

test("the third loss in a row offers an easier opponent, and a win earns a mark", async ({
  player,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const replies = ["a1", "a1", "a1", "a1", "a3", "a5", "a7"];
  await page.route("**/api/v1/ask", (route) =>
    route.request().postDataJSON().opponent
      ? route.fulfill({ body: `{"answer":{"move":"${replies.shift()}"}}\n` })
      : route.continue(),
  );
  const play = async (point: string) => {
    await expect(player.headline).toHaveText("Your move");
    await player.type(point);
    await expect(page.locator(`[data-stone][data-at="${point}"]`)).toBeAttached();
    await player.settled();
  };
  await player.open();
  await player.button("Played before").press("Enter");
  await player.button("Coach").press("Enter");
  for (const next of ["Play again", "Play again", "Easier: Clover"]) {
    await play("h8");
    await expect(player.stones).toHaveCount(2);
    await player.button("Resign").press("Enter");
    await page.getByRole("dialog").getByRole("button", { name: "Resign" }).press("Enter");
    await expect(player.headline).toHaveText("Pickle the Frog wins");
    await expect(player.button(/^Easier/)).toHaveCount(next === "Play again" ? 0 : 1);
    await player.button(next).press("Enter");
  }

  // Held still, the confetti is there for as long as a slow machine needs to see it.
  await page.evaluate(() => {
    Element.prototype.animate = () => new Animation();
  });
  for (const point of ["h8", "i8", "j8", "k8", "l8"]) await play(point);
  await expect(page.locator(".confetti").first()).toBeAttached();
  await reload(page);
  await expect(player.headline).toHaveText("You beat Clover the Rabbit!");
  await expect(page.locator(".confetti")).toHaveCount(0);
  await player.button("New game").click();
  await expect(page.getByRole("radio", { name: /Beaten/ })).toHaveAccessibleName(
    /^Clover \d+ Beaten without help$/,
  );
});
