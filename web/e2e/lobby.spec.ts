/** Finding a game: pools, house bots, challenges by name, and a bot account. */

import { spawn } from "node:child_process";
import { dirname, join } from "node:path";
import { goren } from "../playwright.config";
import { OnlinePlayer, PASSWORD, test } from "./online";
import { expect, PHONE, reload } from "./player";

const GAME = /#\/online\/\w+$/;

const pool = (player: OnlinePlayer) => player.button(/^3\+2 Freestyle Swap2/);
const search = ({ page }: OnlinePlayer) =>
  page.getByRole("region", { name: "Search for an opponent" });

test("two strangers are paired while one solves puzzles, after a reload and a restart", async ({
  online,
}) => {
  const [a, b] = [await online.newPlayer(PHONE), await online.newPlayer()];
  await Promise.all([a.lobby(), b.lobby()]);
  await pool(a).dblclick();
  await expect(pool(b)).toContainText("1 waiting");
  await expect(b.page.getByText("2 online")).toBeVisible();

  // A second tab shows the same search, and cancelling there ends it in both.
  const tab = new OnlinePlayer(await a.page.context().newPage(), a.proxy);
  await tab.follow("http://any/#/learn");
  await tab.button("Cancel the search").click();
  await expect(search(a)).toHaveCount(0);
  await tab.page.close();

  await pool(a).click();
  await a.page.getByRole("link", { name: "Solve puzzles meanwhile" }).click();
  await reload(a.page);
  await expect(search(a)).toContainText("Searching");
  await a.settled();
  await a.expectNoScrolling();
  await online.server.kill();
  await expect(search(a)).toContainText("Reconnecting");
  await online.server.start();
  await expect(search(a)).toContainText("Searching");

  // Hidden, as far as the page can tell.
  await a.page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  await pool(b).click();
  await expect(b.page).toHaveURL(GAME);
  await expect.poll(() => new URL(a.page.url()).hash).toBe(new URL(b.page.url()).hash);
  await expect(a.page).toHaveTitle(/^● Your game has begun/);
  await expect(search(a)).toHaveCount(0);
  await b.settled();
  const opener = /^Place a/.test(await b.headline.innerText()) ? b : a;
  await opener.onTurn();
  await opener.type("h8");
  for (const player of [a, b]) await expect(player.stones).toHaveCount(1);
});

test("a lone visitor is offered a house bot, and may choose another at once", async ({
  online,
}) => {
  const a = await online.newPlayer();
  await a.page.clock.install();
  await a.lobby();
  await pool(a).click();
  await expect(search(a)).toContainText("3 min each");
  await a.page.clock.fastForward(8000);
  await expect(search(a)).toContainText(/Pip the Chick House bot.*unrated/);
  await a.button("Play Pip").click();
  await expect(a.stones).toHaveCount(3);
  await expect(a.seat("first")).toContainText("House bot");
  await a.button("Play White").click();
  await a.play("a1");
  await expect(a.stones).toHaveCount(5);

  await a.goTo("Online");
  await expect(
    a.page.getByRole("link", { name: /vs Pip the Chick House bot.*3\+2/ }),
  ).toBeVisible();
  await a.button("Pip").click();
  await a.page.getByRole("radio", { name: /^Rusty/ }).check();
  await a.choose("Renju");
  await a.button("Play Rusty").click();
  await expect(a.seat("first")).toContainText("Rusty");
  await expect(a.stones).toHaveCount(1);
});

