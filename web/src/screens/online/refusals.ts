import type { RequestError } from "../../base/api/questions";
import type { ErrorCode } from "../../base/api/types";
import { defineTexts } from "../../base/messages/defineTexts";
import { useGameTexts } from "../../features/game/texts";

/** The server's codes, and the page's own two. The game's own texts word those left out here. */
type Code = ErrorCode | "unreachable" | "too-fast";

const en: Partial<Record<Code, string>> = {
  unreachable: "Cannot reach the server.",
  "too-fast": "The server is getting too many requests from here.",
  unavailable: "The server cannot store games just now.",
  "cross-site": "The server does not accept requests from this address.",
  "unknown-host": "The server does not answer to this address.",
  "bad-request": "The server did not understand this page. Reload it.",
  unauthorised: "The server does not recognise your seat, so you can only watch.",
  "not-yours": "That is not yours to decide.",
  "no-game": "This server has no such game. Check that the link is complete.",
  stale: "The position changed before it arrived.",
  full: "Someone else took the seat first, so you are watching.",
  "key-reused": "That request has already made another game. Try again.",
  "bad-name": "That name is too long, or has a character that cannot be shown.",
  "bad-notation": "The server could not read that move.",
  "out-of-range": "A number is outside the server’s limits.",
  "bad-settings": "That opening cannot be played on this board.",
  "not-started": "Nobody has joined yet.",
  "out-of-turn": "It is not your turn.",
  "off-board": "That point is off the board.",
  occupied: "That point is taken.",
  forbidden: "That point is forbidden to Black.",
  "illegal-action": "The rules do not allow that now.",
  "game-over": "The game had already ended.",
  "no-offer": "That offer no longer stands.",
  "not-now": "That is not possible at this point of the game.",
  "too-many-offers": "You cannot make any more offers for now.",
  internal: "The server cannot read this game. Tell whoever runs it.",
};

const zh: typeof en = {
  unreachable: "无法连接服务器。",
  "too-fast": "来自此处的请求过多。",
  unavailable: "服务器暂时无法保存对局。",
  "cross-site": "服务器不接受来自此网址的请求。",
  "unknown-host": "服务器不响应此网址。",
  "bad-request": "服务器无法理解此页面的请求，请重新加载。",
  unauthorised: "服务器不认可你的座位，你只能观战。",
  "not-yours": "这不能由你决定。",
  "no-game": "服务器上没有这局棋，请检查链接是否完整。",
  stale: "送达之前局面已经变了。",
  full: "座位已被别人抢先，你正在观战。",
  "key-reused": "该请求已创建过另一局棋，请重试。",
  "bad-name": "名字太长，或含有无法显示的字符。",
  "bad-notation": "服务器无法识别这一手。",
  "out-of-range": "数值超出服务器允许的范围。",
  "bad-settings": "该开局规则不适用于这个棋盘。",
  "not-started": "还没有人加入。",
  "out-of-turn": "还没轮到你。",
  "off-board": "该点在棋盘之外。",
  occupied: "该点已有棋子。",
  forbidden: "该点是黑方禁手。",
  "illegal-action": "规则不允许此时这样走。",
  "game-over": "对局已经结束。",
  "no-offer": "该请求已失效。",
  "not-now": "对局进行到此时不能这样做。",
  "too-many-offers": "你暂时不能再提出请求了。",
  internal: "服务器无法读取这局棋，请告知管理员。",
};

const useRefusals = defineTexts<Partial<Record<string, string>>>({ en, zh });

/** An error as a sentence. A code from a later server is given in the server's words. */
export function useExplainRefusal(): (error: RequestError) => string {
  const sentences = useRefusals();
  const words = useGameTexts();
  return (error) => sentences[error.code] ?? words.error(error);
}
