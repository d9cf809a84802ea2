/** Clocks per move, phrases, house bots, the count of turns, and the engine during a live game. */

import { expectUnclipped } from "./clipping";
import { OnlinePlayer, test } from "./online";
import { expect, PHONE, reload } from "./player";

const INVITE = /^Invite a friend/;
const NARROW = { ...PHONE, viewport: { width: 320, height: 568 } };

test("a live game closes the engine in every tab, and its end opens it again", async ({
  online,
}) => {
  const [a, b] = [await online.newPlayer(), await online.newPlayer()];
  const tab = new OnlinePlayer(await a.page.context().newPage(), a.proxy);
  const lock = (player: OnlinePlayer) => player.page.getByRole("link", { name: "Go to your game" });
  const asked: string[] = [];
  tab.page.on("request", (request) => asked.push(request.url()));
  await tab.page.goto(`${a.proxy.url}#/play?computer=second&level=1`);
  await tab.play("h8");
  await expect(tab.stones).toHaveCount(2);
  expect(asked.filter((url) => /api\/v1\/(?!ask)/.test(url))).toEqual([]);

  const link = await a.create(INVITE, "Player A", ["20+10", "Black"]);
  await b.join(link, "Player B");
  await expect(lock(tab)).toHaveAttribute("href", new URL(link).hash);
  await a.play("h8");
  await b.play("i9");

  // With only the cookie left, it is the server's refusal that tells the page.
  await b.page.goto(`${b.proxy.url}healthz`);
  await b.page.evaluate(() => localStorage.clear());
  for (const screen of ["analysis?moves=h8", "review?moves=h8", "puzzles", "learn"]) {
    await b.page.goto(`${b.proxy.url}#/${screen}`);
    await expect(lock(b)).toHaveAttribute("href", new URL(link).hash);
  }
  await b.expectAccessible();

  await a.confirm("Resign");
  await a.button("Review").click();
  await expect(a.page).toHaveURL(/#\/review/);
  expect(await lock(a).count()).toBe(0);
  await expect(a.stones.first()).toBeAttached();
  await expect(lock(b)).toBeHidden();
  await tab.settled();
  await expect(tab.stones).toHaveCount(2);
});

test("the navigation counts the games over days in which it is your turn", async ({ online }) => {
  const [phone, b] = [await online.newPlayer(NARROW), await online.newPlayer()];
  for (const days of ["14", "2"]) {
    await b.join(await phone.create(INVITE, "Player A", ["Days", days, "White"]), "Player B");
    await phone.settled();
    await b.play("h8");
  }
  await expect(phone.seat("second").getByRole("timer")).toHaveText("1d 23h");
  await phone.goTo("Analysis");
  await expect(phone.button(/^Menu/)).toHaveAccessibleDescription("It is your turn in 2 games.");
  await expect(phone.page.getByRole("grid")).toBeVisible();

  await phone.goTo("Online");
  await phone.page.getByRole("link", { name: /14 days a move.*Your turn/ }).click();
  await phone.onTurn();
  await phone.type("i9");
  await expectUnclipped(phone.page, "a game over days");
  await phone.page.getByRole("link", { name: "Next game" }).click();
  await expect(phone.seat("second").getByRole("timer")).toHaveText("1d 23h");
  await expect(phone.button(/^Menu/)).toHaveAccessibleDescription("");
  await b.goTo("Profile");
  await expect(b.page.getByRole("link", { name: "Online", exact: true })).toHaveText("Online1");
});

test("phrases are read in one's own language, and rematches keep a score", async ({ online }) => {
  const [phone, b] = [await online.newPlayer(NARROW), await online.newPlayer()];
  await b.join(
    await phone.create(INVITE, "Player A", ["Per move", "120", "Renju", "White"]),
    "Player B",
  );
  const bubble = phone.seat("first").locator("[data-bubble]");
  const say = async (player: OnlinePlayer, phrase: string) => {
    await player.button("Say").click();
    await player.button(phrase).click();
  };
  await expect(phone.seat("first")).toContainText("Player B Guest");
  const board = await phone.page.getByRole("grid").boundingBox();
  await say(b, "Good luck!");
  await expect(bubble).toHaveText("Good luck!");
  expect(await phone.page.getByRole("grid").boundingBox()).toEqual(board);
  await expectUnclipped(phone.page, "a phrase");

  await phone.button("Say").click();
  await phone.page.getByLabel("Mute other players").check();
  await reload(phone.page);
  await phone.settled();
  await say(b, "Oops!");
  await b.play("h8");
  await phone.onTurn();
  expect(await bubble.count()).toBe(0);
  await phone.type("i9");
  await b.onTurn();
  await b.confirm("Resign");
  await b.button("Rematch").click();
  await phone.button("Accept").click();
  await expect(phone.seat("first").getByRole("img")).toHaveAccessibleName("1 point in this series");
  await phone.expectNoScrolling();

  await say(phone, "Hello!");
  await expect(b.seat("first")).toContainText("Hello!");
  await b.prefer("简体中文");
  await reload(b.page);
  await expect(b.seat("first")).toContainText("Player A");
  expect(await b.page.locator("[data-bubble]").count()).toBe(0);
  await say(phone, "Thanks!");
  await expect(b.seat("first")).toContainText("谢谢！");
});

test("a house bot has its own name and face, and a label in the review too", async ({ online }) => {
  const a = await online.newPlayer();
  await a.lobby();
  const post = (path: string, data?: object) =>
    a.page.request.post(`${a.proxy.url}api/v1/${path}`, { data });
  await post("players");
  const clock = { initial_ms: 600_000, increment_ms: 0 };
  const { id } = await (await post("games", { opponent: 1, clock })).json();
  await a.page.goto(`${a.proxy.url}#/online/${id}`);
  await reload(a.page);
  await expect(a.seat("second")).toContainText(/Pip.*House bot/);
  await expect(a.seat("second").locator("[data-face=chick]")).toBeVisible();
  await a.play("h8");
  await a.onTurn();
  await expectUnclipped(a.page, "a house bot");
  await a.confirm("Resign");
  await a.button("Review").click();
  await expect(a.area.getByText("Pip the Chick (house bot)").first()).toBeVisible();
});
