import { text } from "node:stream/consumers";
import { test } from "./online";
import { expect, PHONE, reload } from "./player";
import { Attendee } from "./tournament";

const NAMES = ["A", "B", "C", "D", "E", "F", "G"].map((letter) => `Player ${letter}`);
const AT_A_BOARD = /#\/online\/\w+/;

test("a Swiss of seven phones and a projector outlasts a latecomer, a correction and a killed server", async ({
  online,
}) => {
  test.slow();
  const host = new Attendee(await online.newPlayer());
  const link = await host.create("Club night", ["20+10"], 3);
  await expect(host.page.getByRole("note")).toContainText("goren serve --host 0.0.0.0");
  const projector = new Attendee(await online.newPlayer());
  await projector.device.follow(`${link}/projector`);

  const phones = new Map<string, Attendee>();
  const arrive = async (name: string) => {
    const phone = new Attendee(await online.newPlayer(PHONE));
    await phone.join(link, name);
    phones.set(name, phone);
  };
  const phoneOf = (name = "") => phones.get(name) as Attendee;
  /** What the test has seen each player earn. */
  const points = new Map(NAMES.map((name) => [name, 0]));
  const award = (name = "", won = 1) => points.set(name, (points.get(name) ?? 0) + won);

  /** Waits until each phone is at its own board, which the projector shows too. */
  const seated = async (round: number) => {
    await expect(host.page.getByRole("heading", { name: `Round ${round}` })).toBeVisible();
    const boards = await host.pairings();
    await expect.poll(() => projector.pairings()).toEqual(boards);
    for (const [index, names] of boards.entries()) {
      for (const name of names) {
        const { device } = phoneOf(name);
        await expect(device.status).toContainText(/Your move|Opponent/);
        await expect(device.area.locator("[data-seat] bdi")).toHaveText([name, /./]);
        await expect(device.seat("second")).toContainText(`${names[1]}`);
        if (name === names[1])
          await expect(device.status).toContainText(`Round ${round}, board ${index + 1}`);
      }
    }
    const bye = [...phones.keys()].find((name) => !boards.flat().includes(name));
    if (bye) {
      await expect(phoneOf(bye).ownPlace).toContainText("You have a bye");
      award(bye);
    }
    return { boards, bye };
  };
  const resign = async ([winner, loser]: string[]) => {
    await phoneOf(loser).device.confirm("Resign");
    await expect(phoneOf(winner).device.headline).toHaveText(/^You win/);
    award(winner);
  };

  // Round 1. One player waits at the puzzles, and one has closed the page.
  for (const name of NAMES.slice(0, 6)) await arrive(name);
  await expect(projector.page.getByRole("heading", { name: "6 players" })).toBeVisible();
  await expect(host.nextStep).toContainText("6 players are in");
  await phoneOf("Player B").device.goTo("Profile");
  await phoneOf("Player C").page.goto("about:blank");
  await host.device.button("Start round 1").dblclick();
  await expect(host.board(1)).toBeVisible();
  await phoneOf("Player C").device.lobby();
  const first = await seated(1);
  const [played = [], ...others] = first.boards;

  // A player who leaves the board is not dragged back, and has a way there.
  const { page: wanderer, ownPlace } = phoneOf("Player A");
  await wanderer.goBack();
  await reload(wanderer);
  await arrive("Player G");
  await expect(ownPlace).toContainText("of 7");
  await expect(phoneOf("Player G").ownPlace).toContainText("You have no game in this round");
  await wanderer.getByRole("link", { name: "Go to your board" }).click();

  for (const [turn, point] of "h8 a1 i8 a2 j8 a3 k8 a4 l8".split(" ").entries()) {
    const { device } = phoneOf(played[turn % 2]);
    await device.onTurn();
    await device.type(point);
    await expect(device.stones).toHaveCount(turn + 1);
  }
  award(played[0]);
  await expect(projector.board(1).locator("[data-stone]")).toHaveCount(9);
  await expect(projector.board(2).getByRole("timer")).toHaveText(["20:00", "20:00"]);
  for (const names of others) await resign(names);

  // Round 2 takes the phones from their finished games. The server dies in the middle of it.
  await host.press("Start round 2");
  const second = await seated(2);
  await expect(projector.page.getByText(/^Bye: /)).toContainText(`${second.bye}`);
  const [before = [], ...after] = second.boards;
  await resign(before);
  await online.server.kill();
  for (const { page } of [host, projector])
    await expect(page.getByRole("alert")).toContainText("Cannot reach the server");
  await online.server.start();
  for (const names of after) await resign(names.toReversed());
  await expect(host.nextStep).toContainText("Round 2 is over");

  // A result of round 1 is corrected.
  await host.press("Earlier round");
  await host.board(2).getByRole("button", { name: "Draw" }).click();
  await host.press("Set the result");
  await expect(host.board(2).getByRole("button", { pressed: true })).toHaveText("½–½");
  award(others[0]?.[0], -0.5);
  award(others[0]?.[1], 0.5);

  // In round 3 one phone is replaced, and one player is forfeited.
  await host.press("Start round 3");
  const third = await seated(3);
  const [handed = [], forfeited = [], last = []] = third.boards;
  await host
    .board(1)
    .getByRole("button", { name: /^White/ })
    .click();
  await host.press("Hand the seat to a phone");
  const [old, spare] = [phoneOf(handed[1]), new Attendee(await online.newPlayer(PHONE))];
  await spare.claim(await host.takeCode());
  await expect(spare.page).toHaveURL(AT_A_BOARD);
  phones.set(`${handed[1]}`, spare);
  await expect(old.device.status).toContainText("Watching");
  await resign(handed);
  await host.board(2).getByRole("button", { name: "Forfeit or clear" }).click();
  await host.press(new RegExp(`${forfeited[0]}. forfeits`));
  await expect(phoneOf(forfeited[1]).device.status).toContainText("The host has stopped");
  award(forfeited[1]);
  await resign(last);

  await expect(host.nextStep).toContainText("The tournament is over");
  const standings = await host.standings();
  const written = (total: number) => `${total}`.replace(/^0\.5$|\.5$/, "½");
  expect(standings.map((line) => line.replace(/^\d+ /, "")).sort()).toEqual(
    [...points].map(([name, total]) => `${name} ${written(total)}`),
  );
  await expect.poll(() => projector.standings()).toEqual(standings);
  for (const [name, phone] of phones) {
    if (name !== third.bye) await phone.open("Tournament");
    await expect.poll(() => phone.standings()).toEqual(standings);
  }
  await host.open("Log");
  await expect(host.page.getByText(/^Round \d started/)).toHaveCount(3);
  await host.press("Export");
  const download = host.page.waitForEvent("download");
  await host.dialog.getByRole("link", { name: /^Games/ }).click();
  expect(await text(await (await download).createReadStream())).toContain(`PB[${played[0]}]`);
});

