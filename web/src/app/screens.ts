import { type ComponentType, lazy } from "react";
import { PlayScreen } from "../play/PlayScreen";
import type { Language } from "./language";
import type { Route } from "./route";

export interface Screen {
  /** The first part of its address: `#/NAME`. */
  name: string;
  title: Record<Language, string>;
  Component: ComponentType<{ route: Route }>;
}

/** In the order of the menu. Only the first, the home screen, is part of the first download. */
export const SCREENS: [Screen, ...Screen[]] = [
  { name: "play", title: { en: "Play", zh: "对弈" }, Component: PlayScreen },
  {
    name: "rules",
    title: { en: "Rules", zh: "规则" },
    Component: lazy(() => import("../rules/RulesScreen")),
  },
];
