/** Guests, accounts and ratings. */

import { readFile } from "node:fs/promises";
import { expectUnclipped } from "./clipping";
import { OnlinePlayer, PASSWORD, test } from "./online";
import { expect, PHONE, reload } from "./player";

const NARROW = { ...PHONE, viewport: { width: 320, height: 568 } };

async function downloaded(player: OnlinePlayer, link: string): Promise<string> {
  const download = player.page.waitForEvent("download");
  await player.page.getByText(link, { exact: true }).click();
  return readFile(await (await download).path(), "utf8");
}

test("a guest registers, and goes on with a game on a second device", async ({ online }) => {
  const [a, b, second] = [
    await online.newPlayer(),
    await online.newPlayer(),
    await online.newPlayer(),
  ];
  const link = await a.create(/^Invite a friend/, "A guest", ["20+10", "Black"]);
  await b.join(link, "Player B");
  await a.play("h8");
  await b.play("i9");

  const tab = new OnlinePlayer(await a.page.context().newPage(), a.proxy);
  await tab.lobby();
  await expect(tab.identity).toContainText("A guest");
  await tab.button("Create account").click();
  await tab.send({ Name: "<b>", Password: PASSWORD });
  await expect(tab.page.getByLabel("Name")).toHaveAccessibleDescription(/but not “<”/);
  await tab.send({ Name: "五连 A" });
  await expect(tab.button("Download")).toBeVisible();
  await tab.page.keyboard.press("Enter");
  await tab.page.mouse.click(5, 300);
  const file = await downloaded(tab, "Download");
  const code = await tab.takeCode();
  expect(file).toContain(code);
  await a.play("g7");
  await b.play("j10");

  await second.lobby();
  await second.button("Sign in").click();
  await second.send({ Name: "五连 a", Password: "not the password" });
  await expect(second.page.getByLabel("Password", { exact: true })).toBeFocused();
  await expect(second.notice("That password does not belong to that name.")).toBeVisible();
  await second.send({ Password: PASSWORD });
  await expect(second.notice("It is your move.")).toBeVisible();
  await second.page.getByRole("link", { name: /vs .Player B.*Your turn/ }).click();
  await second.play("f6");
  await expect(a.stones).toHaveCount(5);
  await expect(b.seat("first")).toContainText("五连 A");

  const [cookie] = await second.page.context().cookies();
  expect(cookie?.httpOnly).toBe(true);
  const stored = await second.page.evaluate(() => JSON.stringify(localStorage));
  expect(stored).not.toMatch(/token/);
  expect(stored).not.toContain(cookie?.value);

  await tab.page.getByRole("link", { name: "Account" }).click();
  await tab.button("Sign out").click();
  await expect(a.status).toContainText("Watching");
  await tab.button("Sign in").click();
  await tab.page.getByLabel("Name", { exact: true }).fill("五连 A");
  await tab.button("Forgot your password?").click();
  await tab.send({ "Recovery code": code, "New password": "six in a row" });
  expect(await tab.takeCode()).not.toBe(code);
  await expect(a.seat("first")).toContainText("You");

  // The new password has ended the second device's session.
  await b.play("k11");
  await reload(second.page);
  await expect(second.status).toContainText("Watching");
});

test("a rated game moves both ratings, and its loser deletes their account", async ({ online }) => {
  const [a, b] = [await online.newPlayer(), await online.newPlayer(NARROW)];
  const long = "W".repeat(24);
  const rated = a.page.getByRole("switch", { name: "Rated game" });
  await a.lobby();
  await a.button(/^Post a challenge/).click();
  await expect(rated).toBeDisabled();
  await a.button("Cancel").click();
  await a.register("Player A");
  await a.button(/^Post a challenge/).click();
  await a.choose("None");
  await expect(a.page.getByText("A rated game needs a clock.")).toBeVisible();
  await a.choose("20+10");
  await a.choose("Black");
  await rated.check();
  await a.submit();

  await b.lobby();
  await b.page.getByRole("link", { name: /Player A. \(1500\?\).*Rated/ }).click();
  await expect(b.page.getByText("You need an account for this.")).toBeVisible();
  await b.register(long);
  await b.button("Join the game").click();
  await a.play("h8");
  await b.onTurn();
  await b.type("i9");
  await a.onTurn();
  await expect(a.seat("second")).toContainText("1500?");
  await expect(a.button("Takeback")).toHaveCount(0);
  await a.confirm("Resign");
  await expect(b.status).toContainText(/New rating: 1[6-9]\d\d \(\+\d+\)/);
  await expect(b.seat("first")).toContainText(/1500\? −\d+/);
  await expectUnclipped(b.page, "rated game");
  await b.expectNoScrolling();

  await b.page.getByRole("link", { name: "Player A" }).click();
  await expect(b.page.getByRole("region", { name: "Rating" })).toContainText(/1[0-4]\d\d\?/);
  await expect(b.button(/^Lost · vs .W+.*−\d+$/)).toBeVisible();
  await expectUnclipped(b.page, "player");
  await b.page.getByRole("link", { name: "Leaderboard" }).click();
  await expect(b.area.getByRole("listitem")).toHaveText([/^1 .*WWW/, /^2 .*Player A/]);
  await expectUnclipped(b.page, "leaderboard");
  await b.expectAccessible();
  await b.page.getByRole("link", { name: long }).click();
  await b.button(/^Won · vs/).click();
  await expect(b.page).toHaveURL(/#\/review\?.*moves=h8,i9.*&seat=second/);

  await a.goTo("Profile");
  await expect(a.page.getByRole("link", { name: /^1[0-4]\d\d\? Freestyle/ })).toBeVisible();
  await a.page.getByRole("link", { name: "Account" }).click();
  expect(await downloaded(a, "Download my games as SGF")).toContain("PB[Player A]");
  expect(await downloaded(a, "Export all my data")).toContain("Player A");
  await a.button("Change password").click();
  await a.send({ "Current password": PASSWORD, "New password": "six in a row" });
  await a.takeCode();
  await a.button("Delete account").click();
  await a.send({ Password: "six in a row" });
  await expect(a.identity).toContainText("Guest");
  await b.page.goto(`${b.proxy.url}#/online/players/Player%20A`);
  await expect(b.notice("This server has no such player.")).toBeVisible();
});

test("a seat that a token holds is played beside a guest's", async ({ online }) => {
  const a = await online.newPlayer();
  const created = await a.page.request.post(`${a.proxy.url}api/v1/games`);
  const { id, token, seat } = await created.json();
  await a.page.addInitScript(([key, value]) => localStorage.setItem(key, value), [
    `goren.seat.${id}`,
    JSON.stringify({ version: 1, token, seat, time: 1, followed: false }),
  ] as const);
  await a.page.request.post(`${a.proxy.url}api/v1/games/${id}/join`, { data: { name: "Bot" } });
  await a.create(/^Invite a friend/, "", []);
  await a.lobby();
  await expect(a.page.getByRole("link", { name: /No opponent yet/ })).toBeVisible();
  await a.page.getByRole("link", { name: /vs .Bot.*Your turn/ }).click();
  await a.play("h8");
  await expect(a.headline).not.toHaveText("Your move");
});
