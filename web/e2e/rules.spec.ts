/** The reference. e2e/fouls.spec.ts plays its boards. */

import { EXAMPLES } from "../src/screens/rules/examples";
import { expect, reload, test } from "./player";

test("a section has an address, which survives a reload and Back", async ({ player, page }) => {
  const heading = page.getByRole("heading", { level: 2 });
  const contents = page.getByRole("navigation", { name: "Contents" });
  await page.goto("./#/rules/nothing");
  await expect(page.getByRole("alert")).toContainText("no such section");
  await contents.getByRole("link", { name: "Openings" }).click();
  await expect(page).toHaveURL(/#\/rules\/openings$/);
  await page.getByRole("link", { name: "Next: Glossary" }).click();
  await expect(heading).toBeFocused();
  await expect(heading).toBeInViewport();
  await reload(page);
  await expect(heading).toHaveText("Glossary");
  await page.getByRole("term").last().scrollIntoViewIfNeeded();
  await expect(contents).toBeInViewport({ ratio: 1 });
  await page.goBack();
  await expect(heading).toHaveText("Renju’s 26 openings");

  await expect(page.locator('a[href^="#/analysis?"]')).toHaveCount(26);
  await page.getByRole("link", { name: /^I7 Hogetsu/ }).click();
  await expect(page.getByText("Hogetsu · I7")).toBeVisible();
  await expect(player.stones).toHaveCount(3);
});

test("the coach gives each of the glossary's pictures the name that it stands beside", async ({
  request,
}) => {
  for (const [kind, { stones, color, moves, forbidden }] of Object.entries(EXAMPLES)) {
    const side = (side: string) =>
      stones.flatMap((it) => (it.color === side ? it.point : [])).join("");
    const ask = async (question: object, ...played: string[]) => {
      const position = [`${side("black")}/${side("white")}/${color[0]}`, ...played].join(" ");
      const rule = kind === "overline" || kind === "foul-trap" ? "renju" : "standard";
      const data = { ...question, settings: { rule }, position };
      return (await (await request.post("api/v1/ask", { data })).json()).answer;
    };
    const { advice, move } = await ask({ question: "coach", move: moves[0] });
    const named = moves.length > 1 ? advice[0].pattern : (move.foul ?? move.makes);
    expect(named).toMatchObject(moves.length > 1 ? { kind, moves } : { kind });
    if (forbidden.length > 0) {
      const { fouls } = await ask({ question: "view" }, ...moves);
      expect(fouls).toMatchObject(forbidden.map((point) => ({ point })));
    }
  }
});
