/** A reader's errors and warnings, in the page's languages. */

import type { Notice, NoticeCause } from "../../base/api/types";
import { defineTexts } from "../../base/messages/defineTexts";
import { useTranslator } from "../../base/messages/messages";

type Causes = Record<NoticeCause, (detail: string) => string>;

const en = {
  game: (number: number) => `Game ${number}`,
  line: (number: number) => `Line ${number}`,
  byte: (number: number) => `Byte ${number}`,
  at: (places: string[], text: string) =>
    `${places.map((it, index) => (index ? it.toLowerCase() : it)).join(", ")}: ${text}`,
  causes: {
    "too-large": (limit) =>
      `This is larger than the page’s limit of ${limit}. The command “goren convert” reads larger files.`,
    "too-many-moves": (limit) =>
      `This game has more than ${limit} moves. The command “goren convert” reads larger books.`,
    "unknown-format": () =>
      "This is not a move list, PlayOK, SGF, .psq, .rec, .sav, .pos, RenLib, RenjuNet or CCGC file.",
    compressed: (kind) => `This is a ${kind} archive. Unpack it first.`,
    "no-game": (text) => `No game was found.${text && ` “${text}” is not moves such as h8 i9.`}`,
    "no-such-game": (count) => `There is no such game: the file holds ${count}.`,
    "unknown-encoding": (name) => `There is no encoding named “${name}”.`,
    "wrong-encoding": (name) =>
      `Some text is not ${name}, so names and comments may be garbled. Try another text encoding.`,
    misdecoded: (name) =>
      `This file’s text is not ${name}, and moves would be lost or changed. Choose its text encoding.`,
    "unknown-rule": (name) =>
      `Goren does not know the rule “${name}”, so the result may differ. Choose the nearest rule.`,
    "link-without-moves": () =>
      "No moves can be read from this link. Open it, and download the game’s text.",
    cyrillic: (word) => `“${word}” has a Cyrillic letter. Columns are the Latin letters from a.`,
    "wrong-color": (move) => `${move} is marked with one colour, but it is the other’s turn.`,
    "separate-lines": () => "Each line was read as a game of its own, though they could be one.",
    "not-a-move": (word) => `“${word}” is not a move.`,
    "off-board": (point) => `${point} is off the board.`,
    "bad-size": (size) => `The board is “${size}”, not a square of 5 to 22 lines.`,
    "move-number": (number) =>
      `Move number ${number} does not follow from the moves before it. A move is missing or extra, or the numbers count games and should be removed.`,
    malformed: (text) => `The file is damaged at “${text}”.`,
    "cut-short": () => "The record breaks off, so moves may be missing.",
    skipped: (text) => `“${text}” was not read as moves.`,
    "lone-move": (move) => `${move} was read as a game of one move.`,
    "new-game": (text) => `“${text}” has no move number, so it was read as another game.`,
    "size-assumed": (size) =>
      `The moves do not fit 15×15, so the board is taken to be ${size}×${size}.`,
    "no-column-i": () =>
      "Column p is used and i is not. If the program that wrote this skips i, as in Go, columns from j on are one too far right.",
    "repeated-point": (point) => `${point} is played twice.`,
    "unknown-value": (value) => `${value} is not understood, and was ignored.`,
    "late-setup": () => "Stones added or removed in mid-game are not shown.",
    "illegal-setup": () => "No game can start from these set-up stones.",
    "illegal-move": (move) => `The rules refuse ${move}, so the game stops before it.`,
    "play-after-end": (move) => `The game is over before ${move}, so it stops there.`,
    "left-opening": (move) =>
      `${move} leaves the opening protocol, so the game is played without one.`,
  } satisfies Causes as Causes,
};

