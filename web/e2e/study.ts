/** What the tests of the study screens share. */

import type { Locator } from "@playwright/test";
import { expect, PHONE, type Player } from "./player";

export const region = ({ page }: Player, name: string) =>
  page.getByRole("region", { name, exact: true });

/** Nothing is cut off, and the page does not scroll. */
export async function expectFitting(player: Player) {
  const size = await player.page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const menu = document.querySelector("nav") as HTMLElement;
    return {
      width: scrollWidth,
      height: scrollHeight,
      hidden: menu.scrollWidth - menu.clientWidth,
    };
  });
  expect(size).toEqual({ ...PHONE.viewport, hidden: 0 });
  await player.expectAccessible();
}

const MAX_TABS = 80;

/** Reaches a control with Tab alone, types `text` there, and presses Enter. */
export async function enter(control: Locator, text = "") {
  const { keyboard } = control.page();
  await expect(control).toBeEnabled();
  for (let tabs = 0; !(await control.evaluate((it) => it.matches(":focus-within"))); tabs++) {
    expect(tabs, "Tab never reaches the control").toBeLessThan(MAX_TABS);
    await keyboard.press("Tab");
  }
  await keyboard.type(text);
  await keyboard.press("Enter");
}
