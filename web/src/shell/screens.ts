import { type ComponentType, lazy } from "react";
import type { Language } from "../base/messages/language";
import type { Route } from "../base/route";
import { PlayScreen } from "../screens/play/PlayScreen";

export interface Screen {
  /** The first part of its address: `#/NAME`. */
  name: string;
  title: Record<Language, string>;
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
        title: { en: "Online", zh: "联机" },
        Component: lazy(() => import("../screens/online/OnlineScreen")),
      },
    ];

/** In the order of the menu. Only the first, the home screen, is part of the first download. */
export const SCREENS: [Screen, ...Screen[]] = [
  { name: "play", title: { en: "Play", zh: "对弈" }, Component: PlayScreen },
  ...ONLINE,
  {
    name: "puzzles",
    title: { en: "Puzzles", zh: "习题" },
    Component: lazy(() => import("../screens/puzzles/PuzzlesScreen")),
  },
  {
    name: "analysis",
    title: { en: "Analysis", zh: "分析" },
    Component: lazy(() => import("../screens/analysis/AnalysisScreen")),
  },
  {
    name: "review",
    title: { en: "Review", zh: "复盘" },
    Component: lazy(() => import("../screens/review/ReviewScreen")),
    unlisted: true,
  },
  {
    name: "rules",
    title: { en: "Rules", zh: "规则" },
    Component: lazy(() => import("../screens/rules/RulesScreen")),
  },
];
