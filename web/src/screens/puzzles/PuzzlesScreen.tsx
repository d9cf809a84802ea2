import { lazyWithMessages } from "../../base/messages/messages";
import type { Route } from "../../base/route";
import { Again } from "./Again";
import { DailyPuzzle } from "./DailyPuzzle";
import { MineScreen } from "./mine/MineScreen";
import { PuzzleFromGame } from "./PuzzleFromGame";
import { RunScreen } from "./run/RunScreen";
import { ThemePractice } from "./ThemePractice";
import { Training } from "./Training";

const SetScreen = lazyWithMessages("puzzles", () => import("./set/SetScreen"), "records");

export default function PuzzlesScreen({ route }: { route: Route }) {
  const { rest, query } = route;
  if (rest === "daily") return <DailyPuzzle />;
  if (rest === "run") return <RunScreen />;
  if (rest === "again") return <Again />;
  if (rest === "mine") return <MineScreen route={route} />;
  if (rest === "set") return <SetScreen />;
  if (rest === "theme") return <ThemePractice query={query} />;
  if (query.has("moves") || query.has("setup")) return <PuzzleFromGame query={query} />;
  return <Training route={route} />;
}