test("a pairing pauses a timed run, and closes a game against a house bot", async ({ online }) => {
  const [a, b] = [await online.newPlayer(PHONE), await online.newPlayer()];
  await Promise.all([a.lobby(), b.lobby()]);
  await a.button("Pip").click();
  await a.button("Play Pip").click();
  await expect(a.stones).toHaveCount(3);
  const houseGame = a.page.url();
  await a.lobby();
  await pool(a).click();
  await a.follow("http://any/#/puzzles/run");
  await a.button("Start").click();
  await a.settled();
  await expect(a.notice("house bot")).toBeVisible();

  await pool(b).click();
  await expect(a.page).toHaveURL(GAME);
  await expect(a.notice("house bot")).toBeHidden();
  await a.follow(houseGame);
  await expect(a.page.getByRole("link", { name: "Go to your game" })).toBeVisible();
  await b.confirm("Abort");
  await expect(a.stones).toHaveCount(3);
  await a.follow("http://any/#/puzzles/run");
  await a.button("Continue").click();
  await expect(a.page.getByRole("img", { name: "3 lives left" })).toBeVisible();
});

test("a challenge by name is declined, and another is accepted", async ({ online }) => {
  const [a, b] = [await online.newPlayer(), await online.newPlayer()];
  await Promise.all([a.lobby(), b.lobby()]);
  await b.register("Player B");
  await a.button(/^Challenge a player/).click();
  await a.send({ "Player’s name": "Player C" });
  await expect(a.notice("no such player")).toBeVisible();
  await a.send({ "Player’s name": "player b" });
  await a.button("Send challenge").click();
  await expect(a.page.getByText(/Player B. has been challenged/)).toBeVisible();
  await expect(b.page.getByText(/Guest-\d+. challenges you/)).toBeVisible();
  await b.button("Decline").click();
  await expect(a.notice(/Player B. declined your challenge/)).toBeVisible();

  await a.follow("http://any/#/online/players/Player B");
  await a.button(/^Challenge .Player B/).click();
  await a.page.getByLabel("Your name").fill("Player A");
  await a.choose("Black");
  await a.button("Send challenge").click();
  await expect(b.page.getByText(/Player A. challenges you Guest/)).toBeVisible();
  await b.button("Accept").click();
  await a.play("h8");
  await b.play("i9");
  await expect(a.stones).toHaveCount(2);
});

test("a bridged engine finishes a Swap2 game through a restart of the server", async ({
  online,
  request,
}) => {
  const server = `http://127.0.0.1:${online.server.port}`;
  const data = { name: "Bridged", password: PASSWORD };
  const { token } = await (await request.post(`${server}/api/v1/players`, { data })).json();
  const headers = { authorization: `Bearer ${token}` };
  await request.post(`${server}/api/v1/account/bot`, { headers, data: { password: PASSWORD } });
  const engine = join(dirname(goren), "pbrain-goren");
  const bot = spawn(goren, ["bot", engine, "--server", server, "--ms", "100"], {
    env: { ...process.env, GOREN_TOKEN: token },
    stdio: "ignore",
  });
  try {
    const a = await online.newPlayer();
    await a.lobby();
    await expect(a.page.getByRole("link", { name: "Bridged Bot" })).toBeVisible();
    await a.button(/^Challenge .Bridged/).click();
    await a.chooseOpening("Swap2");
    await a.choose("Second");
    await a.button("Send challenge").click();
    await a.button("Play White").click();

    // Stones that are far apart lose quickly.
    const edge = "a1 o1 a15 o15 a8 o8 h1 h15 d1 l1 d15 l15 a4 a12 o4 o12".split(" ");
    for (const [turn, point] of edge.entries()) {
      await expect(a.headline).toHaveText(/^Your move|wins|You lose/);
      if ((await a.headline.innerText()) !== "Your move") break;
      if (turn === 1) {
        await online.server.kill();
        await online.server.start();
      }
      if (await a.stones.and(a.area.locator(`[data-at="${point}"]`)).count()) continue;
      const before = await a.stones.count();
      await a.play(point);
      await expect(a.stones).toHaveCount(before + 2);
    }
    await expect(a.mark("win")).toBeAttached();
    await a.goTo("Online");
    await expect(a.button(/^Lost · vs .Bridged. Bot/)).toBeVisible();
  } finally {
    bot.kill();
  }
});
