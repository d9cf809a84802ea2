import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { defaultClientConditions, mergeConfig, type Plugin } from "vite";
import page from "../vite.config.ts";

const here = (file: string) => resolve(import.meta.dirname, file);
const hash = (bytes: string | Buffer) => createHash("sha256").update(bytes).digest("base64");

/** Makes the page an app: its own entry, and the files for the service worker to keep. */
const app: Plugin = {
  name: "goren-app",
  transformIndexHtml: {
    order: "pre",
    handler: (html) => html.replace("./src/main.tsx", "./site/main.tsx"),
  },
  writeBundle({ dir = "" }) {
    const hashes: Record<string, string> = {};
    for (const entry of readdirSync(dir, { recursive: true, withFileTypes: true })) {
      const path = join(entry.parentPath, entry.name);
      const file = relative(dir, path).replaceAll(sep, "/");
      if (!entry.isFile() || file === "offline.js") continue;
      // Some hosts redirect index.html to its folder.
      hashes[file === "index.html" ? "./" : file] = `sha256-${hash(readFileSync(path))}`;
    }
    const site = JSON.stringify({ version: hash(JSON.stringify(hashes)), hashes });
    const worker = join(dir, "offline.js");
    writeFileSync(worker, `const SITE = ${site};\n${readFileSync(worker, "utf8")}`);
  },
};

export default mergeConfig(page, {
  root: here(".."),
  plugins: [app],
  define: { "import.meta.env.VITE_ONLINE": '"off"' },
  // See "imports" in package.json.
  resolve: { conditions: ["site", ...defaultClientConditions] },
  build: {
    outDir: here("dist"),
    rolldownOptions: {
      input: { index: here("../index.html"), offline: here("workers/offline.ts") },
      output: {
        entryFileNames: ({ name }: { name: string }) =>
          name === "offline" ? "offline.js" : "assets/[name]-[hash].js",
      },
    },
  },
});
