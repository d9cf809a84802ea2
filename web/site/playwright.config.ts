import { defineConfig } from "@playwright/test";
import page from "../playwright.config";

/** Each test starts a static host of its own. One prints the bench's speed, so they run alone. */
export default defineConfig({
  ...page,
  workers: 1,
  outputDir: "../test-results",
  webServer: undefined,
});
