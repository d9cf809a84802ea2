/** The game's own words, shared by every screen. */

import type { RequestError } from "../../base/api/questions";
import { type Color, type FoulKind, LEVELS, type Reason, type Rule } from "../../base/api/types";
import { defineTexts } from "../../base/messages/defineTexts";

const en = {
  colors: { black: "Black", white: "White" } satisfies Record<Color, string>,
  rules: { freestyle: "Freestyle", standard: "Standard", renju: "Renju" } satisfies Record<
    Rule,
    string
  >,
  ruleNotes: {
    freestyle: "Five or more in a row wins.",
    standard: "Exactly five in a row wins; six or more does not.",
    renju: "Five in a row wins, but Black has fouls.",
  } satisfies Record<Rule, string>,
  fouls: {
    "double-three": "double-three",
    "double-four": "double-four",
    overline: "overline",
  } satisfies Record<FoulKind, string>,
  levels: LEVELS.map(({ name, description }): { name: string; description: string } => ({
    name,
    description,
  })),
  level: (number: number) => `Level ${number}`,
  wins: (color: string) => `${color} wins`,
  draw: "Draw",
  reasons: {
    five: (_loser: string) => "Five in a row.",
    foul: (loser: string) => `${loser} played a foul.`,
    resignation: (loser: string) => `${loser} resigned.`,
    timeout: (loser: string) => `${loser} ran out of time.`,
    forfeit: (loser: string) => `${loser} left the game.`,
    "full-board": () => "The board is full.",
    passes: () => "Both players passed.",
    agreement: () => "The players agreed.",
    aborted: () => "The game was aborted.",
  } satisfies Record<Reason, (loser: string) => string>,
  longRow: (length: number) => `${length} in a row.`,
  foulAt: (point: string, kind: string) => `Black’s ${point} is a foul: ${kind}.`,
  idleOverline: (length: number) => `${length} in a row does not win here: it takes exactly five.`,
  toMove: (color: string) => `${color} to move`,
  /** Actions other than stones, by their first word. */
  actions: {
    pass: "Pass",
    resign: "Resign",
    timeout: "Time",
    forfeit: "Forfeit",
    draw: "Draw",
    abort: "Abort",
    swap: "Swap",
    keep: "No swap",
    add: "Add two",
  } as Record<string, string>,
  declared: (count: number) => `Declare ${count}`,
  offered: (count: number) => (count === 1 ? "1 offer" : `${count} offers`),
  players: "Players",
  board: "Board",
  boardKeys: "Move with the arrow keys or type a point, such as h8. Enter plays there.",
  forbiddenNote: (kind: string) => `forbidden: ${kind}`,
  playAt: (point: string) => `Play ${point}`,
  cancelAim: "Cancel",
  nudges: { left: "Aim left", up: "Aim up", down: "Aim down", right: "Aim right" },
  error: ({ message }: RequestError) => message.charAt(0).toUpperCase() + message.slice(1),
};

const ZH_REFUSALS: Record<string, string> = {
  "bad-notation": "棋谱写法有误",
  "bad-setup": "摆出的局面不成立",
  "off-board": "有一点在棋盘之外",
  occupied: "该点已有棋子",
  forbidden: "该点是黑方禁手",
  "game-over": "对局已经结束",
  "bad-settings": "此开局规则不适用于这种棋盘",
  "outside-zone": "该点不在开局规则允许的范围内",
  "bad-declaration": "打点数超出范围",
  "offer-count": "打点的数目不对",
  "duplicate-offer": "打点重复",
  "symmetric-offer": "打点互相对称",
  "not-offered": "该点不是打点",
  "illegal-action": "此时不能这样走",
  "out-of-range": "数值超出范围",
};

const zh: typeof en = {
  colors: { black: "黑方", white: "白方" },
  rules: { freestyle: "无禁手", standard: "标准", renju: "连珠" },
  ruleNotes: {
    freestyle: "五子或更多连成一线即胜。",
    standard: "恰好五子连成一线才胜，长连不算。",
    renju: "五连即胜，但黑方有禁手。",
  },
  fouls: { "double-three": "三三", "double-four": "四四", overline: "长连" },
  levels: [
    { name: "随手", description: "在棋子附近随意落子。" },
    { name: "直觉", description: "只看眼前最好的一手，不往后算。" },
    { name: "前瞻", description: "会考虑你的下一手应对。" },
    { name: "深算", description: "往后计算四手。" },
    { name: "算杀", description: "还能找到连续冲四、活三的胜法。" },
    { name: "高手", description: "使用比赛级搜索，稍作思考。" },
    { name: "大师", description: "使用比赛级搜索，算得更深。" },
    { name: "全力", description: "用足时间和算力，毫不留情。" },
  ],
  level: (number) => `${number} 级`,
  wins: (color) => `${color}胜`,
  draw: "和棋",
  reasons: {
    five: () => "五子连珠。",
    foul: (loser) => `${loser}走了禁手。`,
    resignation: (loser) => `${loser}认输。`,
    timeout: (loser) => `${loser}超时。`,
    forfeit: (loser) => `${loser}弃权。`,
    "full-board": () => "棋盘已下满。",
    passes: () => "双方连续停着。",
    agreement: () => "双方同意和棋。",
    aborted: () => "对局已中止。",
  },
  longRow: (length) => `${length} 子连成一线。`,
  foulAt: (point, kind) => `黑方 ${point} 是${kind}禁手。`,
  idleOverline: (length) => `${length} 子长连不算胜：必须恰好五子。`,
  toMove: (color) => `轮到${color}`,
  actions: {
    pass: "停一手",
    resign: "认输",
    timeout: "超时",
    forfeit: "弃权",
    draw: "和棋",
    abort: "中止",
    swap: "交换",
    keep: "不交换",
    add: "再摆两子",
  },
  declared: (count) => `声明 ${count} 打`,
  offered: (count) => `${count} 个打点`,
  players: "棋手",
  board: "棋盘",
  boardKeys: "用方向键移动，或直接输入坐标（如 h8），按回车落子。",
  forbiddenNote: (kind) => `${kind}禁手`,
  playAt: (point) => `落子 ${point}`,
  cancelAim: "取消",
  nudges: { left: "左移", up: "上移", down: "下移", right: "右移" },
  // The server's own words follow, because they name the place.
  error: ({ code, message }) => `${ZH_REFUSALS[code] ?? "请求未能完成"}（${message}）`,
};

export type GameTexts = typeof en;
export const useGameTexts = defineTexts({ en, zh });
