import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "../../e2e/player";
import { goren } from "../../playwright.config";
import { OPPONENTS } from "../../src/base/api/types";
import { test } from "./host";

const PLACES = [
  { opening: "free", positions: ["h8", "h8 i9 j8 i8 i7 g9", "g8 g10 h8 i7 j8"] },
  { opening: "swap2", positions: ["h8", "h8 i9"] },
];

test("each opponent makes the same moves for a seed in the browser", async ({ host, page }) => {
  host.files.set("goren.js", readFileSync(join(import.meta.dirname, "../engine/goren.js")));
  const named = (ending: string) => [...host.files.keys()].find((name) => name.endsWith(ending));
  host.files.set("index.html", Buffer.from("<title>Opponents</title>"));
  await page.goto("./");
  const questions = OPPONENTS.flatMap(({ number }) =>
    PLACES.flatMap(({ opening, positions }) =>
      positions.map((position) => ({
        question: "choose",
        settings: { opening },
        position,
        opponent: number,
        seed: number,
      })),
    ),
  );
  const answers = await page.evaluate(
    async ({ script, module = "", network = "", questions }) => {
      const { Engine, initSync }: typeof import("../engine/goren") = await import(script);
      const bytes = async (name: string) => (await fetch(name)).arrayBuffer();
      initSync({ module: await WebAssembly.compile(await bytes(module)) });
      const engine = new Engine(true);
      engine.learn(new Uint8Array(await bytes(network)));
      return questions.map(
        (it) => JSON.parse(engine.ask(JSON.stringify(it), { hear() {} })).answer,
      );
    },
    { script: "./goren.js", module: named(".wasm"), network: named(".net"), questions },
  );
  const native = questions.map(({ position, settings, opponent, seed }) => {
    const options = `--opening ${settings.opening} --opponent ${opponent} --seed ${seed} --json`;
    const words = ["move", position, ...options.split(" ")];
    return JSON.parse(execFileSync(goren, words, { encoding: "utf8" }));
  });
  expect(answers).toEqual(native);
});
