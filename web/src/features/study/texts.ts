import type { DefenceVerdict, ForcedWin } from "../../base/api/types";
import { defineTexts } from "../../base/messages/defineTexts";

const moves = (count: number) => `${count} ${count === 1 ? "move" : "moves"}`;

const en = {
  title: "Analysis board",
  proven: "Proven",
  estimate: "Estimate",
  evaluation: "Evaluation",
  opening: "The opening’s name in Renju",
  steps: { first: "Start", left: "Previous move", right: "Next move", last: "End of the line" },

  engine: "Engine",
  engineOff: "The engine is off.",
  bestLines: "Best lines",
  ratesFor: (color: string) => `of ${color}’s chances`,
  depth: (depth: number) => `Depth ${depth}`,
  about: (percent: string) => `estimated ${percent}%`,

  threats: "Threats",
  threatsTitle: "Show both sides’ threes and fours",
  threat: {
    three: (color: string) => `${color}’s three`,
    four: (color: string) => `${color}’s four`,
  },
  threatPoint: {
    three: (color: string) => `${color} makes a straight four here`,
    four: (color: string) => `${color} wins here`,
  },
  noThreats: "No threes or fours",

  solver: "Solver",
  findWin: "Find win",
  findWinTitle: "Find a forced win",
  searching: "Looking for a proof…",
  winsIn: (color: string, count: number) => `${color} wins within ${moves(count)}`,
  method: ({ vcf, foul }: ForcedWin): string =>
    foul
      ? `Black may not block at ${foul}: it is a foul.`
      : vcf
        ? "By fours alone, against every defence."
        : "By a chain of threats, against every defence.",
  tryDefence: "Try to defend",
  tryAny: (color: string) => `Play any move for ${color} to see it refuted.`,
  noWin: (color: string) => `No win by threats for ${color}`,
  quieterWin: "No chain of threes and fours wins here. A quieter win may still exist.",
  timeUp: "Out of time",
  provesNothing: "That proves nothing either way.",
  thinkLonger: "Think longer",

  defend: "Defend",
  defendTitle: "Which moves defend?",
  noDanger: "Nothing to defend against",
  noThreatBy: (color: string) => `Even with a free move, ${color} has no win by threats.`,
  threatens: (color: string, count: number) => `${color} threatens to win in ${count}`,
  theThreat: "Threat",
  tryingAll: "Trying every move against it…",
  defences: (holds: string[], undecided: number, losing: number): string => {
    const found = holds.length > 0 ? `Stopped by ${holds.join(", ")}. ` : "";
    const rest = losing > 0 ? "; the rest lose" : "";
    if (undecided > 0) return `${found}Time ran out on ${moves(undecided)}${rest}.`;
    return found ? `${found}All else loses.` : "Nothing stops it: every move loses.";
  },
  verdicts: { holds: "defends", loses: "proven to lose", unknown: "undecided" } satisfies Record<
    DefenceVerdict,
    string
  >,

  moves: "Moves",
  start: "Start",
  comment: "Comment",
  promote: "Make this the main line",
  prune: "Delete from this move on",
  undo: "Undo",
  redo: "Redo",

  edit: "Edit",
  editTitle: "Set up a position",
  editNote: "Pick a stone again to remove it. The position opens as a new board.",
  place: "Place",
  erase: "Erase",
  cleared: (point: string) => `${point} cleared`,
  toMove: "To move",
  clear: "Clear",
  cancel: "Cancel",
  analyse: "Analyse",

  more: "More",
  thisBoard: "This board",
  rotate: "Rotate",
  flip: "Flip",
  reviewLine: "Review line",
  playOn: "Play from here",
  open: "Open a record",
  save: "Save as SGF",
  newBoard: "New board",
  applyRule: "Apply to this board",
  emptyBoard: "Empty board",
  link: "Link to this line",
  earlierBoards: "Earlier boards",
  moveCount: moves,

  unsaved: "This browser would not store the board. Save it as SGF, under More.",
  newerLink: "This link was made by a later version of Goren.",
  badLink: (field: string) => `This link is damaged: its “${field}” cannot be read.`,
  cannotOpen: (cause: string) => `This cannot be opened. ${cause}`,
};

