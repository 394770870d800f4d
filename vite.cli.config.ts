import { chmodSync } from "node:fs";
import { defineConfig } from "vite";

// The command is bundled because Node takes longer to load its hundreds of modules than to play a scenario.
export default defineConfig({
  logLevel: "warn",
  // npm marks the command as executable when it links it, and a rebuild would lose the mark.
  plugins: [{ name: "executable", closeBundle: () => chmodSync("dist/bin/convalesce.js", 0o755) }],
  ssr: {
    noExternal: [
      "zod",
      "js-yaml",
      "jsep",
      "commander",
      "pure-rand",
      "fastest-levenshtein",
      "@exodus/bytes",
      "papaparse",
    ],
  },
  build: {
    ssr: true,
    outDir: "dist/bin",
    target: "node20",
    license: { fileName: "LICENSES.md" },
    rolldownOptions: { input: { convalesce: "src/cli/main.ts" }, output: { chunkFileNames: "[name]-[hash].js" } },
  },
});
