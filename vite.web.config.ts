import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

// The list of bundled licences covers code alone, and the typefaces' licence must travel with them too.
const fontLicences: Plugin = {
  name: "font-licences",
  generateBundle() {
    for (const font of ["fraunces", "inter"]) {
      const source = readFileSync(`node_modules/@fontsource-variable/${font}/LICENSE`);
      this.emitFile({ type: "asset", fileName: `LICENSE-${font}.txt`, source });
    }
  },
};

export default defineConfig({
  root: "src/web",
  logLevel: "warn",
  plugins: [fontLicences],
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
