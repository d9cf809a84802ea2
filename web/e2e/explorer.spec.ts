import { readFile } from "node:fs/promises";
import { libraryOn } from "./library";
import { test } from "./online";
import { expect, reload } from "./player";
import { region } from "./study";

const file = (name: string, text: string) => ({ name, mimeType: "", buffer: Buffer.from(text) });

/** h8 h9 j9, and then White's g7 or, as the label says, f6. */
const BOOK = file(
  "book.sgf",
  "(;GM[4]SZ[15]C[A book];B[hh];W[hg];B[jg]LB[gi:A](;W[gi]C[The usual move];B[kf])(;W[fj]))",
);
const GAMES = file(
  "club.sgf",
  "(;GM[4]SZ[15]PB[Player A]PW[Player B]DT[2019]RE[B+];B[hh];W[hg];B[jg];W[gi];B[aa])\n" +
    "(;GM[4]SZ[15]PB[Player B]PW[Player C]DT[2024]RE[W+];B[jg];W[hg];B[hh];W[gi];B[ab])\n",
);

const DATABASE = file(
  "renjunet.rif",
  `<database><rule id="1" name="Taraguchi-10" category="1"/>
  <player id="1" name="Player" surname="D"/><player id="2" name="Player" surname="E"/>
  <tournament id="1" name="Cup" start="2023-05-01"/>
  <game tournament="1" rule="1" black="1" white="2" bresult="0.5" alt="g7,j9" swap="R--R-">
  <move>h8 h9 j10 i9 g9 i7</move></game></database>`,
);

test("a book's line is found in another orientation, a game opens, and the book is rehearsed", async ({
  online,
}) => {
  const player = await online.newOwner();
  const { page } = player;
  await page.goto(`${online.server.url}#/library`);
  await libraryOn(page).add(BOOK, GAMES, DATABASE);
  await expect(libraryOn(page).collections).toHaveCount(4);

  // The book's line, turned a quarter clockwise.
  await page.goto(`${online.server.url}#/analysis?moves=h8,i8,i6`);
  const explorer = region(player, "Explorer");
  const moves = explorer.getByRole("list", { name: "Next moves" }).getByRole("button");
  await expect(moves).toHaveText([/^g9 A 2.*The usual move/, /^f10/]);
  await expect(moves.getByRole("img")).toHaveAccessibleName(/^2 games: Black won 1, White 1/);
  await player.marked("book-label").toEqual(["g9"]);
  await player.marked("book-move").toEqual(["f10"]);
  await player.expectAccessible();

  await player.button("2 games").click();
  await player.button("Source and filter").click();
  await page.getByLabel("Player’s whole name").fill("player b");
  await page.getByRole("dialog").getByRole("radio", { name: "White" }).check();
  await player.button("Apply").click();
  const games = explorer.getByRole("list", { name: /^Games/ }).getByRole("button");
  await expect(games).toHaveText([/Player A.*Player B.*g9 · Black wins · 2019/]);
  await games.click();
  await expect(page).toHaveURL(/moves=h8,i8,i6,g9,o15/);
  await expect(player.stones).toHaveCount(3);
  await expect(page.getByLabel("Players")).toContainText(/Player A.*Player B/);
  await player.button("Back to your board").click();
  await expect(page).not.toHaveURL(/g9/);

  await player.button("Rehearse or save the book").click();
  const saving = page.waitForEvent("download");
  await player.button("Save as RenLib").click();
  expect(await readFile(await (await saving).path(), "latin1")).toMatch(/RenLib.*The usual move/s);
  expect((await saving).suggestedFilename()).toBe("book-h8-i8-i6.lib");
  await player.button("Rehearse as White").click();
  const status = explorer.getByRole("status");
  await expect(status).toContainText("Your move");
  await player.marked("book-label").toEqual([]);
  await player.marked("candidate").toEqual([]);
  await player.cell("a1").click();
  await expect(status).toHaveText("a1 leaves the book. It plays g9 or f10.");
  await player.button("Take back").click();
  await expect(status).toContainText("Your move");
  await player.cell("g9").click();
  await expect(player.stones.last()).toHaveAttribute("data-at", "j5");
  await expect(status).toHaveText("The book ends here.");
  await player.button("Stop").click();
  await expect(player.stones).toHaveCount(3);

  // The database's game, mirrored.
  await page.goto(`${online.server.url}#/analysis?moves=h8,h9,f10,g9`);
  await player.button("Clear the source and filter").click();
  await player.button("1 game").click();
  await games.click();
  await expect(explorer).toContainText("Cup · 2023-05-01 · Taraguchi-10");
  await expect(explorer).toContainText(
    "Swaps were taken at chances 1, 4. Fifth moves offered: i9, i7, f9. White picked i9.",
  );
  await player.marked("offer").toEqual(["f9", "i7", "i9"]);
  await reload(page);
  await expect(explorer).toContainText("Swaps were taken at chances 1, 4. Fifth moves offered");
  await player.marked("offer").toEqual(["f9", "i7", "i9"]);
});

test("a next move has an estimate though it is not among the engine's lines", async ({
  online,
}) => {
  const player = await online.newOwner();
  const { page } = player;
  await page.goto(`${online.server.url}#/library`);
  const four = "B[hh];W[aa];B[ih];W[ac];B[jh];W[gh];B[kh]";
  await libraryOn(page).add(file("book.sgf", `(;GM[4]SZ[15];${four}(;W[lh])(;W[oo]))`));
  await expect(libraryOn(page).collections).toHaveCount(2);
  const moves = region(player, "Explorer").getByRole("listitem");

  // The engine's one line stops the four, and the book's other move loses to it.
  await page.goto(`${online.server.url}#/analysis?moves=h8,a15,i8,a13,j8,g8,k8`);
  await expect(moves).toHaveText([/^l8.*%$/, /^o1.*>99%$/]);
  await player.marked("candidate").toEqual(["l8"]);
  await expect(region(player, "Explorer")).toContainText("Black’s chances");

  // A short search that finds the move winning must not put it above the engine's lines.
  const answer = { lines: [{ moves: ["a1"], win_rate: 0, ends_in: null }], depth: 1, nodes: 1 };
  await page.route("**/api/v1/ask", (route) =>
    route.request().postDataJSON().ms === 200
      ? route.fulfill({ json: { answer } })
      : route.continue(),
  );
  await reload(page);
  await expect(moves).toHaveText([/^l8.*%$/, /^o1.*%$/]);
  await expect(moves.last()).not.toContainText("<1%");
});

test("the player's own games are a collection", async ({ online }) => {
  const player = await online.newPlayer();
  const { page } = player;
  await page.goto(`${player.proxy.url}#/play?moves=h8,a1,i8,a2,j8,a3,k8,a4`);
  await player.cell("l8").click();
  await expect(player.headline).toHaveText("Black wins");

  await page.goto(`${player.proxy.url}#/analysis?moves=h8,o15`);
  await player.button("Source and filter").click();
  await page.getByLabel("Look in").selectOption("My games");
  await player.button("Apply").click();
  const explorer = region(player, "Explorer");
  await expect(explorer.getByRole("img")).toHaveAccessibleName(/^1 game: Black won 1/);
  await player.button("1 game").click();
  await explorer.getByRole("button", { name: /Black wins/ }).click();
  await expect(page).toHaveURL(/moves=h8,o15,g8,o14/);
});
