import { BoardOn, expect, test } from "./player";

/** Black's h8 would make a solid three across and a split three down. */
const DOUBLE_THREE = "rule=renju&moves=f8,a1,g8,a3,h9,a5,h11,a7";

test("a forbidden point is marked, and a click explains it at no cost", async ({
  player,
  page,
}) => {
  await player.open(DOUBLE_THREE);
  await player.marked("forbidden").toEqual(["h8"]);
  await expect(player.cell("h8")).toHaveAccessibleName("h8, forbidden: double-three");
  await player.prefer("Mark forbidden points");
  await player.marked("forbidden").toEqual([]);

  await player.cell("h8").click();
  await expect(page.getByRole("note", { name: "h8 is forbidden: double-three" })).toContainText(
    "Split three h8 h9 h11. Makes a straight four at h10.",
  );
  await player.marked("solid-three").toEqual(["f8 g8 h8"]);
  await player.marked("split-three").toEqual(["h8 h9 h11"]);
  await expect(player.heard).toContainText("h8 is forbidden");
  await expect(player.stones).toHaveCount(8);
  await player.expectAccessible();
  await player.play("m3");
  await expect(player.mark("solid-three")).toHaveCount(0);
});

test("in strict mode a foul loses, and its stones are shown", async ({ player, page }) => {
  await player.open(`${DOUBLE_THREE}&on_foul=lose`);
  await player.play("h8");
  await expect(player.status).toContainText("White winsBlack’s h8 is a foul: double-three.");
  await player.marked("solid-three").toEqual(["f8 g8 h8"]);
  await player.marked("split-three").toEqual(["h8 h9 h11"]);
  await player.button("Why?").click();
  await expect(page.getByRole("note", { name: "h8 is forbidden: double-three" })).toBeVisible();
  await player.button("Undo").click();
  await expect(player.headline).toHaveText("Black to move");
});

test("a foul can be switched off as a house rule", async ({ player, page }) => {
  await player.open("moves=");
  await player.button("New game").click();
  await player.choose("Renju");
  await page.getByRole("checkbox", { name: "double-three" }).uncheck();
  await player.button("Start new game").click();
  await expect(player.button("Renju 4-4, 6+ only")).toBeVisible();
  await player.settled();
  await player.play("f8 a1 g8 a3 h9 a5 h11 a7 h8");
  await expect(player.headline).toHaveText("White to move");
});

test("a look-alike is explained, down to the foul that spoils its three", async ({
  player,
  page,
}) => {
  await player.open("rule=renju&setup=c5d5e6e7f2f3f4/a5f1/b");
  await player.button("Foul?").click();
  await player.marked("look-alike").toContain("e5");
  await player.cell("e5").click();
  await player.marked("false-three").toEqual(["c5 d5 e5"]);
  await expect(page.getByRole("note", { name: "e5 is legal" })).toContainText(
    "Extending it at f5 is itself a foul: double-four.",
  );

  await player.button("Show f5").click();
  await expect(page.getByRole("note", { name: "f5 is forbidden: double-four" })).toBeVisible();
  await player.marked("ghost").toEqual(["e5", "f5"]);
  await player.marked("closed-four").toEqual(["f2 f3 f4 f5"]);
  await player.button("Back").click();
  await player.button("Play e5").click();
  await expect(player.headline).toHaveText("White to move");
});

test("a six that does not win says why, even after the computer's reply", async ({ player }) => {
  await player.open("rule=standard&computer=second&level=1&setup=e8f8g8i8j8//b");
  await player.play("h8");
  await expect(player.stones).toHaveCount(7);
  await expect(player.status).toContainText("Your move6 in a row does not win here");
  await player.marked("idle-overline").toEqual(["e8 f8 g8 h8 i8 j8"]);
});

test("every board of the Rules page shows what its text claims", async ({ player, page }) => {
  const winning = [
    ["Make five", "Black wins"],
    ["Make a straight four", "White to move"],
    ["Six in Freestyle", "Black wins. 6 in a row."],
    ["Six in Standard", "6 in a row does not win"],
  ] as const;
  const fouls = [
    ["Double-three", "forbidden: double-three.*Solid three.*Split three"],
    ["Double-four", "forbidden: double-four.*Closed four.*Closed four"],
    ["Double-four on one line", "forbidden: double-four.*b5 d5 e5 f5.*d5 e5 f5 h5"],
    ["Overline", "forbidden: overline"],
  ] as const;
  const lookAlikes = [
    ["A five comes first", "e5 wins.*Solid three.*Solid three"],
    ["Four-three", "is legal.*Closed four.*Solid three"],
    [
      "A three between white stones",
      "is legal.*False three.*White’s a5 is in the way.*Solid three",
    ],
    ["A three at the edge", "is legal.*False three.*The board ends at a5.*Solid three"],
    ["A three that grows too long", "is legal.*False three.*would make an overline.*Solid three"],
    ["A four that makes six", "is legal.*False four.*would make an overline.*Closed four"],
    ["A three that needs a foul", "is legal.*False three.*f5 is itself a foul.*Solid three"],
    ["A three that needs a five", "is legal.*False three.*f5 would make five.*Solid three"],
  ] as const;

  const lesson = (name: string) =>
    new BoardOn(
      page
        .locator("article")
        .filter({ has: page.getByText(name, { exact: true }).and(page.locator("h3")) }),
    );
  for (const [section, claims] of Object.entries({ winning, fouls, "look-alikes": lookAlikes })) {
    await page.goto(`./#/rules/${section}`);
    await expect(page.getByRole("article")).toHaveCount(claims.length);
    for (const [name, claim] of claims) {
      const board = lesson(name);
      await expect(board.stones).not.toHaveCount(0);
      await board.cell((await board.mark("try").getAttribute("data-at")) ?? "").click();
      await expect(board.area).toContainText(new RegExp(claim));
    }
  }

  const board = lesson("Four-three");
  await board.area.getByRole("button", { name: "Play e5" }).click();
  await expect(board.area).toContainText("White to move");
  await board.cell("f5").click();
  await expect(board.cell("f5")).toHaveAccessibleName("f5, White");
  await board.area.getByRole("button", { name: "Reset" }).click();
  await expect(board.cell("f5")).toHaveAccessibleName("f5");
  await player.expectAccessible();
});
