/** Omok and Caro: choosing them, their rulings, the paper, and their sections of the reference. */

import { test as onlineTest } from "./online";
import { BoardOn, expect, reload, test } from "./player";

/** White's h8 would make two open threes. */
const WHITE_FOUL = "rule=omok&moves=a1,f8,a3,g8,c1,h6,o15,h7,o13";
/** Black's i8 would make a five between White's d8 and j8. */
const CAPPED = "moves=e8,d8,f8,j8,g8,a1,h8,a3";
const WHY = "That five does not win: d8 and j8 block both its ends.";

test("each rule is offered with only its own options", async ({ player, page }) => {
  const six = page.getByRole("switch", { name: "Six or more also wins" });
  await player.open();
  await player.button("New game").click();
  await expect(page.getByRole("group", { name: "Rule" }).getByRole("radio")).toHaveCount(5);
  await player.choose("Omok");
  const fouls = page.getByRole("group", { name: "Forbidden to both sides" });
  await expect(fouls.getByRole("checkbox")).toHaveCount(1);
  await expect(six).toHaveCount(0);
  await player.button("19×19").click();

  await player.choose("Caro");
  await six.check();
  await expect(page.getByRole("radio", { name: "Caro" })).toBeChecked();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Start/ })
    .click();
  await expect(page).toHaveURL(/rule=caro6&size=19/);
  await expect(player.button("Caro 19×19 6+ wins")).toBeVisible();
});

test("in Omok, White's foul is marked and explained, and loses a strict game", async ({
  player,
  page,
}) => {
  await player.open(WHITE_FOUL);
  await player.marked("forbidden").toEqual(["h8"]);
  await player.cell("h8").click();
  await expect(page.getByRole("note")).toContainText("White may not make two open threes");
  await expect(player.mark("ghost").locator("circle").first()).toHaveAttribute("fill", "#ffffff");
  await expect(player.stones).toHaveCount(9);

  await player.open(`on_foul=lose&${WHITE_FOUL},h8`);
  await expect(player.headline).toHaveText("Black wins");
  await expect(player.status).toContainText("White’s h8 is a foul: double-three.");
});

test("in Caro, a capped five says why it does not win, also in Analysis", async ({
  player,
  page,
}) => {
  await player.open(`rule=caro&${CAPPED}`);
  await player.play("i8");
  await expect(player.headline).toHaveText("White to move");
  await expect(player.status).toContainText(WHY);
  await expect(player.heard).toContainText(WHY);
  await player.marked("cap").toEqual(["d8", "j8"]);
  await player.button("Undo").click();
  await player.marked("cap").toEqual([]);

  await page.goto(`./#/analysis?rule=caro&${CAPPED},i8`);
  await player.marked("capped-five").toEqual(["e8 f8 g8 h8 i8"]);
  await expect(page.getByText(WHY).first()).toBeVisible();
});

onlineTest("online, the reason for a capped five outlasts the reply", async ({ online }) => {
  const [a, b] = [await online.newPlayer(), await online.newPlayer()];
  await b.join(await a.create(/^Invite a friend/, "Player A", ["Caro", "Black"]), "Player B");
  for (const [index, point] of "e8 d8 f8 j8 g8 a1 h8 a3 i8".split(" ").entries())
    await (index % 2 ? b : a).play(point);
  await expect(b.status).toContainText(WHY);
  await b.play("a5");
  await a.onTurn();
  await expect(a.status).toContainText(WHY);
  await a.marked("cap").toEqual(["d8", "j8"]);
  await b.marked("cap").toEqual([]);
  await a.play("o1");
  await a.marked("cap").toEqual([]);
});

