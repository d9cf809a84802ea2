import { defineTexts } from "../../base/messages/defineTexts";
import type { LessonName } from "./lessons";

type Titled = [title: string, text: string];

const en = {
  title: "The rules",
  intro:
    "Black starts, and the players take turns to put a stone on an empty point. Stones never move. Every board on this page can be played: try the ringed point, or any other.",
  chapters: {
    winning: [
      "Five in a row wins",
      "Across, down or diagonally, with no gap. A full board is a draw. The three rules differ in what else counts.",
    ],
    fouls: [
      "Renju’s fouls",
      "Moving first is a great advantage, so Renju forbids Black three kinds of move. In a tournament a foul loses, even if it is the only way to block a four. White has no fouls.",
    ],
    legal: [
      "What only looks like a foul",
      "A three counts only if it can really become an open four, and a four only if it can really become a five.",
    ],
  } satisfies Record<string, Titled>,
  variants: {
    freestyle: "Five or more in a row wins, for either side.",
    standard: "Exactly five wins. Six or more may be played, but does not win.",
    renju:
      "Black needs exactly five and has fouls; White wins with five or more. A player may pass, and two passes in a row draw.",
  },
  terms: [
    [
      "Four",
      "Four stones that one more turns into a five. It is closed if there is one such point.",
    ],
    ["Open four", "Four in a row that makes five at either end, so that it cannot be stopped."],
    [
      "Live three",
      "Three stones, solid or split by a gap, that one more legal move turns into an open four.",
    ],
  ] satisfies Titled[],
  lessons: {
    five: ["Make five", "Black has four on the diagonal, and White has closed only one end."],
    openFour: [
      "Make an open four",
      "White let this three stand, and can now block only one of its ends.",
    ],
    freeSix: ["Six in Freestyle", "Filling the gap makes six, which wins here."],
    six: ["Six in Standard", "The same six does not win here, and the game goes on."],
    doubleThree: [
      "Double-three",
      "One stone makes two live threes: here a solid one and a split one.",
    ],
    doubleFour: ["Double-four", "One stone makes two fours. Closed fours count too."],
    oneLine: ["Double-four on one line", "Both fours can lie on the same line, and share stones."],
    overline: ["Overline", "Six or more black stones in a row."],
    fiveFirst: [
      "A five comes first",
      "This stone makes two threes, but also a five, so Black wins.",
    ],
    fourThree: ["Four-three", "One four and one three is legal. It is how Black wins at Renju."],
    blocked: ["A three between white stones", "The row across has no room to become an open four."],
    edge: ["A three at the edge", "The edge closes a row just as a white stone does."],
    tooLong: [
      "A three that grows too long",
      "Whichever way the row across is extended, one end would make six.",
    ],
    falseFour: [
      "A four that makes six",
      "The row across can be finished only as an overline, so it is no four.",
    ],
    foulExtension: [
      "A three that needs a foul",
      "The row across has one way to become an open four, and that point is forbidden.",
    ],
    fiveExtension: [
      "A three that needs a five",
      "Its only extension makes five on another line, which is a win and not a four.",
    ],
  } satisfies Record<LessonName, Titled>,
  tryPoint: (point: string) => `Black to move: try ${point}.`,
  reset: "Reset",
  pause: ". ",
};

const zh: typeof en = {
  title: "规则",
  intro:
    "黑方先行，双方轮流在空点上落子，棋子落下后不再移动。本页每个棋盘都可以下：试试圈出的点，或任何别的点。",
  chapters: {
    winning: [
      "五子连珠即胜",
      "横、竖、斜均可，中间不能有空。棋盘下满则为和棋。三种规则的区别如下。",
    ],
    fouls: [
      "连珠的禁手",
      "先行优势很大，因此连珠规则禁止黑方走三种棋。比赛中走禁手即判负，即使那是挡四的唯一一点。白方没有禁手。",
    ],
    legal: ["假禁手", "真能走成活四的三才算活三，真能走成五连的四才算四。"],
  },
  variants: {
    freestyle: "任何一方连成五子或更多即胜。",
    standard: "恰好五子才胜。长连可以走，但不算胜。",
    renju: "黑方须恰好五子且有禁手；白方五子或长连均胜。可以停一手，双方连续停着则为和棋。",
  },
  terms: [
    ["四", "再加一子即成五连的四颗子。只有一个成五点的叫冲四。"],
    ["活四", "两端都能成五的四连，对方无法阻挡。"],
    ["活三", "再合法地加一子即成活四的三颗子，分连活三和跳活三。"],
  ],
  lessons: {
    five: ["连成五子", "黑方斜线上已有四子，白方只挡住了一端。"],
    openFour: ["走成活四", "白方没有挡这个活三，现在只来得及挡住一端了。"],
    freeSix: ["无禁手规则下的长连", "填上空位就是六子，在这里算胜。"],
    six: ["标准规则下的长连", "同样的六子在这里不算胜，对局继续。"],
    doubleThree: ["三三", "一子同时形成两个活三：这里是一个连活三和一个跳活三。"],
    doubleFour: ["四四", "一子同时形成两个四，冲四也算。"],
    oneLine: ["一条线上的四四", "两个四可以在同一条线上，并共用棋子。"],
    overline: ["长连", "六颗或更多黑子连成一线。"],
    fiveFirst: ["五连优先", "这一子形成两个三，但同时成五，所以黑胜。"],
    fourThree: ["四三", "一个四加一个三不是禁手，这正是黑方的取胜之道。"],
    blocked: ["被白子夹住的三", "横线上的三没有空间走成活四。"],
    edge: ["靠边的三", "边线和白子一样，会挡住一端。"],
    tooLong: ["会走成长连的三", "横线上的三无论往哪边延伸，都有一端会成长连。"],
    falseFour: ["只能成长连的四", "横线补上一子只能成长连，所以不算四。"],
    foulExtension: ["须走禁手的三", "横线上的三只有一点能成活四，而那一点是禁手。"],
    fiveExtension: ["延伸即成五的三", "唯一的延伸点会在另一条线上成五，那是获胜，不算活四。"],
  },
  tryPoint: (point) => `黑先：试试 ${point}。`,
  reset: "重摆",
  pause: "。",
};

export const useRulesTexts = defineTexts({ en, zh });
