import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, PHONE, type Player, reload, test } from "./player";

const FIXTURES = "../crates/records/tests/fixtures";

async function openDialog(player: Player, name: string, more = "More") {
  await player.button(more).click();
  await player.button(name).click();
  return player.page.getByRole("dialog");
}

async function chooseFile(player: Player, file: string | Buffer, button = "Choose a file") {
  const chooser = player.page.waitForEvent("filechooser");
  await player.button(button).click();
  const files =
    typeof file === "string" ? `${FIXTURES}/${file}` : { name: "game", mimeType: "", buffer: file };
  await (await chooser).setFiles(files);
}

/** Drops or pastes on the page, as a file if it has a name. */
async function hand(page: Page, type: "drop" | "paste", text: string, name?: string) {
  await page.evaluate(
    ({ type, text, name }) => {
      const transfer = new DataTransfer();
      if (name) transfer.items.add(new File([text], name));
      else transfer.setData("text/plain", text);
      const init = {
        bubbles: true,
        cancelable: true,
        dataTransfer: transfer,
        clipboardData: transfer,
      };
      document.body.dispatchEvent(
        type === "drop" ? new DragEvent(type, init) : new ClipboardEvent(type, init),
      );
    },
    { type, text, name },
  );
}

async function downloaded(player: Player) {
  const download = player.page.waitForEvent("download");
  await player.button("Download").click();
  return {
    name: (await download).suggestedFilename(),
    bytes: await readFile(await (await download).path()),
  };
}

test("pasted moves open after their warnings, and the game before is kept", async ({
  player,
  page,
}) => {
  await player.open("moves=a1");
  await player.play("b2");
  await hand(page, "paste", "Game A1\r\n1. H8 A9 2. I8 B9 3. J8 C9\r\n4. K8 D9 5. L8 E9");
  const warnings = page.getByRole("dialog").getByRole("status");
  await expect(warnings).toContainText("Line 1: “Game A1” was not read as moves.");
  await expect(warnings).toContainText("The game is over before 10. e9");
  await player.choose("Standard");
  await player.button("Open").click();
  await expect(player.headline).toHaveText("Black wins");
  await expect(page).toHaveURL(/rule=standard.*moves=h8,a9,i8,b9,j8,c9,k8,d9,l8(&|$)/);
  await player.button("More").click();
  await expect(player.button(/2 moves/)).toBeVisible();
});

test("a game is picked from a collection, and survives a reload", async ({ player, page }) => {
  await player.open();
  const dialog = await openDialog(player, "Open a record");
  await chooseFile(player, "playok.txt");
  await expect(dialog.getByRole("listitem")).toHaveCount(4);
  await expect(player.button("Open")).toBeDisabled();
  await player.button(/^2\. Player A/).click();
  await player.button("Other games").click();
  await player.button(/^4\. Player B – Player A/).click();
  await expect(dialog.getByRole("heading", { name: "Player B – Player A" })).toBeFocused();
  await player.button("Open").click();
  await expect(player.stones).toHaveCount(6);
  await reload(page);
  await expect(player.stones).toHaveCount(6);
});

test("a long collection is searched, and its bad games are reported", async ({ player, page }) => {
  await player.open();
  const games = Array.from({ length: 120 }, (_, index) => `(;PB[Player ${index}x];B[hh])`);
  await hand(page, "drop", `${games.join("\n")}\n(;B[zz])`, "games.sgf");
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("alert")).toContainText(
    "Game 121, line 121: [zz] is off the board",
  );
  await expect(dialog.getByRole("listitem")).toHaveCount(50);
  await dialog.getByRole("searchbox").fill("player 117X");
  await expect(dialog.getByRole("listitem")).toHaveText([/^118\. Player 117x/]);
});

test("a failed import says why and leaves the game alone", async ({ player, page }) => {
  await player.open("moves=h8,i9");
  const address = page.url();
  const dialog = await openDialog(player, "Open a record");
  await dialog.getByRole("textbox").fill("h8 i9 jj10");
  await expect(dialog.getByRole("alert")).toContainText("line 1: “jj10” is not a move");
  await chooseFile(player, Buffer.from([0, 1, 2, 3]));
  await expect(dialog.getByRole("alert")).toContainText("This is not a move list");
  await chooseFile(player, Buffer.alloc(2 ** 21 + 1, " "));
  await expect(dialog.getByRole("alert")).toContainText(/limit of 2 MiB.*goren convert/);
  await expect(player.button("Open")).toBeDisabled();
  await page.keyboard.press("Escape");
  await expect(player.stones).toHaveCount(2);
  expect(page.url()).toBe(address);
});

test("a file of the largest size opens", async ({ player }) => {
  await player.open();
  await openDialog(player, "Open a record");
  await chooseFile(player, Buffer.from("(;B[aa];W[bb];B[cc])".padEnd(2 ** 21)));
  await player.button("Open").click();
  await expect(player.stones).toHaveCount(3);
});

test("the encoding menu mends old text, and text stays text", async ({ player }) => {
  await player.open();
  const dialog = await openDialog(player, "Open a record");
  await chooseFile(
    player,
    Buffer.from("(;PB[\xba\xda]PW[<img src=x>];B[hh]C[<b>x</b>])", "latin1"),
  );
  await expect(dialog.getByRole("status")).toContainText("Try another text encoding");
  await dialog.getByLabel("Text encoding").selectOption("gbk");
  await expect(dialog.getByRole("heading", { name: "黑 – <img src=x>" })).toBeVisible();
  await expect(dialog.getByText("<b>x</b>", { exact: true })).toBeVisible();
  await expect(dialog.getByRole("status")).toBeEmpty();
});

