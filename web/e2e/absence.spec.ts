/** Nobody loses a game that they could not see. */

import { type OnlinePlayer, test } from "./online";
import { expect, PHONE, reload } from "./player";

const INVITE = /^Invite a friend/;

/** Stands in for Safari's Web Audio, which starts only during a gesture, and counts its notes. */
function imitateSafari() {
  class Context {
    state = "suspended";
    currentTime = 0;
    sampleRate = 8000;
    createBuffer = () => ({ getChannelData: () => [] });
    resume() {
      if (!["click", "touchend", "keydown"].includes(`${window.event?.type}`)) {
        return new Promise(() => {});
      }
      this.state = "running";
      return Promise.resolve();
    }
  }
  class Node {
    gain = { setValueAtTime: () => ({ exponentialRampToValueAtTime() {} }) };
    constructor(readonly context: Context) {}
    connect = (next: unknown) => next;
    start() {}
    stop() {
      const { dataset } = document.documentElement;
      if (this.context.state === "running") dataset.notes = `${Number(dataset.notes ?? 0) + 1}`;
    }
  }
  const nodes = { OscillatorNode: Node, GainNode: Node, AudioBufferSourceNode: Node };
  Object.assign(window, { AudioContext: Context, ...nodes });
}

async function notesHeard({ page }: OnlinePlayer) {
  return Number(await page.locator("html").getAttribute("data-notes"));
}

test("a game that begins calls its player from any screen, aloud", async ({ online }) => {
  const [a, b] = [await online.newPlayer(PHONE), await online.newPlayer()];
  await a.page.addInitScript(imitateSafari);
  const link = await a.create(INVITE, "Player A", ["20+10", "White"]);
  await a.goTo("Rules");
  await reload(a.page);
  await a.goTo("Puzzles");
  await b.join(link, "Player B");
  await expect(a.notice("Your game has begun.")).toContainText("Player B");
  await expect(a.page).toHaveTitle("● Your game has begun. · Goren");
  await expect.poll(() => notesHeard(a)).toBeGreaterThan(0);
  await b.play("h8");
  await expect(a.notice("Your game has begun. It is your move.")).toBeVisible();
  await a.expectAccessible();
  await a.page.getByRole("link", { name: "Go to game" }).click();
  await a.onTurn();
  await expect(a.notice("Your game has begun.")).toBeHidden();

  await a.confirm("Abort");
  await a.button("Rematch").click();
  await a.goTo("Analysis");
  await a.button("Preferences").click();
  const before = await notesHeard(a);
  await b.button("Accept").click();
  await expect(a.notice("Your game has begun. It is your move.")).toBeVisible();
  await expect.poll(() => notesHeard(a)).toBeGreaterThan(before);
  // An open dialog neither covers the call nor takes it away as it closes.
  await a.page.getByRole("link", { name: "Go to game" }).click({ trial: true });
  // Nor does the call cover the dialog's own button, which comes first.
  await a.page.getByRole("dialog").getByRole("button", { name: "Close" }).first().click();
  await expect(a.page.getByRole("dialog")).toBeHidden();
  await a.page.getByRole("link", { name: "Go to game" }).click();
  await a.cell("h8").tap();
  await a.button("Play h8").tap();

  await a.goTo("Play");
  await b.play("i9");
  await a.notice("It is your move.").getByRole("button", { name: "Close" }).click();
  await expect(a.notice("It is your move.")).toBeHidden();
  await b.confirm("Resign");
  await expect
    .poll(() => a.page.evaluate(() => Object.keys(localStorage).join()))
    .not.toMatch(/awaited/);
});

test("a phone shows offers while aiming, and a claim beside them", async ({ online }) => {
  const [phone, b] = [await online.newPlayer(PHONE), await online.newPlayer()];
  await online.server.kill();
  await online.server.start("--claim-after-ms", "1000");
  await b.join(await phone.create(INVITE, "Player A", ["20+10", "Black"]), "Player B");
  const aim = async (point: string) => {
    await phone.onTurn();
    await phone.cell(point).tap();
    return phone.button(`Play ${point}`);
  };
  await (await aim("h8")).tap();
  await b.play("i9");

  const confirm = await aim("g7");
  const place = await confirm.boundingBox();
  await b.button("Offer draw").click();
  await expect(phone.button("Accept")).toBeInViewport({ ratio: 1 });
  expect(await confirm.boundingBox()).toEqual(place);
  await phone.expectNoScrolling();
  await confirm.tap();

  await b.onTurn();
  await b.button("Offer draw").click();
  await expect(phone.notice("offers a draw")).toBeVisible();
  await b.page.goto("about:blank");
  for (const name of ["Accept", "Claim win"]) {
    await expect(phone.button(name)).toBeInViewport({ ratio: 1 });
  }
  await phone.expectNoScrolling();
});

