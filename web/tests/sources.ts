/** The page's sources, parsed, for the tests that check how it is built. */

import { readdirSync, readFileSync } from "node:fs";
import { posix, resolve } from "node:path";
import { type ESTree, parseSync, Visitor } from "vite";

export interface Source {
  /** From `web/`, with forward slashes. */
  path: string;
  text: string;
  program: ESTree.Program;
}

const WEB = resolve(import.meta.dirname, "..");

export function parseSource(path: string, text: string): Source {
  return { path, text, program: parseSync(path, text).program };
}

/** The scripts under these folders of `web/`, apart from tests and what a build leaves. */
export function readSources(...folders: string[]): Source[] {
  return folders
    .flatMap((folder) =>
      readdirSync(resolve(WEB, folder), { recursive: true, encoding: "utf8" }).map((file) =>
        posix.join(folder, file.replaceAll("\\", "/")),
      ),
    )
    .filter((path) => /\.(tsx?|js)$/.test(path) && !/^site\/(dist|engine|e2e)\//.test(path))
    .map((path) => parseSource(path, readFileSync(resolve(WEB, path), "utf8")));
}

/** The page's own files that a source imports, in any way and for types too, from `web/`. */
export function importsOf({ path, program }: Source): string[] {
  const targets: string[] = [];
  const note = ({ source }: { source: ESTree.Node | null }) => {
    if (source?.type === "Literal") targets.push(String(source.value));
  };
  new Visitor({
    ImportDeclaration: note,
    ImportExpression: note,
    ExportAllDeclaration: note,
    ExportNamedDeclaration: note,
    TSImportType: note,
  }).visit(program);
  return targets
    .filter((target) => /^[./]/.test(target))
    .map((target) => posix.join(target.startsWith("/") ? "." : posix.dirname(path), target));
}
