import { readFileSync } from "node:fs";
import { resolve } from "node:path";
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

// Vite would bundle a worker apart, with a second copy of the rules. As one more entry, it shares the page's.
const WORKER = "?worker&url";
const sharedWorkers: Plugin = {
  name: "shared-workers",
  apply: "build",
  enforce: "pre",
  resolveId: (id, importer = "") =>
    id.endsWith(WORKER) ? `\0${resolve(importer, "..", id.replace(WORKER, ""))}.url` : null,
  load(id) {
    const [, path] = /^\0(.*)\.url$/.exec(id) ?? [];
    return path && `export default import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "chunk", id: path })};`;
  },
};

export default defineConfig({
  root: "src/web",
  logLevel: "warn",
  plugins: [fontLicences, sharedWorkers],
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
