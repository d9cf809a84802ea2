/** Each layer of the page imports only from those below it, and no screen imports another. */

import { expect, test } from "vitest";
import { importsOf, parseSource, readSources, type Source } from "./sources";

/** From the top down. */
const LAYERS = ["shell", "screens", "features", "board", "base"];

/** `src/main.tsx` and the static site start the page, so they count as its shell. */
function placeOf(path: string): { layer: number; folder: string } {
  const [root, layer = "", folder = ""] = path.split("/");
  if (root === "catalogues") return { layer: LAYERS.indexOf("base"), folder: "base" };
  if (root !== "src" || /^(main(\.tsx)?|app\.css)$/.test(layer))
    return { layer: 0, folder: "shell" };
  const isDivided = layer === "screens" || layer === "features";
  return { layer: LAYERS.indexOf(layer), folder: isDivided ? `${layer}/${folder}` : layer };
}

function wrongImports(sources: Source[]): string[] {
  const imports = sources.flatMap((source) =>
    importsOf(source).map((target) => ({
      name: `${source.path} imports ${target}`,
      from: placeOf(source.path),
      to: placeOf(target),
    })),
  );
  const between = imports.filter(({ from, to }) => from.folder !== to.folder);

  /** Whether a feature imports another, directly or through other features. */
  const reaches = (start: string, goal: string) => {
    const found = new Set([start]);
    for (const folder of found) {
      for (const { from, to } of between) {
        if (from.folder === folder && from.layer === to.layer) found.add(to.folder);
      }
    }
    return found.has(goal);
  };

  const strays = sources.filter(({ path }) => placeOf(path).layer < 0);
  return [
    ...strays.map(({ path }) => `${path} is in no layer`),
    ...between.flatMap(({ name, from, to }) => {
      if (to.layer < from.layer) return `${name}, which is above it`;
      if (to.layer > from.layer) return [];
      if (LAYERS[from.layer] === "screens") return `${name}, which is another screen`;
      return reaches(to.folder, from.folder) ? `${name}, whose folder imports this one` : [];
    }),
  ];
}

test("no import runs upward, between screens, or in a circle of features", () => {
  const sources = readSources("src");
  expect(sources.flatMap(importsOf)).toContain("src/board/Board");
  expect(wrongImports(sources)).toEqual([]);
});

test.each([
  ["src/base/ui/A.tsx", 'import { B } from "../../board/B";', "above it"],
  ["src/board/a.ts", 'import type { B } from "../features/game/b";', "above it"],
  ["src/features/game/a.ts", 'export * from "../../screens/play/b";', "above it"],
  ["src/screens/play/a.ts", 'type B = import("../../shell/b").B;', "above it"],
  ["src/screens/play/a.ts", 'import "../../../site/b";', "above it"],
  ["src/screens/review/a.ts", 'const b = () => import("../analysis/b");', "another screen"],
  ["src/screens/online/game/a.ts", 'export { b } from "../../play/b";', "another screen"],
  ["src/features/fouls/a.ts", 'import "../game/b";', "imports this one"],
  ["src/helpers/a.ts", "", "no layer"],
])("%s may not say %s", (path, text, reason) => {
  const allowed = parseSource("src/features/game/b.ts", 'import "../fouls/c";');
  expect(wrongImports([allowed])).toEqual([]);
  expect(wrongImports([parseSource(path, text), allowed])[0]).toContain(reason);
});
