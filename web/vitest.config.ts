import { defineConfig } from "vitest/config";
import { catalogues } from "./catalogues.plugin.ts";

export default defineConfig({
  plugins: [catalogues],
  test: {
    include: ["tests/*.test.ts"],
    setupFiles: ["tests/setup.ts"],
    unstubGlobals: true,
    testTimeout: 60_000,
  },
});