test("a round robin over the board is run from a pasted list, by two hosts", async ({ online }) => {
  const host = new Attendee(await online.newPlayer());
  const link = await host.create("Wooden boards", ["Over the board", "Round robin"]);
  await expect(host.device.button("Start round 1")).toBeDisabled();
  await host.press("Type or paste names");
  await host.page.getByLabel("Names, one a line").fill("1. Player A\n2. =1+1\n\n3. 棋手丙\n");
  await host.device.button("Add them").dblclick();
  await expect(host.nextStep).toContainText("3 players are in");

  // The round is taken back for somebody who has been forgotten.
  await host.press("Start round 1");
  await host.press("Take back round 1");
  await host.press("Take it back");
  const phone = new Attendee(await online.newPlayer(PHONE));
  await phone.device.follow(link);
  await phone.page.getByLabel("Your name").fill("player a");
  await phone.press("Join the tournament");
  await expect(phone.page.getByRole("alert")).toContainText("already entered");
  await phone.join(link, "Player D");
  await expect(host.nextStep).toContainText("4 players are in");
  await host.press("Start round 1");
  await expect(phone.ownPlace).toContainText(/Board 1, against .Player A/);
  await expect(phone.device.button("Draw")).toHaveCount(0);

  await host.page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await host.page.emulateMedia({ media: "print" });
  await expect(host.page.getByRole("row")).toHaveText([/^Board/, "1Player APlayer D", /^2=1\+1/]);
  await expect(host.nextStep).toBeHidden();
  await host.page.emulateMedia({ media: null });

  await host.press("Manage");
  await host.press("Move Wins up");
  await expect(host.dialog.getByRole("listitem").nth(1)).toContainText("Wins");
  await host.press("Add a host");
  const code = await host.takeCode();
  const helper = new Attendee(await online.newPlayer(PHONE));
  await helper.claim(code);
  await expect(helper.nextStep).toContainText("Results: 0 of 2");
  await phone.claim(code);
  await expect(phone.page.getByRole("alert")).toContainText("That code is used");

  // The earlier entrant wins each game. Each host enters one board.
  const ranking = ["Player A", "=1+1", "棋手丙", "Player D"];
  for (const round of [1, 2, 3]) {
    if (round > 1) await host.press(`Start round ${round}`);
    for (const [index, { page, device }] of [host, helper].entries()) {
      await expect(
        page.getByRole("heading", { name: `Round ${round}`, exact: true }),
      ).toBeVisible();
      const names = (await host.pairings())[index] ?? [];
      const winner = ranking.find((name) => names.includes(name));
      await device.button(`\u2068${winner}\u2069 won`).dblclick();
    }
  }
  const standings = ranking.map((name, index) => `${index + 1} ${name} ${3 - index}`);
  await expect.poll(() => host.standings()).toEqual(standings);

  const exported = async (name: RegExp) => {
    const download = host.page.waitForEvent("download");
    await host.dialog.getByRole("link", { name }).click();
    return text(await (await download).createReadStream());
  };
  await host.press("Export");
  expect(await exported(/CSV/)).toMatch(/'=1\+1.*棋手丙/s);
  expect(await exported(/TRF/)).toContain("012 Wooden boards");
});

test("a player without a phone is waited for, and a guest is warned before leaving", async ({
  online,
}) => {
  const host = new Attendee(await online.newPlayer());
  const link = await host.create("Mixed night", [], 2);
  const add = async (names: string) => {
    await host.press("Add");
    await host.page.getByLabel("Names, one a line").fill(names);
    await host.press("Add them");
  };
  const [phone, spare] = [
    new Attendee(await online.newPlayer(PHONE)),
    new Attendee(await online.newPlayer(PHONE)),
  ];
  await phone.join(link, "Player A");
  await add("Player B");
  await host.press("Start round 1");
  await expect(phone.ownPlace).toContainText("has no phone, so play on a real board");
  await expect(host.board(1)).toContainText("Player B No phone");

  // The board opens once both seats have phones, also for a phone that gets its seat back.
  const handOver = async (name: string, to: Attendee) => {
    await host.board(1).getByText(name).click();
    await host.press("Hand the seat to a phone");
    await to.claim(await host.takeCode());
    await expect(to.device.area.getByRole("grid")).toBeVisible();
  };
  await handOver("Player B", spare);
  await phone.device.onTurn();
  await handOver("Player A", new Attendee(await online.newPlayer(PHONE)));
  await expect(phone.device.status).toContainText("Watching");
  await handOver("Player A", phone);
  await phone.device.confirm("Resign");

  // A refusal does not outlast the field that it was about.
  await host.press("Start round 2");
  await expect(host.nextStep).toContainText("No round can be paired");
  await add("Player C\nPlayer D");
  await expect(host.nextStep.getByRole("button")).toHaveText(["Start round 2"]);

  await host.device.lobby();
  await host.press("Sign in");
  await expect(host.dialog.getByRole("alert")).toContainText("Mixed night");
});
