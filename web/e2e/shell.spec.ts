/** The frame around the screens, and the profile. */

import { expect, PHONE, reload, test } from "./player";

test.use(PHONE);

test("the menu is in reach beside a notice, and gives way to tabs where they fit", async ({
  player,
  page,
}) => {
  const expectUncovered = async () => {
    const [header, notice] = [
      await page.getByRole("banner").boundingBox(),
      await page.getByRole("alert").boundingBox(),
    ];
    expect(notice?.y).toBeGreaterThanOrEqual(header?.height ?? Infinity);
  };
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open("size=99");
  await expectUncovered();
  await page.route("**/api/**", (route) => route.abort());
  await player.goTo("Rules");
  await expect(page.getByRole("alert")).toContainText("Cannot reach the server");
  await expectUncovered();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(player.button("Menu: Rules")).toBeFocused();

  await page.setViewportSize({ width: 1000, height: 700 });
  await expect(page.getByRole("link", { name: "Learn", exact: true })).toHaveAttribute(
    "aria-current",
    "true",
  );
  // A language with long words.
  await page.locator(".tab").evaluateAll((tabs) => {
    for (const tab of tabs) tab.append(" und Einstellungen");
  });
  await expect(player.button("Menu: Rules")).toBeVisible();
});

test("a download that fails is reported, and the game goes on", async ({ player, page }) => {
  await page.route(/assets\/(PreferencesDialog|records|migrate)-/, (route) => route.abort());
  await page.addInitScript(() => localStorage.setItem("goren.game.a", "{}"));
  await player.open("size=9");
  await expect(page.getByRole("alert")).toContainText("earlier games could not be opened");
  for (const name of ["Preferences", "More"]) {
    await player.button(name).tap();
    await expect(page.getByRole("dialog")).toContainText("could not be downloaded");
    await page.keyboard.press("Escape");
  }
  await player.type("e5");
  await expect(player.stones).toHaveCount(1);
});

test("the profile rates a game, and lists it above thousands from format 1", async ({
  player,
  page,
}) => {
  await page.goto("./#/profile");
  await expect(page.getByText("to get your first rating")).toBeVisible();
  await expect(page.getByText("will be here")).toBeVisible();
  await page.evaluate(async () => {
    const opening = indexedDB.open("goren");
    await new Promise((done) => opening.addEventListener("success", done));
    const transaction = opening.result.transaction("games", "readwrite");
    const link = "v=1&computer=second&level=2&moves=h8,a1,i8,a2,j8,a3,k8,a4,l8";
    for (let time = 1; time <= 3000; time++) {
      const undosUsed = { first: 0, second: 0 };
      transaction.objectStore("games").put({ id: `${time}`, time, link, undone: [], undosUsed });
    }
    await new Promise((done) => transaction.addEventListener("complete", done));
  });

  await player.button(/^Pip/).tap();
  await player.settled();
  await player.type("h8");
  await expect(page).toHaveURL(/moves=h8/);
  await player.button("Resign").tap();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).tap();
  await expect(page).toHaveURL(/resign/);
  await player.settled();
  await reload(page);
  await player.settled();

  await player.goTo("Profile");
  await expect(page.getByText("0 wins · 0 draws · 1 loss")).toBeVisible();
  await expect(page.getByText("Provisional")).toBeVisible();
  const games = player.area.locator('a[href^="#/review"]');
  await expect(games).toHaveCount(12);
  await games.nth(1).scrollIntoViewIfNeeded();
  await expect(games.first()).toHaveText(/Pip the Chick Lost Rating -\d+ /);
  await expect(games.nth(1)).toHaveText(/Level 2 Won +Freestyle · 9 moves/);
  await expect(games.nth(1).locator("[data-stone]")).toHaveCount(9);
  await games.nth(1).tap();
  await expect(player.button("Menu: Review")).toBeVisible();
  await expect(page).toHaveURL(/review.*k8,a4,l8/);
});
