import { defineConfig } from "@playwright/test";
import page from "../playwright.config";

/** Each test starts a static host of its own. */
export default defineConfig({ ...page, outputDir: "../test-results", webServer: undefined });