test("two offers fit on a phone, and a double tap answers one", async ({ online }) => {
  const [phone, b] = [await online.newPlayer(PHONE), await online.newPlayer()];
  await online.server.kill();
  await online.server.start("--claim-after-ms", "1000");
  await b.join(await phone.create(INVITE, "Player A", ["20+10", "White"]), "Player B");
  const offerBoth = async () => {
    await b.button("Takeback").click();
    await b.button("Offer draw").click();
    await expect(phone.button("Accept")).toHaveCount(2);
  };
  await b.play("h8");
  await phone.onTurn();
  await phone.type("i9");
  await b.play("g7");
  await offerBoth();
  await phone.cell("k5").tap();
  await expect(phone.button("Play k5")).toBeVisible();
  await phone.expectNoScrolling();

  // The test's own clock holds the moment after the first tap, however slow the machine is.
  const box = await phone.button("Decline").first().boundingBox();
  const { x, y, width, height } = box ?? expect.any(Object);
  const tap = () => phone.page.touchscreen.tap(x + width / 2, y + height / 2);
  await phone.page.clock.install();
  await phone.page.clock.pauseAt(Date.now() + 60_000);
  await tap();
  await expect(phone.button("Decline")).toHaveCount(1);
  await tap();
  await phone.page.clock.resume();
  await expect(phone.button("Decline")).toBeEnabled();

  await phone.button("Play k5").tap();
  await b.onTurn();
  await offerBoth();
  await b.page.goto("about:blank");
  await expect(phone.button("Claim win")).toBeInViewport({ ratio: 1 });
  await phone.expectNoScrolling();
});

test("a phone on its side shows both names whole", async ({ online }) => {
  const phone = await online.newPlayer({ ...PHONE, viewport: { width: 640, height: 360 } });
  const b = await online.newPlayer();
  await b.join(await phone.create(INVITE, "Player One", ["20+10"]), "Player Two");
  for (const seat of ["first", "second"] as const) {
    const name = phone.seat(seat).locator("bdi");
    expect(await name.evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);
    await expect(phone.seat(seat).getByRole("timer")).toBeInViewport({ ratio: 1 });
  }
  await phone.expectNoScrolling();
});

test("a player without WebSockets is present, and a lost server stops the clock", async ({
  online,
}) => {
  const [a, b] = [await online.newPlayer(), await online.newPlayer()];
  await b.page.routeWebSocket(/events/, (socket) => socket.close());
  await b.join(await a.create(INVITE, "Player A", ["20+10", "Black"]), "Player B");
  await a.play("h8");
  await b.play("i9");
  await a.play("g7");
  await expect(a.seat("second")).toContainText("Online");
  await expect(b.seat("first")).toContainText("Online");
  await expect(b.notice("Connection lost")).toBeHidden();

  await b.onTurn();
  await online.server.kill();
  for (const player of [a, b]) {
    await expect(player.notice("Connection lost")).toBeVisible();
    const clock = player.seat("second").getByRole("timer");
    const shown = await clock.innerText();
    await player.page.waitForTimeout(1500);
    expect(await clock.innerText()).toBe(shown);
  }
  await online.server.start();
  for (const player of [a, b]) {
    await expect(player.seat("second").getByRole("timer")).toHaveAttribute("data-running", "true");
  }
});

test("a claimed game is kept as a forfeit, with its date and its swapped names", async ({
  online,
}) => {
  const [a, b] = [await online.newPlayer(), await online.newPlayer()];
  await online.server.kill();
  await online.server.start("--claim-after-ms", "1000");
  await b.join(await a.create(INVITE, "Player A", ["20+10", "Black"], "Swap2"), "五连");
  await a.play("h8 a1 i8");
  await b.button("Play Black").click();
  await a.play("a3");
  await b.page.goto("about:blank");
  await a.button("Claim win").click();

  const expectSaved = async () => {
    const sgf = a.page.getByRole("dialog").getByRole("textbox");
    for (const part of [/PB\[五连]/, /PW\[Player A]/, /DT\[\d{4}-\d\d-\d\d]/, /RE\[W\+F/]) {
      await expect(sgf).toHaveValue(part);
    }
    await a.page.keyboard.press("Escape");
  };
  await expect(a.status).toContainText("left the game.");
  await a.button("Save").click();
  await expectSaved();
  await a.button("Analyse").click();
  await expect(a.page).toHaveURL(/#\/analysis/);
  await a.button("More").click();
  await a.button(/^Save /).click();
  await expectSaved();

  await a.lobby();
  await a.button(/^Won · vs/).click();
  await expect(a.page).toHaveURL(/#\/review\?.*forfeit:second.*first=Player%20A.*winner=white/);
  await expect(a.area.getByText("五连").first()).toBeVisible();
});
