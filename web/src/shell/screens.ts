import type { ComponentType } from "react";
import { lazyWithMessages } from "../base/messages/messages";
import type { Route } from "../base/route";
import { PlayScreen } from "../screens/play/PlayScreen";

export interface Screen {
  /** The first part of its address: `#/NAME`. */
  name: "play" | "online" | "puzzles" | "analysis" | "review" | "rules";
  Component: ComponentType<{ route: Route }>;
  /** Left out of the menu: other screens lead to it. */
  unlisted?: boolean;
}

/** Online play needs a server. A build for a static host leaves it out with `VITE_ONLINE=off`. */
export const HAS_ONLINE = import.meta.env.VITE_ONLINE !== "off";

const ONLINE: Screen[] = !HAS_ONLINE
  ? []
  : [
      {
        name: "online",
        Component: lazyWithMessages("online", () => import("../screens/online/OnlineScreen")),
      },
    ];

/** In the order of the menu. Only the first, the home screen, is part of the first download. */
export const SCREENS: [Screen, ...Screen[]] = [
  { name: "play", Component: PlayScreen },
  ...ONLINE,
  {
    name: "puzzles",
    Component: lazyWithMessages("puzzles", () => import("../screens/puzzles/PuzzlesScreen")),
  },
  {
    name: "analysis",
    Component: lazyWithMessages("analysis", () => import("../screens/analysis/AnalysisScreen")),
  },
  {
    name: "review",
    Component: lazyWithMessages("review", () => import("../screens/review/ReviewScreen")),
    unlisted: true,
  },
  {
    name: "rules",
    Component: lazyWithMessages("rules", () => import("../screens/rules/RulesScreen")),
  },
];
