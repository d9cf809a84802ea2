/**
 * The opponents' faces, on a grid from -32 to 32 with the nose at x = 0. Every shape is drawn
 * twice, once mirrored, so only the right ear, cheek and whisker are given. `Face` adds the eyes.
 */

import type { OpponentId } from "../game/computer";

/** A filled path, or with a width a stroked one. */
export type Shape = [color: string, path: string, width?: number];

interface Drawing {
  background: string;
  /** The centre of the right eye. */
  eye: [x: number, y: number];
  /** From back to front. */
  shapes: Shape[];
}

export const INK = "#33261f";
const CREAM = "#fff6e8";
const PINK = "#f6a3a8";

function oval(color: string, x: number, y: number, rx: number, ry = rx): Shape {
  return [color, `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`];
}

const shoulders = (color: string) => oval(color, 0, 35, 19, 16);
const head = (color: string) => oval(color, 0, 4, 21, 19);
const blush = (x: number, y: number) => oval("#ff707055", x, y, 3.6, 2.4);
const whiskers = (color: string): Shape => [color, "M14 9l12-2M14 12l11 2", 0.8];

/** A nose at height `y`, with a smile below it. */
function nose(color: string, y: number, size = 3): Shape[] {
  return [
    [INK, `M0 ${y}v4q2 3.4 5 .6`, 1.2],
    [color, `M${-size} ${y - 1}q${size} -1.4 ${2 * size} 0L0 ${y + size / 2}z`],
    [color, `M0 ${y - 1.4}l${size - 0.6} .4L0 ${y + size / 2}`, 1.8],
  ];
}

/** Circles around the head, from its top to `count` steps down the side. */
function ruff(color: string, radius: number, size: number, count: number): Shape[] {
  return Array.from({ length: count }, (_, step) => {
    const angle = (step * Math.PI) / 6;
    return oval(color, radius * Math.sin(angle), 2 - radius * Math.cos(angle), size);
  });
}

