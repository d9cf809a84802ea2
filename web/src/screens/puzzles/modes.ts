import type { IconName } from "../../base/ui/Icon";

/** The ways to solve puzzles, in the menu's order. The colour stands behind a white icon. */
export const MODES = {
  training: { address: "#/puzzles", icon: "puzzle", color: "#8a43c4" },
  daily: { address: "#/puzzles/daily", icon: "flame", color: "#c8551b" },
  run: { address: "#/puzzles/run", icon: "bolt", color: "#b07a08" },
  again: { address: "#/puzzles/again", icon: "rotate", color: "#2269cf" },
  mine: { address: "#/puzzles/mine", icon: "stones", color: "#12805e" },
  set: { address: "#/puzzles/set", icon: "open", color: "#127c96" },
} satisfies Record<string, { address: string; icon: IconName; color: string }>;

export type Mode = keyof typeof MODES;