const zh: typeof en = {
  title: "分析棋盘",
  proven: "已证明",
  estimate: "估计",
  evaluation: "形势判断",
  opening: "连珠开局名称",
  steps: { first: "回到开头", left: "上一手", right: "下一手", last: "跳到末尾" },

  engine: "引擎",
  engineOff: "引擎已关闭。",
  bestLines: "推荐着法",
  ratesFor: (color) => `${color}胜率`,
  depth: (depth) => `深度 ${depth}`,
  about: (percent) => `估计胜率 ${percent}%`,

  threats: "三与四",
  threatsTitle: "标出双方的活三和四",
  threat: { three: (color) => `${color}活三`, four: (color) => `${color}的四` },
  threatPoint: {
    three: (color) => `${color}可在此成活四`,
    four: (color) => `${color}可在此成五`,
  },
  noThreats: "盘上没有活三或四",

  solver: "算杀",
  findWin: "算杀",
  findWinTitle: "寻找必胜",
  searching: "正在求证…",
  winsIn: (color, count) => `${color} ${count} 手之内必胜`,
  method: ({ vcf, foul }) =>
    foul
      ? `黑方不能挡在 ${foul}：那是禁手。`
      : vcf
        ? "连续冲四取胜，任何防守都无效。"
        : "连续进攻取胜，任何防守都无效。",
  tryDefence: "试着防守",
  tryAny: (color) => `替${color}任走一手，看看如何被破解。`,
  noWin: (color) => `${color}没有连续进攻的胜法`,
  quieterWin: "靠连续的活三、冲四无法取胜，但仍可能有较缓的胜法。",
  timeUp: "时间已到",
  provesNothing: "未能得出任何结论。",
  thinkLonger: "再算久一些",

  defend: "防点",
  defendTitle: "哪些点能防住？",
  noDanger: "眼下无需防守",
  noThreatBy: (color) => `即使让${color}再走一手，也没有连续进攻的胜法。`,
  threatens: (color, count) => `${color}有 ${count} 手取胜的威胁`,
  theThreat: "威胁",
  tryingAll: "正在逐点试防…",
  defences: (holds, undecided, losing) => {
    const found = holds.length > 0 ? `${holds.join("、")} 可以防住。` : "";
    if (undecided > 0)
      return `${found}有 ${undecided} 点未及算清${losing > 0 ? "，其余皆败" : ""}。`;
    return found ? `${found}其余皆败。` : "已无防点：怎么走都输。";
  },
  verdicts: { holds: "可以防住", loses: "已证明必败", unknown: "未算清" },

  moves: "棋谱",
  start: "开头",
  comment: "注释",
  promote: "设为主变",
  prune: "删除此手及后续",
  undo: "撤销",
  redo: "重做",

  edit: "摆棋",
  editTitle: "摆出局面",
  editNote: "再点一次棋子即可拿掉。摆好的局面会作为新棋盘打开。",
  place: "放置",
  erase: "擦除",
  cleared: (point) => `已清除 ${point}`,
  toMove: "轮到",
  clear: "清空",
  cancel: "取消",
  analyse: "分析",

  more: "更多",
  thisBoard: "当前棋盘",
  rotate: "旋转",
  flip: "翻转",
  reviewLine: "复盘此变化",
  playOn: "从这里对弈",
  open: "打开棋谱",
  save: "保存为 SGF",
  newBoard: "新棋盘",
  applyRule: "用于当前棋盘",
  emptyBoard: "空棋盘",
  link: "此变化的链接",
  earlierBoards: "以前的棋盘",
  moveCount: (count) => `${count} 手`,

  unsaved: "浏览器无法保存此棋盘。请在“更多”中保存为 SGF。",
  newerLink: "此链接来自更新版本的 Goren。",
  badLink: (field) => `链接已损坏：无法读取“${field}”。`,
  cannotOpen: (cause) => `无法打开。${cause}`,
};

export type StudyTexts = typeof en;
export const useStudyTexts = defineTexts({ en, zh });
