/** Drawing on the analysis board, and naming it. */

import { expect, PHONE, reload, test } from "./player";
import { enter, expectFitting } from "./study";

test("marks are drawn by mouse and keyboard, undone, turned and saved under a name", async ({
  page,
  player,
}) => {
  await page.goto("./#/analysis?moves=h8,i9");
  const best = `${await player.mark("candidate").first().getAttribute("data-at")}`;
  await player.cell("a1").click({ button: "right" });
  await player.marked("circle").toEqual(["a1"]);
  await page.mouse.down({ button: "right" });
  await player.cell("a4").hover();
  await page.mouse.up({ button: "right" });
  await player.marked("arrow").toEqual(["a1 a4"]);
  await page.keyboard.press("Control+z");

  await player.button("Draw").click();
  await player.cell(best).click();
  await player.marked("label").toEqual([best]);
  await expect(page.locator(`[data-at="${best}"][data-aside="false"]`)).toHaveCount(0);
  await page.keyboard.press("Control+z");
  await player.marked("label").toEqual([]);
  await player.button("Arrow").click();
  await player.cell("b2").dragTo(player.cell("e5"));
  await enter(player.button("Line"));
  await player.type("a15");
  await player.type("c15");
  await player.button("Text").click();
  await page.getByRole("textbox", { name: "The label’s text" }).fill("a:]");
  await player.cell("h8").click();
  await player.button("Done").click();
  await expect(player.button("Draw")).toBeFocused();
  await expect(player.stones).toHaveCount(2);

  await player.button("More").click();
  await page.getByRole("textbox", { name: "Name of this board" }).fill("For Saturday");
  await player.button("Rotate").click();
  await player.marked("arrow").toEqual(["b14 e11"]);
  await reload(page);
  await expect(page).toHaveTitle(/For Saturday/);
  await player.button("More").click();
  await player.button("Save as SGF").click();
  const file = page.getByRole("textbox", { name: "The record" });
  await expect(file).toHaveValue(/GN\[For Saturday]/);
  for (const property of ["CR[aa]", "AR[bb:ee]", "LN[oa:oc]", ":\\]]"])
    expect(await file.inputValue()).toContain(property);

  await page.keyboard.press("Escape");
  await page.goto("./#/analysis?moves=a1");
  await expect(player.stones).toHaveCount(1);
  await player.button("More").click();
  await expect(player.button(/^For Saturday/)).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap draws without asking to be confirmed, and tabs change the panel", async ({
    page,
    player,
  }) => {
    await page.goto("./#/analysis?moves=h8");
    await player.button("Draw").tap();
    await player.cell("c3").tap();
    await expect(player.cell("c3")).toHaveAttribute("aria-label", "c3, labelled A");
    await player.button("Arrow").tap();
    await player.cell("d4").tap();
    await player.cell("d8").tap();
    await player.marked("arrow").toEqual(["d4 d8"]);
    await expectFitting(player);
    await player.button("Clear this move’s marks").tap();
    await player.marked("arrow").toEqual([]);
    await player.button("Done").tap();

    await player.button("Moves").tap();
    await expect(page.getByRole("list", { name: "Best lines" })).toBeHidden();
    await player.button("Undo").tap();
    await player.marked("arrow").toEqual(["d4 d8"]);
  });
});