const zh: typeof en = {
  game: (number) => `第 ${number} 局`,
  line: (number) => `第 ${number} 行`,
  byte: (number) => `字节 ${number}`,
  at: (places, text) => `${places.join("，")}：${text}`,
  causes: {
    "too-large": (limit) => `超过了页面 ${limit} 的上限。更大的文件请用命令“goren convert”。`,
    "too-many-moves": (limit) => `本局超过 ${limit} 手。更大的棋谱库请用命令“goren convert”。`,
    "unknown-format": () =>
      "这不是着法列表、PlayOK、SGF、.psq、.rec、.sav、.pos、RenLib、RenjuNet 或 CCGC 文件。",
    compressed: (kind) => `这是 ${kind} 压缩包，请先解压。`,
    "no-game": (text) => `没有找到对局。${text && `“${text}”不是 h8 i9 这样的着法。`}`,
    "no-such-game": (count) => `没有这一局：文件中共有 ${count} 局。`,
    "unknown-encoding": (name) => `没有名为“${name}”的编码。`,
    "wrong-encoding": (name) =>
      `部分文字不是 ${name} 编码，姓名和注释可能是乱码。请换一种文字编码。`,
    misdecoded: (name) => `此文件不是 ${name} 编码，照此读取会丢失或改变着法。请选择它的文字编码。`,
    "unknown-rule": (name) => `Goren 不认识“${name}”规则，胜负可能不同。请选择最接近的规则。`,
    "link-without-moves": () => "无法从这个链接读出着法。请打开链接，下载对局的文本。",
    cyrillic: (word) => `“${word}”含有西里尔字母。列号是从 a 开始的拉丁字母。`,
    "wrong-color": (move) => `${move} 标注的颜色与轮到的一方不符。`,
    "separate-lines": () => "每一行各被当作一局，但它们也可能是同一局。",
    "not-a-move": (word) => `“${word}”不是着法。`,
    "off-board": (point) => `${point} 在棋盘之外。`,
    "bad-size": (size) => `棋盘为“${size}”，不是 5 至 22 路的正方形。`,
    "move-number": (number) =>
      `手数 ${number} 与前面的着法对不上：可能多了或少了一手；如果这些数字是对局编号，请删去。`,
    malformed: (text) => `文件在“${text}”处损坏。`,
    "cut-short": () => "棋谱不完整，可能缺少着法。",
    skipped: (text) => `“${text}”未被当作着法。`,
    "lone-move": (move) => `${move} 被当作只有一手的一局。`,
    "new-game": (text) => `“${text}”没有手数，因此被当作另一局。`,
    "size-assumed": (size) => `着法超出 15×15，因此按 ${size}×${size} 棋盘读取。`,
    "no-column-i": () =>
      "用到了 p 列却没有 i 列。如果原软件像围棋那样跳过 i，则 j 列起都向右偏了一列。",
    "repeated-point": (point) => `${point} 落子两次。`,
    "unknown-value": (value) => `无法理解 ${value}，已忽略。`,
    "late-setup": () => "对局中途添加或拿走的棋子不会显示。",
    "illegal-setup": () => "摆出的局面不成立。",
    "illegal-move": (move) => `规则不允许 ${move}，对局停在此手之前。`,
    "play-after-end": (move) => `对局在 ${move} 之前已经结束，到此为止。`,
    "left-opening": (move) => `${move} 不符合开局规则，因此本局按自由开局处理。`,
  },
};

const useTexts = defineTexts({ en, zh });

/** `withGame` is for a notice that may be about any game of a collection. */
export function useDescribeNotice() {
  const t = useTranslator();
  const texts = useTexts();
  return (notice: Notice, withGame: boolean): string => {
    const units = withGame ? (["game", "line", "byte"] as const) : (["line", "byte"] as const);
    const places = units.flatMap((unit) =>
      notice[unit] === null ? [] : t(`records.notice.${unit}`, { number: notice[unit] }),
    );
    const text = texts.causes[notice.cause](notice.detail);
    return places.length > 0 ? texts.at(places, text) : text;
  };
}
