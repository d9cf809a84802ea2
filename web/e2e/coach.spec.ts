import { expect, PHONE, type Player, reload, test } from "./player";
import { expectFitting } from "./study";

const remark = ({ page }: Player) => page.getByRole("note", { name: "Coach" });

const savedAsAided = ({ page }: Player) =>
  page.evaluate(async () => {
    const done = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) =>
        request.addEventListener("success", () => resolve(request.result)),
      );
    const database = await done(indexedDB.open("goren"));
    const games = await done(database.transaction("games").objectStore("games").getAll());
    database.close();
    return games.map(({ aided }) => aided);
  });

/** The opponent has an open three on g8, h8 and i8, and the player is to move. */
const OPEN_THREE = {
  White: "computer=first&moves=g8,g10,h8,l12,i8",
  Black: "computer=second&moves=g10,g8,l12,h8,c3,i8",
};

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [side, link] of Object.entries(OPEN_THREE)) {
    const other = side === "Black" ? "White" : "Black";
    test(`the coach names a three to ${side}, warns, and gives way`, async ({ player, page }) => {
      await player.open(`level=2&${link}`);
      const stones = await player.stones.count();
      await expect(remark(player)).toHaveText(
        `${other} has an open three One more stone makes four with both ends open. Block one end.`,
      );
      await player.marked("pattern-row").toEqual(["g8 h8 i8"]);
      await expect(player.heard).toContainText("Block one end. The stones are g8, h8, i8.");
      await expectFitting(player);

      // It is silent about an earlier position, and when switched off, and the board stays put.
      await page.keyboard.press("ArrowLeft");
      await expect(player.headline).toContainText("Move");
      await expect(remark(player).or(player.mark("pattern"))).toHaveCount(0);
      await page.keyboard.press("End");
      await expect(remark(player)).toBeVisible();
      const boxes = () =>
        Promise.all([page.getByRole("grid"), player.button("Hint")].map((it) => it.boundingBox()));
      const speaking = await boxes();
      await player.button("Coach").tap();
      await expect(remark(player).or(player.mark("pattern"))).toHaveCount(0);
      expect(await boxes()).toEqual(speaking);
      await reload(page);
      await expect(player.button("Coach")).toHaveAttribute("aria-pressed", "false");
      await player.button("Coach").tap();

      await player.cell("a1").tap();
      await player.button("Play a1").tap();
      await expect(remark(player)).toContainText(`a1 loses It leaves ${other} an open three.`);
      await expectFitting(player);
      await player.type("a1");
      await expect(player.stones).toHaveCount(stones);
      await player.button("Think again").tap();
      await expect(player.mark("held")).toHaveCount(0);
      await player.type("a2");
      await player.button("Play anyway").tap();
      await expect(player.stones).toHaveCount(stones + 2);
      await expect.poll(() => savedAsAided(player)).toEqual([true]);
      await player.button("Undo").tap();
      await expect(remark(player)).toContainText("Block one end.");
      await player.type("f8");
      await expect(player.stones).toHaveCount(stones + 2);
    });
  }
});

test("a hint gives the reason, then the move, with the coach off", async ({ player }) => {
  const cases = [
    ["moves=g8,a1,h8,a3,i8,a5,j8,f8", "You can win with five in a row", /k8/],
    ["moves=g8,g10,h8,l12,i8", "Black has an open three", /[fj]8/],
    ["moves=h8", /Nothing is urgent.*green square, between/, /[f-j]\d+/],
  ] as const;
  for (const [link, reason, move] of cases) {
    await player.open(link);
    await expect(player.button("Coach")).toHaveAttribute("aria-pressed", "false");
    await player.button("Hint").click();
    await expect(remark(player)).toContainText(reason);
    await expect(player.mark("hint")).toHaveCount(0);
    await player.button("Show the move").click();
    await expect(player.mark("hint")).toHaveAttribute("data-at", move);
    const point = `${await player.mark("hint").getAttribute("data-at")}`;
    await expect(player.heard).toContainText(`Hint: ${point}`);
    await player.play(point);
    await expect(remark(player).or(player.mark("hint"))).toHaveCount(0);
  }
});

test("the coach waits for the end of a protocol, and its failure stops no move", async ({
  player,
  page,
}) => {
  let asked = 0;
  await page.route("**/api/v1/ask", (route) => {
    if (route.request().postDataJSON().question !== "coach") return route.continue();
    asked++;
    return route.fulfill({ status: 400, json: { error: { code: "bad-request", message: "" } } });
  });
  await player.open("opening=swap2&moves=h8,a1");
  await player.button("Coach").click();
  await player.play("i8");
  await expect(player.button("Play White")).toBeVisible();
  expect(asked).toBe(0);
  await player.button("Play White").click();
  await player.settled();
  await player.play("a3");
  expect(asked).toBeGreaterThan(1);

  await page.unrouteAll();
  await page.context().setOffline(true);
  await player.type("c12");
  await expect(player.stones).toHaveCount(5);
});

test("a held move waits for its answer, whatever else is pressed", async ({ player, page }) => {
  await player.open(`level=2&${OPEN_THREE.Black}`);
  await player.type("a1");
  await expect(remark(player)).toContainText("a1 loses");
  await expect(player.button("Hint")).toBeDisabled();
  await player.button("Coach").click();
  await page.keyboard.press("ArrowLeft");
  await expect(player.mark("held")).toHaveCount(0);
  await page.keyboard.press("End");
  await player.marked("held").toEqual(["a1"]);
  await player.button("Play anyway").click();
  await expect(player.cell("a1")).toHaveAccessibleName("a1, Black");
});

test("the coach warns of a pass that loses, and of no other", async ({ player, page }) => {
  const pass = async () => {
    await player.button("Pass").click();
    await page.getByRole("dialog").getByRole("button", { name: "Pass", exact: true }).click();
  };
  await player.open("rule=renju&moves=g8,g10,h8,l12");
  await player.button("Coach").click();
  await pass();
  await expect(player.status).toContainText("Black passed");
  await player.open("rule=renju&moves=g8,g10,h8,l12,i8");
  await pass();
  await expect(remark(player)).toContainText("a pass loses It allows Black a straight four.");
  await player.button("Pass anyway").click();
  await expect(page).toHaveURL(/i8,pass$/);
  // The second pass draws, though Black could have won.
  await player.settled();
  await pass();
  await expect(player.headline).toHaveText("Draw");
});

for (const look of ["Review", "Analyse"]) {
  test(`${look} counts as help in a game that goes on`, async ({ player, page }) => {
    await player.open();
    await player.button("Coach").click();
    await player.play("h8");
    await expect(player.stones).toHaveCount(2);
    await player.button("More").click();
    await expect.poll(() => savedAsAided(player)).toEqual([false]);
    await page.getByRole("dialog").getByRole("link", { name: look }).click();
    await expect.poll(() => savedAsAided(player)).toEqual([true]);
  });
}
