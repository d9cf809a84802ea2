/** The referee's real errors, as a person reads them after following a damaged link. */

import { expect, test } from "./player";

const OFFERING = "rule=renju&opening=yamaguchi&moves=h8,h9,h10,declare:2,keep,h7";

/** A link's query, and what its error must say in English and in Chinese. */
const ERRORS = [
  ["moves=h8,h8", "Action 2 (h8): h8 is already occupied.", "第 2 步（h8）：h8 已有棋子。"],
  ["size=9&moves=o15", "o15 is off the 9×9 board.", "o15 在 9×9 棋盘之外。"],
  [
    "rule=renju&moves=f8,a1,g8,a3,h6,a5,h7,a7,h8",
    "h8 is forbidden to Black: double-three.",
    "h8 是黑方禁手：三三。",
  ],
  ["moves=resign:first,h8", "(h8): The game is already over.", "（h8）：对局已经结束。"],
  ["moves=pass", "Only Renju allows a pass.", "只有连珠规则允许"],
  ["moves=swap", "waiting for a move.", "须落子。"],
  ["moves=h8,hello", "Action 2: “hello” is neither", "第 2 步：“hello”既不是"],
  ["moves=pick:8h", "“8h” is not a point", "“8h”不是"],
  ["moves=z9", "z9 is off the board", "z9 在棋盘之外"],
  ["moves=resign", "write resign:first or", "写成 resign:first 或"],
  ["moves=pick", "“pick” needs a point", "“pick”须指明坐标"],
  ["moves=declare", "needs the number", "须指明打点数"],
  ["setup=h8/b", "BLACK/WHITE/TURN", "黑子/白子"],
  ["setup=p16//b", "set-up, p16 is off the 15×15", "局面中，p16 在 15×15"],
  ["setup=h8/h8/b", "set-up, h8 is already", "局面中，h8 已有"],
  ["setup=a1a2a3a4a5/c1c2c3c4c5/b", "both colours", "双方都有五连"],
  ["opening=swap2&setup=h8//w", "with the Swap2 opening", "开局规则“Swap2”"],
  ["opening=rif&size=20", "at least 9×9, not 20×20", "不小于 9×9 的奇数路棋盘，不能用 20×20"],
  ["start=even&size=9", "no even start for this rule", "没有均衡开局"],
  ["opening=pro&moves=a1", "in the centre (h8)", "天元（h8）"],
  ["opening=rif&moves=h8,a1", "within the central 3×3 (g7 to i9)", "3×3（g7 至 i9）之内"],
  ["opening=pro&moves=h8,h9,h7", "outside the central 5×5 (f6 to j10)", "5×5（f6 至 j10）之外"],
  ["opening=swap2&moves=swap", "an opening stone", "开局棋子"],
  ["opening=swap2&moves=h8,h9,h10,a1", "whether to swap", "是否交换"],
  ["rule=renju&opening=swap2&moves=h8,h9,h10,keep,pass", "six stones", "六子"],
  ["opening=yamaguchi&moves=h8,h9,h10,a1", "from 1 to 12.", "（1 到 12）"],
  ["opening=yamaguchi&moves=h8,h9,h10,declare:13", "1 to 12, not 13", "1 到 12 之间，不能是 13"],
  [`${OFFERING},a1`, "an offer of 2 fifth moves", "此时须给出 2 个打点"],
  [`${OFFERING},offer:g8`, "must be 2, not 1", "2 个打点，不能是 1 个"],
  [`${OFFERING},offer:g8-g8`, "g8 is offered twice", "打点 g8 重复"],
  [`${OFFERING},offer:g8-i8`, "i8 is symmetric to g8", "i8 与 g8 对称"],
  [`${OFFERING},offer:g8-g9,a1`, "to be picked", "选定一个"],
  [`${OFFERING},offer:g8-g9,pick:i8`, "i8 is not one of the offers", "i8 不是打点"],
] as const;

for (const [locale, column] of [
  ["en-GB", 1],
  ["zh-CN", 2],
] as const) {
  test.describe(locale, () => {
    test.use({ locale });

    test("an illegal link is explained in the page's language alone", async ({ player, page }) => {
      test.slow();
      for (const error of ERRORS) {
        await player.open(error[0]);
        await expect(page.getByRole("alert")).toContainText(error[column]);
        // Notation is quoted, but no two English words stand together.
        if (locale === "zh-CN")
          await expect(page.getByRole("alert")).not.toContainText(/[a-z] [a-z]/i);
      }
    });
  });
}
