import { defineTexts } from "./language";

const en = {
  close: "Close",
  mute: "Mute",
  unmute: "Unmute",
  preferences: "Preferences",
  language: "Language",
  theme: "Theme",
  themes: { auto: "Automatic", light: "Light", dark: "Dark" },
  confirm: "Confirm each move",
  confirms: { touch: "On touch", always: "Always", never: "Never" },
  numbers: "Move numbers",
  forbidden: "Mark forbidden points",
  sound: "Sound",
  keyboard: "Keyboard",
  keys: [
    ["Tab", "Go to the board"],
    ["Arrows, or h8", "On the board: move to a point"],
    ["Enter, Space", "On the board: play there"],
    ["?", "On the board: ask whether it is a foul"],
    ["← → Home End", "Off the board: step through the game"],
    ["Ctrl+Z, Ctrl+Y", "Undo, redo"],
  ],
  connection: {
    unreachable: "Cannot reach the server. Your game is safe; retrying…",
    busy: "The server is busy. Your game is safe; retrying…",
    undownloaded: "The engine could not be downloaded. Your game is safe; retrying…",
  },
  screenFailed: "This screen could not be loaded. Your games are safe.",
  reload: "Reload",
};

const zh: typeof en = {
  close: "关闭",
  mute: "静音",
  unmute: "取消静音",
  preferences: "偏好设置",
  language: "语言",
  theme: "主题",
  themes: { auto: "自动", light: "浅色", dark: "深色" },
  confirm: "落子前确认",
  confirms: { touch: "触屏时", always: "总是", never: "从不" },
  numbers: "显示手数",
  forbidden: "标出禁手点",
  sound: "音效",
  keyboard: "键盘操作",
  keys: [
    ["Tab", "进入棋盘"],
    ["方向键，或 h8", "棋盘内：移到某一点"],
    ["回车、空格", "棋盘内：落子"],
    ["?", "棋盘内：询问是否禁手"],
    ["← → Home End", "棋盘外：逐手回看"],
    ["Ctrl+Z、Ctrl+Y", "悔棋、恢复"],
  ],
  connection: {
    unreachable: "无法连接服务器。棋局已保留，正在重试…",
    busy: "服务器繁忙。棋局已保留，正在重试…",
    undownloaded: "引擎下载失败。棋局已保留，正在重试…",
  },
  screenFailed: "此页面加载失败。你的棋局不受影响。",
  reload: "重新加载",
};

export const useAppTexts = defineTexts({ en, zh });
