import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the page live at any sub-path.
  base: "./",
  plugins: [react(), tailwindcss()],
  // An inlined asset is a data: URL, which a strict content security policy refuses.
  build: { assetsInlineLimit: 0 },
});