export const DRAWINGS: Record<OpponentId, Drawing> = {
  chick: {
    background: "#bfe5f5",
    eye: [8.5, 0],
    shapes: [
      ["#f7bf2a", "M0-14v-10M0-15q2-6 7-7", 3.6],
      oval("#ffd94a", 0, 6, 22),
      blush(14, 6),
      ["#f08426", "M0 3l4.5 3L0 10z", 2],
      oval("#f08426", 0, 6, 2.5),
      ["#f7ecd9", "M-1 21l7-5 6 5 6-6 6 3q0 14-25 18z"],
    ],
  },
  mouse: {
    background: "#ffe6a3",
    eye: [7.5, 4],
    shapes: [
      shoulders("#98949f"),
      oval("#aeaab5", 15, -11, 12),
      oval("#f9c3c5", 15.5, -11, 8),
      ["#bdb9c4", "M0-11c14 0 19 11 19 19S8 24 0 24-19 16-19 8-14-11 0-11"],
      blush(12.5, 11),
      ["#fff", "M-2 16h4v4.5h-4z"],
      ...nose("#e9788a", 11, 2.4),
      ["#6f6b78", "M15 13l11-2M14 15l10 3", 0.8],
    ],
  },
  rabbit: {
    background: "#a9dca0",
    eye: [8, 7],
    shapes: [
      shoulders("#ebe2dc"),
      ["#fff", "M2-3C-1-20 5-30 11-29s9 14 2 28z"],
      ["#f9bcc4", "M6-7C4-17 7-25 10.5-24.5S15-15 10-6z"],
      oval("#fff", 0, 10, 19, 16.5),
      blush(13, 13),
      ["#b9aca4", "M0 18v4h2.4v-3.5", 0.8],
      ...nose("#ee8496", 12.5, 2.2),
    ],
  },
  frog: {
    background: "#ffd3d8",
    eye: [12, -10],
    shapes: [
      shoulders("#54a646"),
      oval("#dff2b4", 0, 36, 11, 13),
      oval("#6fc253", 12, -10, 9.5),
      oval("#6fc253", 0, 7, 25, 17),
      oval("#fff", 12, -10, 6.3),
      oval("#ffb3a0", 18, 6, 3.6, 2.4),
      oval("#357a33", 2.6, 1, 0.9),
      [INK, "M0 14q8 0 12-6", 1.5],
    ],
  },
  sheep: {
    background: "#b9b4ee",
    eye: [6.5, 4],
    shapes: [
      shoulders("#ece6de"),
      ...ruff("#fff", 17, 8, 7),
      ["#d9ab84", "M12-4q12-4 17 5-9 6-17 0z"],
      [PINK, "M17-1q5-2 8 1.5-4 2-8 0z"],
      oval("#f0cda9", 0, 6, 14.5, 16.5),
      oval("#fff", 0, -10, 6.5),
      oval("#fff", 9, -10, 6),
      blush(9.5, 11),
      ...nose("#b8695e", 11.5, 2.2),
    ],
  },
  dog: {
    background: "#a7d3f7",
    eye: [8.5, 0],
    shapes: [
      shoulders("#d1975a"),
      ["#e2493f", "M0 26q8 0 13-4", 4],
      oval("#e5b074", 0, 3, 19.5, 20),
      [CREAM, "M-3-17h6L4 6h-8z"],
      oval(CREAM, 0, 12, 11.5, 9.5),
      ["#7d4c2b", "M11-16c11-3 18 10 17 21-1 9-10 9-11 0-1-7-1-14-6-21"],
      oval("#f2707f", 0, 17, 3, 4),
      ...nose(INK, 8.5, 3.8),
    ],
  },
  panda: {
    background: "#b8e0a8",
    eye: [9, 2],
    shapes: [
      shoulders("#38343a"),
      oval("#38343a", 15.5, -13, 7.5),
      oval("#fff", 0, 4, 22.5, 19.5),
      ["#38343a", "M5-3c5-4 12 2 11 9-1 5-7 5-10 1-2-3-3-8-1-10"],
      oval("#fff", 9, 2, 3.6, 3.9),
      blush(16, 13),
      ...nose(INK, 11),
    ],
  },
  cat: {
    background: "#ffc9b0",
    eye: [9, 3],
    shapes: [
      shoulders("#575c70"),
      ["#676d84", "M4-13l15-11q4 11 1 23z"],
      [PINK, "M10-13l7.5-6q2 6 1 12z"],
      oval("#676d84", 0, 5, 22, 18.5),
      ["#464a5c", "M0-12v6M5-11.5l-.6 4", 2],
      ["#fff", "M0 1q3 8 11 11 1 11-11 11.5Q-12 23-11 12-3 9 0 1"],
      oval("#dcec7c", 9, 3, 4.6),
      ...nose("#ee8496", 10.5, 2.2),
      whiskers("#fff"),
    ],
  },
  monkey: {
    background: "#ffe28a",
    eye: [7, 0],
    shapes: [
      shoulders("#7a4a2c"),
      oval("#8f5a35", 21, 3, 7.5),
      oval("#f4c69c", 22, 3, 4.4),
      ["#8f5a35", "M0-16q0-5 4-6", 3],
      oval("#8f5a35", 0, 3, 20),
      oval("#fbd9b5", 6.5, -1, 8.5, 9),
      oval("#fbd9b5", 0, 11, 14, 10),
      oval("#8f5a35", 1.8, 7, 0.9),
      ["#8c2f2a", "M-7 11.5h14a7 6.5 0 0 1-14 0"],
      oval(PINK, 0, 16.3, 3.4, 1.6),
    ],
  },
  elephant: {
    background: "#ffdcae",
    eye: [8, -1],
    shapes: [
      shoulders("#7c93b3"),
      ["#8aa2c2", "M8-12c10-11 23-5 22 9-1 15-9 22-17 15z"],
      ["#eebcc6", "M14-8c6-7 13-4 12 5-1 10-5 15-11 11z"],
      oval("#a3b9d6", 0, 0, 17, 18),
      ["#fff", "M6 12q1 8 8 8-4-3-3-10z"],
      ["#7c93b3", "M0 11v13", 10],
      ["#a3b9d6", "M0 6v18", 8.6],
      ["#7c93b3", "M0 12h2.2M0 16h2.2M0 20h2.2", 0.9],
      blush(11.5, 6),
    ],
  },
  fox: {
    background: "#bde6d6",
    eye: [9, 3],
    shapes: [
      shoulders("#dc6524"),
      oval(CREAM, 0, 30, 8, 12),
      ["#e56d28", "M3-12l16-14q5 12 1 25z"],
      ["#5b3426", "M10-12l7.5-8q2.5 7 1 14z"],
      [CREAM, "M-20 2h40l6 7Q16 21 0 23-16 21-26 9z"],
      ["#f5843a", "M0-15q19 0 24 21Q8 3 3 13h-6Q-8 3-24 6-19-15 0-15"],
      ...nose(INK, 13, 2.6),
    ],
  },
  bear: {
    background: "#cfe3a2",
    eye: [9, 0],
    shapes: [
      oval("#74492d", 0, 35, 25, 18),
      oval("#8b5a38", 15.5, -14, 7.5),
      oval("#d7a878", 16, -14.5, 4),
      oval("#98653f", 0, 4, 22.5, 20),
      ["#62391f", "M6.5-6.5q3-1.5 6 0", 1.6],
      oval("#ebc79c", 0, 11.5, 10.5, 8.5),
      ...nose(INK, 9, 4),
    ],
  },
  wolf: {
    background: "#414f82",
    eye: [8.5, 1],
    shapes: [
      shoulders("#8490a5"),
      ["#96a2b6", "M3-13l13-14q6 11 4 24z"],
      ["#e6ebf3", "M9-13l6.5-8q3 7 2 14z"],
      ["#a5b0c2", "M-1-16q17 0 21 14l6 8-4 1 3 6-6 1Q10 24-1 24z"],
      ["#f3f6fa", "M-1 4h4q1-9 7-8 7 2 9 13Q14 23-1 24z"],
      ["#7b879d", "M-5-16h10L2 9h-4z"],
      oval("#ffcf52", 8.5, 1, 3.9),
      ["#5c677d", "M5-3.8l7.5-1.4", 1.6],
      ...nose(INK, 11.5, 3.6),
    ],
  },
  owl: {
    background: "#6b569c",
    eye: [9.5, 0],
    shapes: [
      oval("#a97748", 0, 28, 22, 20),
      oval("#f1dab2", 0, 32, 13, 14),
      ["#a97748", "M1 25q2.5 3 5 0M0 30q1.5 0 2.5-2", 1],
      ["#96653b", "M4-15l18-8q2 9-2 17z"],
      oval("#b98654", 0, 1, 23, 18.5),
      oval(CREAM, 9.5, 0, 10.5),
      oval("#ffc53d", 9.5, 0, 5.6),
      ["#6d4526", "M0-6q5-8 17-6", 2.2],
      ["#ee8a2a", "M0 4q4 1 3.5 4L0 14l-3.5-6Q-4 5 0 4"],
    ],
  },
  lion: {
    background: "#9fd8dc",
    eye: [7.5, 0],
    shapes: [
      shoulders("#e3a63e"),
      ...ruff("#b5551f", 19.5, 8.5, 7),
      oval("#f7c257", 13, -12, 5.2),
      oval("#d98b36", 13.2, -12.2, 2.7),
      oval("#f7c257", 0, 3, 17.5),
      ["#b5551f", "M-7-17h14L0-9z"],
      oval(CREAM, 0, 15.5, 4.5, 3.8),
      oval(CREAM, 4.2, 11, 6, 5),
      ...nose("#743a22", 7.5, 3.4),
    ],
  },
  tiger: {
    background: "#27695a",
    eye: [9, 1],
    shapes: [
      oval("#e57c1e", 0, 35, 23, 17),
      oval(CREAM, 0, 33, 9, 13),
      oval("#e57c1e", 16, -14, 7),
      oval(CREAM, 16.4, -14.4, 3.6),
      head("#fa952c"),
      [CREAM, "M-1 8h9q8 2 15-2l1 6-3 1 1 4-4 0Q11 24-1 24z"],
      oval(CREAM, 9, 0.5, 4.8, 5),
      [INK, "M0-13v8M0-13h5M0-9h3.6M0-5h3", 1.6],
      [INK, "M19-5l-5 2.5 6.5 1zM21 2l-6 2.5 6 1.5zM20 25l-8 3 10 1z"],
      ...nose("#d9605f", 10, 3.2),
    ],
  },
};
