import type { Route } from "../../base/route";
import { OwnPuzzle } from "./OwnPuzzle";
import { Training } from "./Training";

export default function PuzzlesScreen({ route }: { route: Route }) {
  return route.query.has("moves") || route.query.has("setup") ? (
    <OwnPuzzle query={route.query} />
  ) : (
    <Training route={route} />
  );
}
