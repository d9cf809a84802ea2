import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { PUZZLE_KINDS } from "../src/base/api/types";
import { PUZZLES } from "../tests/shippedPuzzles";
import { expect, PHONE, reload, test } from "./player";
import { Solver } from "./puzzles";

const rating = (page: Page) => page.getByRole("img", { name: /^Puzzle rating/ });
const title = (page: Page) => page.getByRole("heading", { level: 1 });

for (const input of ["touch", "keyboard"] as const) {
  test.describe(`by ${input}`, () => {
    test.use({ ...(input === "touch" && PHONE), timezoneId: "Europe/London" });

    test("each kind is solved and missed, and the missed return", async ({ page, player }) => {
      const solver = new Solver(player, input);
      await page.clock.setFixedTime("2027-01-10T12:00Z");
      for (const kind of PUZZLE_KINDS) {
        const [first, second] = PUZZLES.filter((it) => it.kind === kind && it.line.length <= 1);
        await page.goto(`./#/puzzles/${first?.id}`);
        await solver.solve(await solver.nextShown());
        await expect(player.headline).toHaveText("Solved!");
        await expect(rating(page)).toContainText("+");
        await page.goto(`./#/puzzles/${second?.id}`);
        await solver.miss(await solver.nextShown());
        await expect(rating(page)).toContainText("−");
      }

      await solver.openMode(/^Missed puzzles None is due/);
      await expect(page.getByText("The next is due on Monday, January 11.")).toBeVisible();
      await page.clock.setFixedTime("2027-01-11T08:00Z");
      for (const left of [3, 2, 1]) {
        await expect(title(page)).toHaveText(`${left} to try again`);
        await solver.solve(await solver.nextShown());
        await solver.press(left > 1 ? "Next puzzle" : "Finish");
      }
      await expect(page.getByText("The next is due on Thursday, January 14.")).toBeVisible();
    });

    test("a streak crosses midnight and a short day, until a gap", async ({ page, player }) => {
      const solver = new Solver(player, input);
      const streak = page.getByRole("img", { name: /^Your streak/ });
      // The clocks go forward on 28 March.
      await page.clock.setFixedTime("2027-03-27T23:59Z");
      await page.goto("./#/puzzles/daily");
      await solver.solve(await solver.nextShown());
      await expect(player.status).toContainText("That starts a streak.");
      await reload(page);
      await expect(page.getByText("Freestyle · Done for today")).toBeVisible();

      await page.clock.setFixedTime("2027-03-28T00:01Z");
      const begun = await solver.nextShown();
      await expect(streak).toHaveText("1");
      await solver.press("Hint");
      await page.clock.setFixedTime("2027-03-28T23:01Z");
      await expect(title(page)).toHaveText("Yesterday’s puzzle");
      await solver.solve(begun);
      await expect(streak).toHaveText("2");
      await solver.press("Today’s puzzle");
      await solver.nextShown();
      await expect(page.getByText("Mar 29")).toBeVisible();

      await reload(page);
      await expect(streak).toHaveText("2");
      await page.clock.setFixedTime("2027-03-29T23:01Z");
      await expect(streak).toHaveText("0");
    });
  });
}

test("a seen solution is not made clean by a reload, and returns in training", async ({
  page,
  player,
}) => {
  const solver = new Solver(player, "keyboard");
  await page.clock.setFixedTime("2027-01-10T12:00Z");
  await page.goto("./#/puzzles");
  const puzzle = await solver.nextShown();
  await solver.press("Solution");
  await expect(rating(page)).toContainText("−");
  const lowered = await rating(page).locator("b").first().innerText();
  await player.goTo("Profile");
  await expect(page.getByRole("link", { name: `${lowered} Puzzle rating` })).toBeVisible();
  await page.goBack();
  await reload(page);
  await solver.solve(puzzle);
  await expect(player.status).toContainText("counts only when it comes back");
  await expect(rating(page)).toHaveAccessibleName(`Puzzle rating ${lowered}`);

  await page.clock.setFixedTime("2027-01-11T12:00Z");
  await player.goTo("Puzzles");
  await expect(page.getByText("Missed before")).toBeVisible();
  await expect(page).toHaveURL(new RegExp(puzzle.id));

  await solver.press("Choose puzzles");
  await player.choose("Renju");
  await player.choose("Spot the foul");
  await player.button("Start").click();
  await expect(player.headline).toHaveText("Where may Black not play?");
});

test("a run ends at the third miss or by the clock, and opens its puzzles", async ({
  page,
  player,
}) => {
  const solver = new Solver(player, "keyboard");
  await page.clock.install();
  await page.goto("./#/puzzles/run");
  await solver.press("Start");
  await solver.solve(await solver.nextShown());
  for (const lives of ["2 lives", "1 life", "0 lives"]) {
    await solver.miss(await solver.nextShown());
    await expect(page.getByRole("img", { name: `${lives} left` })).toBeVisible();
  }
  await expect(page.getByText("That is a new best!")).toBeVisible();
  await solver.press(page.getByRole("link", { name: "Puzzle 2, missed" }));
  await expect(page.getByText("Missed lately")).toBeVisible();
  await expect(rating(page)).toHaveAccessibleName("Puzzle rating 400");
  await page.goBack();
  await expect(title(page)).toHaveText("Out of lives");
  await reload(page);
  await expect(page.getByText("Your best is 1.")).toBeVisible();

  await solver.press("Start");
  await player.settled();
  await page.clock.fastForward("03:00");
  await expect(title(page)).toHaveText("Time is up");
});

test("five puzzles on a theme lead back to the course", async ({ page, player }) => {
  const solver = new Solver(player, "keyboard");
  await page.goto("./#/puzzles/theme?kind=lose");
  await expect(title(page)).toHaveText("There are no puzzles on this theme");
  await page.goto("./#/puzzles/theme?kind=win&tag=five&from=five&done=3");
  for (const button of ["Next puzzle", "Finish"]) {
    const puzzle = await solver.nextShown();
    expect(puzzle).toMatchObject({ kind: "win", tags: expect.arrayContaining(["five"]) });
    await solver.solve(puzzle);
    await solver.press(button);
  }
  await reload(page);
  await expect(page.getByRole("link", { name: "Back to the course" })).toBeVisible();
});

for (const address of ["puzzles", "puzzles/fa9fed7d91"]) {
  test(`#/${address} needs under 100 kB beyond the first screen`, async ({ page, player }) => {
    await player.open();
    const bodies: Promise<Buffer>[] = [];
    page.on("requestfinished", (request) => {
      bodies.push(request.response().then((response) => response?.body() ?? Buffer.of()));
    });
    await page.goto(`./#/${address}`);
    await expect(player.headline).toContainText("to play and win");
    await player.settled();
    const bytes = (await Promise.all(bodies)).reduce((sum, it) => sum + gzipSync(it).length, 0);
    console.log(`Bytes after gzip: ${bytes} for #/${address}`);
    expect(bytes).toBeLessThan(100_000);
  });
}

test("a failed download is tried again, and an unknown link is named", async ({ page, player }) => {
  await page.route("**/puzzles/index.json", (route) => route.abort());
  await page.goto("./#/puzzles/0000000000");
  await expect(title(page)).toHaveText("The puzzle could not be downloaded");
  await page.unrouteAll();
  await player.button("Try again").click();
  await expect(player.headline).toContainText("to play and win");
  await expect(page.getByRole("alert")).toHaveText("The linked puzzle is not in this collection.");
});
