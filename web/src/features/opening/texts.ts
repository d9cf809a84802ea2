import type { Color, Opening, Point, Zone } from "../../base/api/types";
import { defineTexts } from "../../base/messages/defineTexts";

const fifths = (count: number) => (count === 1 ? "one fifth move" : `${count} fifth moves`);
const NAMES: Record<Opening, string> = {
  free: "Free",
  pro: "Pro",
  "long-pro": "Long Pro",
  swap1: "Swap1",
  swap: "Swap",
  swap2: "Swap2",
  rif: "RIF",
  yamaguchi: "Yamaguchi",
  soosorv8: "Soosõrv-8",
  taraguchi10: "Taraguchi-10",
};

/** Each task has two forms: told to the player who must do it, and said of them to others. */
type Task = [told: string, said: string];

const en = {
  opening: "Opening",
  names: NAMES,
  groups: { gomoku: "Usual in Gomoku", renju: "Usual in Renju" },
  notes: {
    free: "Black starts, anywhere.",
    pro: "Black starts in the centre, and must play move 3 outside the central 5×5.",
    "long-pro": "Black starts in the centre, and must play move 3 outside the central 7×7.",
    swap1: "One player places a stone, and the other picks a colour.",
    swap: "One player places three stones, and the other picks a colour.",
    swap2: "One places three stones. The other picks a colour, or adds two.",
    rif: "Three stones, a choice of colour, then two fifth moves to pick from.",
    yamaguchi: "Three stones and a number of fifth moves, then a choice of colour.",
    soosorv8: "Two choices of colour, and up to eight fifth moves to pick from.",
    taraguchi10: "A choice of colour after each of five moves, or ten fifth moves.",
  } satisfies Record<Opening, string>,
  seats: { first: "Player 1", second: "Player 2" },

  place: (color: Color): Task => [`Place a ${color} stone`, `is placing a ${color} stone`],
  choose: ["Choose your colour", "is choosing a colour"] as Task,
  declare: ["How many fifth moves?", "is declaring a number"] as Task,
  offer: (count: number): Task => [`Offer ${fifths(count)}`, `is offering ${fifths(count)}`],
  pick: ["Pick Black’s fifth move", "is picking a fifth move"] as Task,
  told: (name: string, task: string) => `${name}: ${task.charAt(0).toLowerCase()}${task.slice(1)}`,
  said: (name: string, task: string) => `${name} ${task}`,

  where: (zone: Zone | null): string => {
    if (!zone) return "It may go anywhere.";
    if (zone.side === 1) return `It goes in the centre, ${zone.from}.`;
    return `It goes ${zone.outside ? "outside" : "in"} the central ${zone.side}×${zone.side}.`;
  },
  more: (stones: number) => `You place ${stones} more after it.`,
  keepEven: "Keep it even: your opponent then picks a colour.",
  next: (color: string) => `${color} moves next.`,
  mustOffer: (count: number) => `Black will offer ${fifths(count)}, and White picks one.`,
  orAdd: "Or add two stones, and your opponent chooses.",
  orOffer: (count: number) => `Or stay Black and offer ${count} moves for White to pick from.`,
  declareHelp:
    "Black will offer that many and White picks one, so more is harder for Black. Your opponent then picks a colour.",
  offerHelp: "Tap to mark or unmark. White will pick your weakest.",
  pickHelp: "Tap the offer that suits White best. You then move.",

  swapped: "Colours were swapped:",
  kept: "No swap:",
  youPlay: (color: string) => `you play ${color}.`,
  playsBlack: (name: string) => `${name} plays Black.`,
  added: "The choice of colour was handed back.",
  picked: (point: Point) => `White picked ${point} as move 5.`,
  hint: (advice: string) => `Hint: ${advice}`,

  taken: (point: Point) => `${point} is taken.`,
  notThere: (point: Point) => `Not ${point}: play in the shaded area.`,
  symmetric: (point: Point, twin: Point) =>
    `${point} mirrors ${twin}, so it counts as the same move. Mark another point.`,
  enough: "You have marked enough. Tap a mark to remove it.",
  notOffered: (point: Point) => `${point} was not offered. Tap a lettered stone.`,
  useButtons: "Answer with the buttons first.",

  playAs: (color: string) => `Play ${color}`,
  add: "Add two",
  offerInstead: (count: number) => `Offer ${count}`,
  back: "Back",
  clear: "Clear",
  fewer: "Fewer",
  further: "More fifth moves",
  declareButton: (count: number) => `Declare ${count}`,
  offerButton: (marked: number, count: number) =>
    marked < count ? `${marked} of ${count} marked` : `Offer ${count === 1 ? "it" : "these"}`,
  previousOffer: "Previous offer",
  nextOffer: "Next offer",
  pickButton: (point: Point | undefined) => (point ? `Pick ${point}` : "Pick"),

  marked: (point: Point, marked: number, count: number) => `${point} marked, ${marked} of ${count}`,
  unmarked: (point: Point) => `${point} unmarked`,
  offerNote: "offered",
  twinNote: "mirrors an offer",
  zoneNote: "not allowed",
  /** Between sentences. */
  gap: " ",
};