test("Caro is on paper and the rest on wood, until the player says otherwise", async ({
  player,
  page,
}) => {
  const written = page.locator(".board [data-stone] [data-ink]");
  const prefer = async (choice: string) => {
    await player.button("Preferences").click();
    await player.choose(choice);
    await page.keyboard.press("Escape");
  };
  await player.open(`rule=caro&${CAPPED}`);
  await expect(written).toHaveCount(8);
  await expect(page.locator(".stone-icon").first()).toHaveCSS("background-image", /svg/);
  await player.button("More").click();
  await player.button("Save or picture").click();
  await player.choose("SVG");
  // Each of the four Xs is two strokes.
  const picture = await page.getByRole("dialog").locator("img").getAttribute("src");
  expect(picture?.match(/%3Cpath/g)).toHaveLength(8);
  await page.keyboard.press("Escape");
  await prefer("In none");
  await expect(written).toHaveCount(0);
  await prefer("In Caro");
  await player.open(`rule=standard&${CAPPED}`);
  await expect(written).toHaveCount(0);
  await prefer("In all games");
  await reload(page);
  await expect(written).toHaveCount(8);
});

test("if the paper cannot be downloaded, Caro is played with stones", async ({ player, page }) => {
  await page.route(/\/paper-[^/]*\.js/, (route) => route.abort());
  await player.open(`rule=caro&${CAPPED}`);
  await expect(page.locator(".board")).toHaveAttribute("data-awaits-paper", "false");
  await player.play("a5");
  await expect(page.locator(".board:not(.paper) [data-stone]")).toHaveCount(9);
});

test("Renju's openings are neither named nor offered in Caro", async ({ player, page }) => {
  const name = page.getByText("· D4");
  const offer = player.button("Show Goren’s Renju openings");
  for (const [rule, count] of Object.entries({ standard: 1, caro: 0 })) {
    await page.goto(`./#/analysis/explorer?rule=${rule}&moves=h8,h9,i9`);
    await expect(page.locator(".board.paper")).toHaveCount(1 - count);
    await expect(page.getByText("No book or game goes on from here.")).toBeVisible();
    await expect(name).toHaveCount(count);
    await expect(offer).toHaveCount(count);
  }
});

test("a tournament in which six wins too cannot be rated", async ({ player, page }) => {
  const rated = page.getByRole("switch", { name: /^Rated/ });
  await page.goto("./#/tournaments");
  await player.button("New tournament").click();
  await player.choose("Caro");
  await rated.check();
  await page.getByRole("switch", { name: "Six or more also wins" }).check();
  await expect(rated).toBeDisabled();
  await expect(rated).not.toBeChecked();
});

/** For each board: the points picked, and what the card then says. */
const BOARDS = {
  omok: {
    "Black’s double-three": ["e5", "Black may not make two open threes"],
    "White’s double-three": ["e5", "White may not make two open threes"],
    "A double-four is legal": ["e5", "That is no foul in this game"],
    "Six is legal, but no win": ["e5", "may be played, but does not win"],
  },
  caro: {
    "One end blocked": ["g5", "Black wins"],
    "Both ends blocked": ["g5", "b5 and h5 block both its ends"],
    "The edge does not block": ["e5", "Black wins"],
    "A block must touch": ["f5", "Black wins"],
    "A four has two defences": ["h5 g5", "b5 and h5 block both its ends"],
    "Open, but not unstoppable": ["g5 b5", "a5 and g5 block both its ends"],
    "Six does not win": ["e5", "6 in a row does not win here"],
    "The option: six wins": ["e5", "Black wins"],
  },
} as const;

for (const [rule, boards] of Object.entries(BOARDS)) {
  test(`the referee bears out each board of the section on ${rule}`, async ({ player, page }) => {
    await page.goto(`./#/rules/${rule}`);
    await expect(page.getByRole("article")).toHaveCount(Object.keys(boards).length);
    for (const [name, [points, verdict]] of Object.entries(boards)) {
      const card = page.getByRole("article", { name });
      const board = new BoardOn(card);
      await expect(board.stones.first()).toBeAttached();
      for (const point of points.split(" ")) {
        await board.cell(point).click();
        if (rule === "caro") await expect(board.cell(point)).toHaveAttribute("aria-label", /,/);
      }
      await expect(card).toContainText(verdict);
    }
    await player.button(/^Play .* on 15×15/).click();
    await player.settled();
    await expect(page).toHaveURL(new RegExp(`#/play.*rule=${rule}&size=15.*opponent=`));
  });
}
