import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/*.test.ts"],
    setupFiles: ["tests/setup.ts"],
    unstubGlobals: true,
    testTimeout: 60_000,
  },
});
