import { expect, PHONE, type Player, reload, test } from "./player";

test("a whole game is played by keyboard, and each move and the result are heard", async ({
  player,
  page,
}) => {
  await player.open("rule=freestyle");
  const board = page.getByRole("grid", { name: "Board" });
  for (let tabs = 0; tabs < 15 && (await player.mark("cursor").count()) === 0; tabs++) {
    await page.keyboard.press("Tab");
  }
  await expect(board).toBeFocused();

  const press = async (keys: string, heard: string) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
    await expect(player.heard.locator("p").last()).toHaveText(heard);
  };
  await press("Enter", "Black h8. White to move");
  await press("Enter", "h8 is taken");
  await press("ArrowUp Space", "White h9. Black to move");
  await expect(board).toHaveAttribute(
    "aria-activedescendant",
    `${await player.cell("h9").getAttribute("id")}`,
  );
  await expect(player.cell("h9")).toHaveAccessibleName("h9, White");
  await press("a 1 Enter", "Black a1. White to move");
  await press("Control+z", "Taken back. Black to move");
  for (const column of "ijk") {
    await press(`${column} 8 Enter`, `Black ${column}8. White to move`);
    await press(`${column} 1 2 Enter`, `White ${column}12. Black to move`);
  }
  await press("l 8 Enter", "Black l8. Black wins. Five in a row.");
  await player.expectAccessible();
});

test("the computer's move is heard, and a dialog returns the focus", async ({ player, page }) => {
  await player.open();
  await player.play("h8");
  await expect(player.heard).toContainText(/Black h8White [a-o]\d+\. Your move/);
  await player.button("New game").press("Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(player.button("New game")).toBeFocused();
});

async function expectNoScrolling(player: Player) {
  const overflow = await player.page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth, scrollHeight];
  });
  const { width, height } = player.page.viewportSize() ?? {};
  expect(overflow).toEqual([width, height]);
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a move is aimed, adjusted and confirmed without scrolling", async ({ player, page }) => {
    await player.open("rule=renju&computer=second&level=2");
    await player.cell("c3").tap();
    await player.cell("c3").tap();
    await player.marked("aim").toEqual(["c3"]);
    await player.cell("g7").tap();
    await player.button("Aim right").tap();
    await player.button("Aim up").tap();
    await player.marked("aim").toEqual(["h8"]);
    await expect(player.stones).toHaveCount(0);

    for (const part of [
      page.locator(".board"),
      player.status,
      player.button("Play h8"),
      player.button("Undo"),
    ]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await expectNoScrolling(player);
    await player.expectAccessible();

    await player.button("Play h8").tap();
    await expect(player.stones).toHaveCount(2);
    await player.cell("h8").tap();
    await expect(player.button("Play h8")).toBeDisabled();
  });

  test("a dragging finger carries the aim", async ({ player, page, context }) => {
    await player.open("size=22");
    const touch = await context.newCDPSession(page);
    for (const [type, point] of [
      ["touchStart", "c15"],
      ["touchMove", "k9"],
      ["touchMove", "v1"],
    ] as const) {
      const { x = 0, y = 0, width = 0 } = (await player.cell(point).boundingBox()) ?? {};
      const touchPoints = [{ x: x + width / 2, y: y + width / 2 }];
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
      await player.marked("aim").toEqual([point]);
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(player.button("Play v1")).toBeEnabled();
    await expect(player.stones).toHaveCount(0);
  });

  test("a tap explains a foul, and Foul? explains the point aimed at", async ({ player, page }) => {
    await player.open("rule=renju&setup=f8g8h9h10a2b2c3c4//b");
    await player.cell("h8").tap();
    await expect(page.getByRole("note", { name: "h8 is forbidden: double-three" })).toBeInViewport({
      ratio: 1,
    });
    await expectNoScrolling(player);
    await player.expectAccessible();
    await player.cell("c2").tap();
    await player.button("Foul?").tap();
    await expect(page.getByRole("note", { name: "c2 is legal" })).toContainText(
      "The board ends at a2.",
    );
  });

  test("confirming can be switched off, and the board fits on its side too", async ({
    player,
    page,
  }) => {
    await player.open("rule=standard");
    await player.button("Preferences").tap();
    await page.getByRole("group", { name: "Confirm each move" }).getByLabel("Never").tap();
    await page.keyboard.press("Escape");
    await page.setViewportSize({ width: 640, height: 360 });
    await player.cell("o15").tap();
    await expect(player.stones).toHaveCount(1);
    await expect(page.locator(".board")).toBeInViewport({ ratio: 1 });
    await expect(player.button("Undo")).toBeInViewport({ ratio: 1 });
  });
});

test.describe("in a Chinese browser with a dark theme", () => {
  test.use({ ...PHONE, locale: "zh-CN", colorScheme: "dark" });

  test("the page follows both, until others are chosen", async ({ player, page }) => {
    await player.open();
    await expect(player.headline).toHaveText("轮到你了");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(15, 28, 25)");
    await player.expectAccessible();

    await player.button("偏好设置").tap();
    await expect(page.getByRole("dialog")).toBeVisible();
    await player.expectAccessible();
    await player.choose("English");
    await player.choose("Light");
    await reload(page);
    await expect(player.headline).toHaveText("Your move");
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(246, 238, 220)");
  });
});
