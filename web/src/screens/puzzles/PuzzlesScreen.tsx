import type { Route } from "../../base/route";
import { PuzzleFromGame } from "./PuzzleFromGame";
import { Training } from "./Training";

export default function PuzzlesScreen({ route }: { route: Route }) {
  return route.query.has("moves") || route.query.has("setup") ? (
    <PuzzleFromGame query={route.query} />
  ) : (
    <Training route={route} />
  );
}
