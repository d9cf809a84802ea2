/** A newcomer's first games: a loss, its review, a retry, a win and the next opponent. */

import type { Locator, Page } from "@playwright/test";
import { expect, PHONE, type Player, test } from "./player";

/** Has the first opponent play the first free point of `script.points`. The others are real. */
async function scriptOpponent(page: Page) {
  const script = { points: "" };
  await page.route("**/api/v1/ask", (route) => {
    const { opponent, position } = route.request().postDataJSON();
    if (opponent !== 1) return route.continue();
    const move = script.points.split(" ").find((point) => !position.split(" ").includes(point));
    return route.fulfill({ body: `${JSON.stringify({ answer: { move } })}\n` });
  });
  return script;
}

function byTouch(player: Player) {
  return {
    press: (control: Locator) => control.tap(),
    chooseWhite: () => player.page.getByRole("radio", { name: "White" }).tap(),
    async place(point: string) {
      await player.cell(point).tap();
      await player.button(`Play ${point}`).tap();
    },
  };
}

/** Everything is reached with Tab, so a control that the keyboard cannot reach fails the test. */
function byKeyboard({ page }: Player) {
  const use = async (control: Locator, key: string, text = "") => {
    await expect(control).toBeVisible();
    for (let tabs = 0; !(await control.evaluate((it) => it.matches(":focus-within"))); tabs++) {
      expect(tabs).toBeLessThan(60);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.type(text);
    await page.keyboard.press(key);
  };
  return {
    press: (control: Locator) => use(control, "Enter"),
    chooseWhite: () => use(page.getByRole("radio", { name: "Black" }), "ArrowRight"),
    place: (point: string) => use(page.getByRole("grid"), "Enter", point),
  };
}

for (const onPhone of [true, false]) {
  test.describe(onPhone ? "on a phone" : "by keyboard", () => {
    if (onPhone) test.use(PHONE);

    for (const color of ["Black", "White"]) {
      test(`${color} loses, reviews, retries, wins and goes on`, async ({ player, page }) => {
        test.slow();
        const { press, chooseWhite, place } = (onPhone ? byTouch : byKeyboard)(player);
        // The colours share their screens, so each device has axe look at them once.
        const check = async () => onPhone === (color === "Black") && player.expectAccessible();
        const playToTheEnd = async (points: string) => {
          for (const point of points.split(" ")) {
            await expect(player.headline).toHaveText(/Your move|wins/);
            if ((await player.headline.textContent()) !== "Your move") return;
            await place(point);
            const stone = page.locator(`[data-stone][data-at="${point}"]`);
            const anyway = player.button("Play anyway");
            await expect(stone.or(anyway).first()).toBeVisible();
            if (await anyway.isVisible()) await press(anyway);
            await expect(stone).toBeVisible();
            await player.settled();
          }
        };

        const script = await scriptOpponent(page);
        script.points = "h8 i8 j8 k8 g8";
        await player.open();
        await expect(player.headline).toHaveText("Your move");
        await expect(player.button("I’m new")).toBeInViewport({ ratio: 1 });
        await check();
        await press(player.button("I’m new"));
        if (color === "White") {
          await press(player.button("New game"));
          await chooseWhite();
          await press(player.button("Start new game"));
          await expect(player.stones).toHaveCount(1);
        }

        await playToTheEnd("a1 e1 a5 i1 m1");
        await expect(player.headline).toHaveText("Pip the Chick wins");
        await check();
        await press(page.getByRole("link", { name: "Review" }));
        await expect(player.heard).toContainText("The review is finished", { timeout: 60_000 });
        await expect(page.getByRole("list", { name: "Players" })).toContainText("Pip the Chick");
        await check();

        await press(player.button(/^See move/));
        script.points = "o3 o5 o7 o9 o11 o13 o15";
        await press(player.button("Try again from here"));
        await expect(page).toHaveURL(/#\/play.*opponent=chick/);
        await playToTheEnd("c12 d12 e12 f12 g12");
        await expect(player.headline).toHaveText("You beat Pip the Chick!");
        await expect(page.locator(".confetti")).toHaveCount(0);
        await expect(player.button("Next: Milo")).toBeInViewport({ ratio: 1 });
        await check();

        await press(player.button("Next: Milo"));
        await expect(player.heard).toContainText("Your opponent is Milo the Mouse");
        await expect(page.getByRole("grid")).toBeFocused();
        await expect(player.headline).toHaveText("Your move");
        await expect(player.stones).toHaveCount(color === "Black" ? 0 : 1);
      });
    }
  });
}
