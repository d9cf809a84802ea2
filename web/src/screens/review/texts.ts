import type { Basis, ForcedWin, JudgementCode } from "../../base/api/types";
import { defineTexts } from "../../base/messages/defineTexts";

const en = {
  title: "Game review",
  nothing: "There is no game to review yet. Play one, or open a record.",
  open: "Open a record",
  analyse: "Analyse",
  graph: "Win rate by move",
  reviewing: "Reviewing",
  finished: (faults: number) => `The review is finished. Marked moves: ${faults}.`,
  summary: "Summary",
  faults: (count: number) =>
    count === 0 ? "no mistake found" : `${count} ${count === 1 ? "mistake" : "mistakes"}`,
  thisMove: "This move",
  start: "Start",
  howTo: "Step through the game, or pick a dot on the graph to see a mistake.",

  codes: {
    mistake: "Mistake",
    "missed-win": "Missed win",
    "losing-move": "Allows a win",
    foul: "Foul",
  } satisfies Record<JudgementCode, string>,
  thrownAway: "Win to loss",
  decisive: {
    proof: "The move that lost",
    estimate: "Probably lost here",
    start: "Already behind",
  } satisfies Record<Basis, string>,
  decisiveInShort: {
    proof: "Lost here",
    estimate: "Lost here?",
    start: "Already behind",
  } satisfies Record<Basis, string>,
  startedBehind: (color: string, rate: string) => `${color} started behind, at ${rate}.`,
  wonFromStart: (color: string) => `${color} had a forced win from the start.`,
  noWorse: "No move made it much worse.",
  cutShort: "The server stopped this review early.",
  again: "Review again",
  forcedWin: (color: string) => `${color} wins by force from here, whatever the defence.`,
  chances: (color: string, rate: string) => `${color}’s chances are ${rate}.`,

  method: ({ vcf, foul, plies }: ForcedWin): string => {
    if (plies <= 1) return "by making five";
    if (foul) return `with a four that Black may not block at ${foul}`;
    if (plies <= 3) return "with a four that cannot be stopped";
    return vcf ? "with one four after another" : "with a chain of threats";
  },
  hadWin: (color: string, point: string, moves: number, method: string) =>
    moves === 1
      ? `${color} could have made five at ${point}.`
      : `${color} could have won within ${moves} moves, from ${point}, ${method}.`,
  allows: (color: string, moves: number, method: string) =>
    moves === 1
      ? `Now ${color} can make five.`
      : `Now ${color} can force a win within ${moves} moves, ${method}.`,
  holdsOn: (point: string) => `The way to fight on was ${point}.`,
  wasFoul: (kind: string) => `This point is forbidden to Black (${kind}), so it loses at once.`,
  fell: (color: string, from: string, to: string) =>
    `${color}’s chances fell from ${from} to ${to}.`,
  looksBetter: (point: string) => `The engine prefers ${point}.`,
  space: " ",
  colon: ": ",

  tryAgain: "Try again from here",
  showWhy: "Show why",
  showPlayed: "As played",
  showBetter: "Better line",
  asPuzzle: "Puzzle",
};

const zh: typeof en = {
  title: "复盘",
  nothing: "还没有可复盘的对局。先下一盘，或打开一份棋谱。",
  open: "打开棋谱",
  analyse: "分析",
  graph: "逐手胜率",
  reviewing: "正在复盘",
  finished: (faults) => `复盘完成，标出了 ${faults} 手。`,
  summary: "总览",
  faults: (count) => (count === 0 ? "未发现失误" : `${count} 处失误`),
  thisMove: "这一手",
  start: "开局",
  howTo: "逐手回看，或点选图上的圆点查看失误。",

  codes: { mistake: "失误", "missed-win": "错失胜机", "losing-move": "漏防", foul: "禁手" },
  thrownAway: "转胜为败",
  decisive: { proof: "败着", estimate: "疑似败着", start: "已处下风" },
  decisiveInShort: { proof: "败着", estimate: "疑似败着", start: "已处下风" },
  startedBehind: (color, rate) => `${color}开局即处下风，胜率 ${rate}。`,
  wonFromStart: (color) => `${color}从一开始就已必胜。`,
  noWorse: "此后没有哪一手明显加重劣势。",
  cutShort: "服务器提前中止了复盘。",
  again: "重新复盘",
  forcedWin: (color) => `至此${color}必胜，任何防守都无效。`,
  chances: (color, rate) => `${color}胜率 ${rate}。`,

  method: ({ vcf, foul, plies }) => {
    if (plies <= 1) return "直接成五";
    if (foul) return `冲四逼黑方挡在禁手点 ${foul}`;
    if (plies <= 3) return "走出挡不住的四";
    return vcf ? "连续冲四" : "连续进攻";
  },
  hadWin: (color, point, moves, method) =>
    moves === 1
      ? `${color}本可在 ${point} 成五。`
      : `${color}本可从 ${point} 起${method}，${moves} 手之内取胜。`,
  allows: (color, moves, method) =>
    moves === 1 ? `此后${color}可直接成五。` : `此后${color}可${method}，${moves} 手之内必胜。`,
  holdsOn: (point) => `这里应当走 ${point}。`,
  wasFoul: (kind) => `这一点是黑方的${kind}禁手，落子即负。`,
  fell: (color, from, to) => `${color}胜率从 ${from} 降到 ${to}。`,
  looksBetter: (point) => `引擎认为 ${point} 更好。`,
  space: "",
  colon: "：",

  tryAgain: "从这里重下",
  showWhy: "为何会输",
  showPlayed: "实战着法",
  showBetter: "更好的下法",
  asPuzzle: "当作习题",
};

export type ReviewTexts = typeof en;
export const useReviewTexts = defineTexts({ en, zh });
