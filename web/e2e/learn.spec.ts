import { readFileSync } from "node:fs";
import type { Chapter } from "../src/base/api/types";
import { expect, PHONE, type Player, reload, test } from "./player";
import { Solver } from "./puzzles";
import { expectFitting } from "./study";

const STOP_FOUR: Chapter = JSON.parse(
  readFileSync(new URL("../course/02-stop-four.json", import.meta.url), "utf8"),
);
const COUNT = STOP_FOUR.boards.length;

const link = ({ page }: Player, name: string | RegExp) => page.getByRole("link", { name });
const title = ({ page }: Player) => page.getByRole("heading", { level: 1 });

function control(player: Player, name: string) {
  return player.button(name).or(link(player, new RegExp(`^${name}`)));
}

async function finishChapter(player: Player, input: Solver["input"]) {
  const { page } = player;
  const solver = new Solver(player, input);
  const press = (name: string) => solver.press(control(player, name));
  await page.goto("./#/learn");
  await press("Stop a four");
  for (const [index, { id, answers }] of STOP_FOUR.boards.entries()) {
    await expect(page).toHaveURL(new RegExp(`#/learn/stop-four/${id}$`));
    await expect(player.headline).toContainText("to play");
    if (index === 0) {
      await expect(page.getByRole("grid")).toBeFocused();
      await expect(player.status).toContainText("Take that point first.");
      await solver.play("b8");
      await expect(player.headline).toContainText("That loses");
      await player.marked("proven-line").toEqual(["h4"]);
      await press("Try again");
    }
    await solver.play(answers[0] ?? "");
    await expect(player.headline).toHaveText(index === 0 ? "You got there" : "Solved!");
    if (input === "touch" && index === 0) await expectFitting(player);
    await press(index + 1 < COUNT ? "Next" : "Finish");
  }
  await expect(title(player)).toHaveText("Stop a four Chapter complete!");
  await expect(title(player)).toBeFocused();
  await expect(link(player, /: solved$/)).toHaveAccessibleName("Block it: solved");
  await expect(link(player, /: solved with a star$/)).toHaveCount(COUNT - 1);

  await press("Practise with puzzles");
  await expect(page).toHaveURL(/puzzles\/theme\?kind=defend&tag=four&from=stop-four/);
  await expect(player.headline).toContainText("to play and defend");
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a chapter is finished, leads to its puzzles, and is remembered", async ({
    player,
    page,
  }) => {
    await finishChapter(player, "touch");
    await player.goTo("Learn");
    await reload(page);
    await expect(link(player, "Stop a four")).toHaveAccessibleDescription(
      new RegExp(`${COUNT} of ${COUNT} solved, ${COUNT - 1} stars$`),
    );
    await link(player, "Continue Open and split threes").tap();
    await expect(page).toHaveURL(/#\/learn\/threes\/straight-four$/);
  });

  test("a short screen says why six fails, shows a foul's praise, and marks a trap", async ({
    player,
    page,
  }) => {
    const solver = new Solver(player, "touch");
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto("./#/learn/five/six");
    await solver.play("e5");
    await expect(player.status).toContainText("6 in a row does not win here");

    await page.goto("./#/learn/fouls/double-three");
    await expect(player.headline).toHaveText("Where may Black not play?");
    await solver.play("f6");
    await expect(player.status.getByText(/^A forbidden move/)).toBeInViewport({ ratio: 1 });
    await link(player, /^No double three/).tap();
    await expect(player.headline).toHaveText("Where may Black not play?");

    await page.goto("./#/learn/foul-traps/build");
    await expect(player.headline).toHaveText("White to play and win");
    await solver.play("h7");
    await player.marked("forbidden").toEqual(["f6", "i6"]);
  });

  test("a newcomer is offered the course, which leads to the rules", async ({ player, page }) => {
    await player.open();
    await player.button("I’m new").tap();
    await expect(link(player, /short lesson/)).toBeInViewport({ ratio: 1 });
    await expectFitting(player);
    await link(player, /short lesson/).tap();
    await link(player, /^Rules/).tap();
    await expect(title(player)).toHaveText("The rules");
    await player.goTo("Play");
    await player.settled();
    await player.type("h8");
    await expect(player.stones).toHaveCount(2);
    await expect(page.getByText(/short lesson/)).toHaveCount(0);
  });
});

test("a chapter is finished by keyboard", ({ player }) => finishChapter(player, "keyboard"));

test("the coach leads to a chapter, and Back to the game with its clock", async ({
  player,
  page,
}) => {
  await page.clock.install();
  await player.open("computer=first&level=2&minutes=1&increment=0&moves=g8,g10,h8,l12,i8");
  const remark = page.getByRole("note", { name: "Coach" });
  await player.type("a1");
  await expect(remark).toContainText("a1 loses");
  await expect(remark.getByRole("link")).toHaveCount(0);
  await player.button("Think again").click();

  await remark.getByRole("link", { name: "Black has an open three" }).click();
  await expect(title(player)).toHaveText("Open and split threes");
  await link(player, /^The open three/).click();
  await player.button("Skip").click();
  await expect(page).toHaveURL(/threes\/split$/);
  await page.clock.fastForward("30:00");
  await page.goBack();
  await expect(remark).toContainText("Black has an open three");
  await player.type("f8");
  await expect(player.stones).toHaveCount(7);
});

test("a review leads to a chapter, and Back to the same move", async ({ player, page }) => {
  await page.goto("./#/review?moves=h8,h9,i8,i9,j8,a1,k8,l8,g8&at=6");
  const note = page.getByRole("region", { name: "This move" });
  await note.getByRole("link", { name: "Lesson: an open three" }).click();
  await expect(title(player)).toHaveText("Open and split threes");
  await page.goBack();
  await expect(note).toContainText("6. a1");
});