test("a file that its encoding would change leads to the menu, with a preview", async ({
  player,
}) => {
  await player.open();
  const dialog = await openDialog(player, "Open a record");
  await chooseFile(player, "sjis_no_ca.sgf");
  await expect(dialog.getByRole("alert")).toContainText("Choose its text encoding");
  await expect(player.button("Open")).toBeDisabled();
  const menu = dialog.getByRole("combobox", { name: "Text encoding" });
  await expect(menu).toBeFocused();
  await expect(dialog.getByRole("figure")).toContainText("\ufffd");
  await menu.selectOption("windows-1252");
  await expect(dialog.getByRole("alert")).toContainText("is not windows-1252");
  await menu.selectOption("shift_jis");
  await expect(dialog.getByRole("figure")).toContainText("C[可能];W[ig]");
  await player.button("Open").click();
  await expect(player.stones).toHaveCount(3);
});

test("a wrapped game is joined on request", async ({ player, page }) => {
  await player.open();
  await hand(page, "paste", "h8 i9 j10 g7 g9\ni7 f10 e11");
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("status")).toContainText("Each line was read as a game");
  await dialog.getByText("Join the lines into one game").click();
  await player.button("Open").click();
  await expect(player.stones).toHaveCount(8);
});

test("an unknown rule is named until one is chosen", async ({ player, page }) => {
  await player.open();
  await hand(page, "paste", "(;RU[Pente];B[hh];W[ig])");
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("status")).toContainText("does not know the rule “Pente”");
  await player.choose("Standard");
  await expect(dialog.getByRole("status")).toBeEmpty();
  await player.button("Open").click();
  await expect(player.stones).toHaveCount(2);
});

test("a game is saved, copied and drawn, and opens again the same", async ({ player, page }) => {
  await player.open("rule=renju&size=13&fouls=overline&moves=g7,pass,h8");
  const address = page.url();
  const dialog = await openDialog(player, "Save or picture");
  const sgf = await downloaded(player);
  expect(sgf.name).toMatch(/^goren-\d{4}-\d\d-\d\d-\d{4}\.sgf$/);

  await player.choose("PNG");
  await expect(dialog.getByRole("img")).toHaveJSProperty("naturalWidth", 936);
  expect((await downloaded(player)).bytes.subarray(1, 4).toString()).toBe("PNG");
  await player.choose("SVG");
  await expect(dialog.getByRole("img")).toHaveJSProperty("naturalWidth", 468);
  await player.choose("Moves");
  await expect(dialog.getByRole("status")).toHaveText(
    "This format drops: the rule, the board size.",
  );
  await player.button("Copy").click();
  await expect(player.button("Copied")).toBeVisible();
  await page.keyboard.press("Escape");

  await player.open("moves=a1");
  await page.keyboard.press("ControlOrMeta+v");
  await expect(dialog.getByRole("textbox")).toHaveValue("g7 pass h8\n");
  await chooseFile(player, sgf.bytes);
  await expect(dialog).toContainText("13×13");
  await player.button("Open").click();
  await expect(page).toHaveURL(address);
});

for (const [locale, colorScheme, more, open, choose, save] of [
  ["en-GB", "light", "More", "Open a record", "Choose a file", "Save or picture"],
  ["zh-CN", "dark", "更多", "打开棋谱", "选择文件", "保存或出图"],
] as const) {
  test.describe(`on a small phone in ${locale}`, () => {
    test.use({ ...PHONE, locale, colorScheme });

    test("both dialogs fit and are accessible", async ({ player, page }, info) => {
      const dialog = page.getByRole("dialog");
      const check = async (name: string) => {
        await expect(dialog.getByRole("button").last()).toBeInViewport({ ratio: 1 });
        const overflows = (element: Element) =>
          [element, ...element.children].some((it) => it.scrollWidth > it.clientWidth);
        expect(await dialog.evaluate(overflows)).toBe(false);
        await player.expectAccessible();
        await page.screenshot({ path: info.outputPath(`${name}.png`) });
      };
      await player.open("rule=renju&moves=h8,i9,j10,g7,g9,f10,h10,i8,i11,f8,j12");
      await openDialog(player, open, more);
      await check("empty");
      await chooseFile(player, "database.rif", choose);
      await expect(dialog.getByRole("listitem")).toHaveCount(2);
      await check("list");
      await chooseFile(player, "book.lib", choose);
      await expect(dialog.getByRole("radio")).toHaveCount(5);
      await check("book");
      await chooseFile(player, "sjis_no_ca.sgf", choose);
      await expect(dialog.getByRole("combobox")).toBeFocused();
      await check("encoding");
      await chooseFile(player, "wrapped.txt", choose);
      await expect(dialog.getByRole("listitem")).toHaveCount(2);
      await check("wrapped");
      await page.keyboard.press("Escape");
      await openDialog(player, save, more);
      await player.choose("PNG");
      await expect(dialog.getByRole("img")).toBeVisible();
      await check("picture");
    });
  });
}
