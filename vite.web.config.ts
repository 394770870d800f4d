import { defineConfig } from "vite";

export default defineConfig({
  root: "src/web",
  logLevel: "warn",
  worker: { format: "es" },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    // The first browsers with light-dark().
    target: ["chrome123", "firefox120", "safari17.5"],
    // The security policy allows no data: URLs.
    assetsInlineLimit: 0,
    license: { fileName: "LICENSES.md" },
    rolldownOptions: {
      input: ["src/web/index.html", "src/web/players.html"],
      // The icons say "use client", which means nothing outside a server-rendered app.
      checks: { moduleLevelDirective: false },
    },
  },
});
