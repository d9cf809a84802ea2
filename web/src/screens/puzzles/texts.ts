import type { PuzzleTheme } from "../../base/api/types";
import { defineTexts } from "../../base/messages/defineTexts";

const moves = (count: number) => `${count} ${count === 1 ? "move" : "moves"}`;

const en = {
  numbered: (number: number) => `Puzzle ${number}`,
  unknown: "The linked puzzle is not in this collection.",
  unsaved: "Progress is not being saved.",
  grades: ["Beginner", "Easy", "Medium", "Hard", "Expert"],
  themes: { fours: "Fours", threes: "Threes", foul: "Foul trap" } satisfies Record<
    PuzzleTheme,
    string
  >,
  themeNotes: {
    fours: "Win with one four after another.",
    threes: "Win with threes as well as fours.",
    foul: "In Renju, make a four that Black may not block.",
  } satisfies Record<PuzzleTheme, string>,

  status: "Puzzle",
  toWin: (color: string) => `${color} to play and win`,
  task: (count: number) => `It can be done in ${moves(count)}. Any forced win counts.`,
  judging: "Checking…",
  stillWinning: "That wins",
  slower: "A slower win",
  defended: (color: string, point: string, left: number) =>
    `${color} answers ${point}. ${left === 1 ? "Now make five." : `Keep going: ${moves(left)} will do.`}`,
  mayNotBlock: (kind: string) => `Black’s block would be a foul (${kind}). Now make five.`,
  wrong: "The win slips away",
  escapes: (color: string, point: string) =>
    `${color} plays ${point}, and no chain of threats wins.`,
  fizzles: "After this move, no chain of threats wins.",
  undecided: "Could not tell",
  undecidedNote: "The solver ran out of time, so this move is not counted either way.",
  solved: "Solved!",
  solvedNote: "You beat the most stubborn defence.",
  won: "That’s the win",
  wonWithHelp: "Next time, try it without a slip or a hint.",
  buildOn: (points: string[]) => `Build on the ringed stones: ${points.join(", ")}.`,
  pointIs: (point: string) => `Play ${point}.`,
  lineIs: (line: string) => `Play it out: ${line}.`,

  tryAgain: "Try again",
  thinkLonger: "Think longer",
  takeBack: "Take back",
  hint: "Hint",
  solution: "Solution",
  analyse: "Analyse",
  next: "Next puzzle",
  skip: "Next",

  progress: "Your progress",
  solvedCount: (count: number) => `${count} solved`,
  missedCount: (count: number) => `${count} missed`,
  choose: "Choose puzzles",
  rule: "Rule",
  theme: "Theme",
  grade: "Difficulty",
  any: "Any",
  auto: "Auto",
  autoNote: "Harder as you solve them, easier when you miss.",
  again: (count: number) => `Missed puzzles first (${count})`,
  matching: (count: number) => `${count} ${count === 1 ? "puzzle" : "puzzles"}`,
  start: "Start",

  own: "A win from your game",
  proving: "Proving the win…",
  notProven: {
    none: "No chain of threats wins in this position.",
    unknown: "The solver ran out of time, so it cannot set this position as a puzzle.",
  },
  backToReview: "Back to review",
  review: "Review",
};

const zh: typeof en = {
  numbered: (number) => `第 ${number} 题`,
  unknown: "题库中没有链接所指的题目。",
  unsaved: "此浏览器未能保存进度。",
  grades: ["入门", "初级", "中级", "高级", "专家"],
  themes: { fours: "连续冲四", threes: "连续攻击", foul: "抓禁手" },
  themeNotes: {
    fours: "每一手都冲四，直到取胜。",
    threes: "活三与冲四并用取胜。",
    foul: "连珠规则下，冲四逼黑方挡在禁手点。",
  },

  status: "习题",
  toWin: (color) => `${color}先行，如何取胜？`,
  task: (count) => `${count} 手即可取胜，任何必胜的走法都算对。`,
  judging: "正在验算…",
  stillWinning: "走对了",
  slower: "也能赢，但较慢",
  defended: (color, point, left) =>
    `${color}应以 ${point}。${left === 1 ? "现在成五吧。" : `继续，再有 ${left} 手即可。`}`,
  mayNotBlock: (kind) => `黑方要挡的点是${kind}禁手。现在成五吧。`,
  wrong: "胜机溜走了",
  escapes: (color, point) => `${color}走 ${point} 之后，连续进攻已无法取胜。`,
  fizzles: "这一手之后，连续进攻已无法取胜。",
  undecided: "未能算清",
  undecidedNote: "验算超时，这一手既不算对，也不算错。",
  solved: "解出来了！",
  solvedNote: "你攻破了最顽强的防守。",
  won: "就是这样赢",
  wonWithHelp: "下次试试不走错、不看提示。",
  buildOn: (points) => `利用圈出的棋子：${points.join("、")}。`,
  pointIs: (point) => `走 ${point}。`,
  lineIs: (line) => `照此走完：${line}。`,

  tryAgain: "再试一次",
  thinkLonger: "再算久一些",
  takeBack: "退回",
  hint: "提示",
  solution: "答案",
  analyse: "分析",
  next: "下一题",
  skip: "换一题",

  progress: "做题进度",
  solvedCount: (count) => `已解 ${count} 题`,
  missedCount: (count) => `错题 ${count} 道`,
  choose: "选择习题",
  rule: "规则",
  theme: "主题",
  grade: "难度",
  any: "不限",
  auto: "自动",
  autoNote: "做对就变难，做错就变易。",
  again: (count) => `先做错题（${count}）`,
  matching: (count) => `共 ${count} 题`,
  start: "开始",

  own: "实战中的胜机",
  proving: "正在求证…",
  notProven: {
    none: "此局面没有连续进攻的胜法。",
    unknown: "验算超时，无法把此局面作为习题。",
  },
  backToReview: "返回复盘",
  review: "复盘",
};

export type PuzzleTexts = typeof en;
export const usePuzzleTexts = defineTexts({ en, zh });
