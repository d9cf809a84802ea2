import { defineTexts } from "../../base/messages/defineTexts";
import type { Shape } from "./findings";

const en = {
  forbidden: (point: string, kind: string) => `${point} is forbidden: ${kind}`,
  legal: (point: string) => `${point} is legal`,
  wins: (point: string) => `${point} wins`,
  after: (points: string[]) => `With black stones tried on ${points.join(", ")}. `,
  gist: {
    "double-three": "Black may not make two live threes at once.",
    "double-four": "Black may not make two fours at once.",
    overline: "Black may not make six or more in a row.",
    five: "A five wins, whatever else the move makes.",
    false: "False threes and fours do not count.",
    allowed: "That foul is switched off in this game.",
    single: "It makes one three and one four at most.",
    nothing: "It makes no three, four or overline.",
  },
  shapes: {
    five: "Five",
    overline: "Overline",
    "open-four": "Open four",
    "closed-four": "Closed four",
    "solid-three": "Solid three",
    "split-three": "Split three",
    "false-four": "False four",
    "false-three": "False three",
  } satisfies Record<Shape, string>,
  stop: ". ",
  fiveAt: (points: string[]) => `Makes five at ${points.join(" or ")}.`,
  fourAt: (points: string[]) => `Makes an open four at ${points.join(" or ")}.`,
  flaws: {
    edge: (point: string) => `The board ends at ${point}. `,
    block: (point: string) => `White’s ${point} is in the way. `,
    overline: (point: string) => `Finishing it at ${point} would make an overline. `,
    five: (point: string) => `Extending it at ${point} would make five on another line. `,
  },
  foulFlaw: (point: string, kind: string) => `Extending it at ${point} is itself a foul: ${kind}. `,
  follow: (point: string) => `Show ${point}`,
  back: "Back",
};

const zh: typeof en = {
  forbidden: (point, kind) => `${point} 是${kind}禁手`,
  legal: (point) => `${point} 不是禁手`,
  wins: (point) => `${point} 成五获胜`,
  after: (points) => `假设黑方已下 ${points.join("、")}。`,
  gist: {
    "double-three": "黑方不得一手同时形成两个活三。",
    "double-four": "黑方不得一手同时形成两个四。",
    overline: "黑方不得连成六子或更多。",
    five: "五连优先：成五即胜，不论禁手。",
    false: "假活三和假四不计入禁手。",
    allowed: "本局已关闭这种禁手。",
    single: "这一手既非三三、四四，也非长连。",
    nothing: "这一手没有形成三、四或长连。",
  },
  shapes: {
    five: "五连",
    overline: "长连",
    "open-four": "活四",
    "closed-four": "冲四",
    "solid-three": "连活三",
    "split-three": "跳活三",
    "false-four": "假四",
    "false-three": "假活三",
  },
  stop: "。",
  fiveAt: (points) => `下在 ${points.join(" 或 ")} 成五。`,
  fourAt: (points) => `下在 ${points.join(" 或 ")} 成活四。`,
  flaws: {
    edge: (point) => `到 ${point} 已是棋盘边线。`,
    block: (point) => `被白子 ${point} 挡住。`,
    overline: (point) => `最后下在 ${point} 会成长连。`,
    five: (point) => `下在 ${point} 会在另一条线上成五。`,
  },
  foulFlaw: (point, kind) => `成活四的 ${point} 本身是${kind}禁手。`,
  follow: (point) => `查看 ${point}`,
  back: "返回",
};

export const useFoulTexts = defineTexts({ en, zh });