const zh: typeof en = {
  opening: "开局规则",
  names: {
    ...NAMES,
    free: "自由开局",
    swap1: "一手交换",
    swap: "三手交换",
    yamaguchi: "山口",
    soosorv8: "索索夫-8",
    taraguchi10: "塔拉山口-10",
  },
  groups: { gomoku: "五子棋常用", renju: "连珠常用" },
  notes: {
    free: "黑方先行，落点不限。",
    pro: "黑方第一手下天元，第三手须下在中央 5×5 之外。",
    "long-pro": "黑方第一手下天元，第三手须下在中央 7×7 之外。",
    swap1: "一方摆一子，另一方选择执黑或执白。",
    swap: "一方摆三子，另一方选择执黑或执白。",
    swap2: "一方摆三子，另一方选色，或再摆两子。",
    rif: "指定开局，三手可交换，五手两打。",
    yamaguchi: "指定开局并声明打点数，三手可交换。",
    soosorv8: "两次交换机会，五手最多八打。",
    taraguchi10: "前五手每手后都可交换，或五手十打。",
  },
  seats: { first: "玩家 1", second: "玩家 2" },

  place: (color) => {
    const stone = color === "black" ? "黑子" : "白子";
    return [`请摆一枚${stone}`, `正在摆${stone}`];
  },
  choose: ["请选择执黑或执白", "正在选色"],
  declare: ["第五手打几个点？", "正在声明打点数"],
  offer: (count) => [`请给出 ${count} 个打点`, `正在给出 ${count} 个打点`],
  pick: ["请选定黑方第五手", "正在选择打点"],
  told: (name, task) => `${name}：${task}`,
  said: (name, task) => `${name} ${task}`,

  where: (zone) => {
    if (!zone) return "落点不限。";
    if (zone.side === 1) return `须下在天元 ${zone.from}。`;
    return `须下在中央 ${zone.side}×${zone.side} ${zone.outside ? "之外" : "之内"}。`;
  },
  more: (stones) => `之后你还要摆 ${stones} 子。`,
  keepEven: "请保持均势：随后由对手选色。",
  next: (color) => `下一手轮到${color}。`,
  mustOffer: (count) => `黑方第五手须给出 ${count} 个打点，由白方选一。`,
  orAdd: "也可再摆两子，改由对手选色。",
  orOffer: (count) => `也可继续执黑，给出 ${count} 个打点由白方选一。`,
  declareHelp: "黑方须给出这么多个第五手，由白方选一，所以越多对黑方越不利。随后由对手选色。",
  offerHelp: "点按标记第五手，再按取消。白方会留下最弱的一个。",
  pickHelp: "点选对白方最有利的打点，然后由你落子。",

  swapped: "已交换：",
  kept: "未交换：",
  youPlay: (color) => `你是${color}。`,
  playsBlack: (name) => `${name} 执黑。`,
  added: "选色权已交还开局方。",
  picked: (point) => `白方选定 ${point} 为第五手。`,
  hint: (advice) => `提示：${advice}`,

  taken: (point) => `${point} 已有棋子。`,
  notThere: (point) => `不能下在 ${point}，请下在着色区域内。`,
  symmetric: (point, twin) => `${point} 与 ${twin} 对称，算同一手，请另选一点。`,
  enough: "打点已够。点按标记可将其取消。",
  notOffered: (point) => `${point} 不是打点，请点选带字母的棋子。`,
  useButtons: "请先用按钮作出选择。",

  playAs: (color) => `执${color.charAt(0)}`,
  add: "再摆两子",
  offerInstead: (count) => `五手 ${count} 打`,
  back: "返回",
  clear: "清除",
  fewer: "减少",
  further: "增加",
  declareButton: (count) => `声明 ${count} 打`,
  offerButton: (marked, count) => (marked < count ? `已标记 ${marked} / ${count}` : "确认打点"),
  previousOffer: "上一个打点",
  nextOffer: "下一个打点",
  pickButton: (point) => (point ? `选定 ${point}` : "选定"),

  marked: (point, marked, count) => `已标记 ${point}，${marked} / ${count}`,
  unmarked: (point) => `已取消 ${point}`,
  offerNote: "打点",
  twinNote: "与打点对称",
  zoneNote: "不可落子",
  gap: "",
};

export type OpeningTexts = typeof en;
export const useOpeningTexts = defineTexts({ en, zh });
