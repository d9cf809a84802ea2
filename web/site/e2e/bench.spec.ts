import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "../../e2e/player";
import { goren } from "../../playwright.config";
import { test } from "./host";

test("the engine searches the same tree in the browser", async ({ host, page }) => {
  host.files.set("goren.js", readFileSync(join(import.meta.dirname, "../engine/goren.js")));
  const named = (ending: string) => [...host.files.keys()].find((name) => name.endsWith(ending));
  host.files.set("index.html", Buffer.from("<title>Bench</title>"));
  await page.goto("./");
  const runs = await page.evaluate(
    async ([script = "", module = "", network = ""]) => {
      const { Engine, initSync }: typeof import("../engine/goren") = await import(script);
      const bytes = async (name: string) => (await fetch(name)).arrayBuffer();
      initSync({ module: await WebAssembly.compile(await bytes(module)) });
      const engine = new Engine(true);
      engine.learn(new Uint8Array(await bytes(network)));
      // The browser optimises the module while the first runs.
      return [1, 2, 3, 4, 5].map(() => JSON.parse(engine.bench() ?? ""));
    },
    ["./goren.js", named(".wasm"), named(".net")],
  );
  const native = JSON.parse(execFileSync(goren, ["bench", "--json"], { encoding: "utf8" }));
  console.log(`Nodes a second in the browser: ${runs.map((run) => run.nodes_per_second)}`);
  expect(runs.map(({ nodes }) => nodes)).toEqual(Array(5).fill(native.nodes));
});
