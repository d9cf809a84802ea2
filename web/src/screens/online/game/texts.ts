import type { OfferKind } from "../../../base/api/online-types";
import { defineTexts } from "../../../base/messages/defineTexts";

type ByOffer<Text> = Record<OfferKind, Text>;

const en = {
  players: "Players",
  opponent: "Opponent",
  connected: "Online",
  away: "Offline",
  timeLeft: "Time left",
  hurry: (seconds: number) => `${seconds} seconds left`,
  theirMove: "Opponent’s move",
  sending: "Sending…",
  youLose: "You lose",
  aborted: "Game aborted",
  watching: "Watching",
  clockUnknown: "Your clock may still be running.",
  notStarted: "Play did not begin in time.",
  unsent: (action: string, cause: string) => `${action}: not sent yet. ${cause} Retrying…`,
  refused: (action: string, cause: string) => `${action}: not accepted. ${cause}`,
  expires: (time: string) => `The game ends in ${time} unless someone moves.`,
  claimIn: (time: string) => `Your opponent has left. You can claim the win in ${time}.`,
  claimNow: "Your opponent has left.",
  opponentLeft: "Your opponent has disconnected",
  opponentBack: "Your opponent is back",

  offered: {
    draw: "Your opponent offers a draw.",
    takeback: "Your opponent asks to take back a move.",
    rematch: "Your opponent wants a rematch.",
  } satisfies ByOffer<string>,
  offering: {
    draw: "You offered a draw.",
    takeback: "You asked for a takeback.",
    rematch: "You offered a rematch.",
  } satisfies ByOffer<string>,
  overheard: {
    draw: (name: string) => `${name} offers a draw.`,
    takeback: (name: string) => `${name} asks for a takeback.`,
    rematch: (name: string) => `${name} wants a rematch.`,
  } satisfies ByOffer<(name: string) => string>,
  declined: {
    draw: "Your draw offer was declined.",
    takeback: "Your takeback was declined.",
    rematch: "Your rematch was not accepted.",
  } satisfies ByOffer<string>,
  withdraw: "Withdraw",
  /** By the first word of the action. */
  commands: {
    "offer-takeback": "Takeback",
    "offer-draw": "Offer draw",
    "offer-rematch": "Rematch",
    abort: "Abort",
    claim: "Claim win",
    accept: "Accept",
    decline: "Decline",
  },
  nextGame: "Go to rematch",
  save: "Save",
  about: "Details",
  aboutTitle: "About this game",
  watchNote: "Anyone with the link can watch.",
  questions: {
    resign: ["Resign this game?", "Your opponent wins."],
    abort: ["Abort this game?", "Nobody wins or loses."],
    pass: ["Pass your turn?", "You place no stone. If your opponent passes too, it is a draw."],
  } satisfies Record<string, [string, string]>,
};

const zh: typeof en = {
  players: "棋手",
  opponent: "对手",
  connected: "在线",
  away: "已断线",
  timeLeft: "剩余时间",
  hurry: (seconds) => `还剩 ${seconds} 秒`,
  theirMove: "等待对方落子",
  sending: "正在发送…",
  youLose: "你输了",
  aborted: "对局已中止",
  watching: "观战中",
  clockUnknown: "你的计时可能仍在继续。",
  notStarted: "迟迟没有开始。",
  unsent: (action, cause) => `${action}：尚未送达。${cause}正在重试…`,
  refused: (action, cause) => `${action}：未被接受。${cause}`,
  expires: (time) => `若无人落子，对局将在 ${time} 后结束。`,
  claimIn: (time) => `对方已离开，${time} 后你可以判其负。`,
  claimNow: "对方已离开。",
  opponentLeft: "对方已断线",
  opponentBack: "对方已重新连上",

  offered: { draw: "对方提议和棋。", takeback: "对方请求悔棋。", rematch: "对方想再来一局。" },
  offering: { draw: "你已提议和棋。", takeback: "你已请求悔棋。", rematch: "你已邀请再来一局。" },
  overheard: {
    draw: (name) => `${name} 提议和棋。`,
    takeback: (name) => `${name} 请求悔棋。`,
    rematch: (name) => `${name} 想再来一局。`,
  },
  declined: { draw: "对方不同意和棋。", takeback: "对方不同意悔棋。", rematch: "对方没有应邀。" },
  withdraw: "撤回",
  commands: {
    "offer-takeback": "悔棋",
    "offer-draw": "提和",
    "offer-rematch": "再来一局",
    abort: "中止",
    claim: "判对方负",
    accept: "同意",
    decline: "拒绝",
  },
  nextGame: "前往下一局",
  save: "保存",
  about: "详情",
  aboutTitle: "本局详情",
  watchNote: "任何人都可以通过链接观战。",
  questions: {
    resign: ["确定认输吗？", "对方将获胜。"],
    abort: ["确定中止对局吗？", "本局不计胜负。"],
    pass: ["确定停一手吗？", "这一手不落子。若对方也停一手，即为和棋。"],
  },
};

export type MatchTexts = typeof en;
export const useMatchTexts = defineTexts({ en, zh });
