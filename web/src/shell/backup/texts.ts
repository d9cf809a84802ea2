import { defineTexts } from "../../base/messages/language";
import type { ImportFault } from "./file";

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

const en = {
  title: "Backup",
  note: "Your games, boards, puzzles and online seats are only in this browser, and Safari clears a site after a week unused. The file lets its holder play your online games, so keep it to yourself.",
  export: "Export everything",
  import: "Import a backup",
  working: "Working…",
  exported: (name: string) => `Your browser was given ${name} to save.`,
  unexported: "This browser’s storage could not be read, so there is no backup.",
  imported: (games: number, boards: number) =>
    `Imported. ${counted(games, "game")} and ${counted(boards, "board")} were new, and nothing was replaced.`,
  unread: (count: number) =>
    `The file is damaged or cut short: ${counted(count, "item")} could not be read.`,
  faults: {
    "not-a-backup": "This is not a Goren backup. To open a game’s file, use More beside the board.",
    newer: "This backup was made by a newer Goren, and cannot be imported here.",
    unreadable: "The file could not be read.",
    unstored: "This browser would not store all of it. Free some space, and import it again.",
  } satisfies Record<ImportFault, string>,
};

const zh: typeof en = {
  title: "备份",
  note: "你的对局、棋盘、习题进度和联机座位只保存在此浏览器中，而 Safari 会清除一周未使用的网站的数据。持有备份文件的人可以替你下联机对局，请勿转发。",
  export: "导出全部",
  import: "导入备份",
  working: "正在处理…",
  exported: (name) => `已将 ${name} 交给浏览器保存。`,
  unexported: "无法读取此浏览器的存储，未能生成备份。",
  imported: (games, boards) => `已导入：新增 ${games} 局对局、${boards} 个棋盘，原有内容未被替换。`,
  unread: (count) => `文件已损坏或不完整：有 ${count} 项无法读取。`,
  faults: {
    "not-a-backup": "这不是 Goren 的备份文件。要打开棋谱，请用棋盘旁的“更多”。",
    newer: "此备份来自更新版本的 Goren，无法在这里导入。",
    unreadable: "无法读取此文件。",
    unstored: "浏览器未能保存全部内容。请腾出空间后再导入一次。",
  },
};

export const useBackupTexts = defineTexts({ en, zh });
