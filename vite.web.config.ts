import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type BuildEnvironmentOptions, defineConfig, type Plugin, type Rolldown } from "vite";
import { UNLOADED } from "./src/server/unloaded.ts";

// The list of bundled licences covers others' code alone. Our own must travel with the app, and so must the typefaces'.
export const licenceFiles: Plugin = {
  name: "licence-files",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "LICENSE.txt", source: readFileSync("LICENSE") });
    for (const font of ["fraunces", "inter"]) {
      const source = readFileSync(`node_modules/@fontsource-variable/${font}/LICENSE`);
      this.emitFile({ type: "asset", fileName: `LICENSE-${font}.txt`, source });
    }
  },
};

export const neverBlank: Plugin = {
  name: "never-blank",
  transformIndexHtml: (page) => page.replace('<div id="app">', (start) => start + UNLOADED),
};

const WORKER = "?worker";

/** `argumentsFor` gives the code for what `new Worker` takes, to start the worker at a path. */
export const workersBy = (
  argumentsFor: (path: string, bundler: Rolldown.PluginContext) => string | Promise<string>,
): Plugin => ({
  name: "workers",
  apply: "build",
  enforce: "pre",
  resolveId: (id, importer = "") =>
    id.endsWith(WORKER) ? `\0${resolve(importer, "..", id.replace(WORKER, ""))}.worker` : null,
  async load(id) {
    const [, path] = /^\0(.*)\.worker$/.exec(id) ?? [];
    if (!path) return null;
    return `const parts = [${await argumentsFor(path, this)}];
      export default class extends Worker { constructor() { super(...parts); } }`;
  },
});

// Vite would bundle a worker apart, with a second copy of the rules. As one more entry, it shares the page's.
export const sharedWorkers = workersBy(
  (id, bundler) => `import.meta.ROLLUP_FILE_URL_${bundler.emitFile({ type: "chunk", id })}, { type: "module" }`,
);

/** Leaves the games out of the first script. It lists them from the library, which is built first. */
export const gamesOnDemand: Plugin = {
  name: "games-on-demand",
  apply: "build",
  enforce: "pre",
  async config() {
    const { GAMES } = await import(pathToFileURL("dist/lib/rulesets/games.js").href);
    return { define: { LISTED_GAMES: JSON.stringify(GAMES, ["id", "aliases", "title", "blurb"]) } };
  },
  resolveId: {
    filter: { id: /^\.\/games\.ts$/ },
    handler: (_, importer = "") =>
      resolve(importer) === resolve("src/rulesets/index.ts") ? resolve("src/rulesets/games-on-demand.ts") : null,
  },
};

export const common = {
  emptyOutDir: true,
  // The first browsers with light-dark(), and the first Firefox that can be told to put IndexedDB's writes on the disk.
  target: ["chrome123", "firefox126", "safari17.5"],
  // The security policy allows no data: URLs.
  assetsInlineLimit: 0,
  // Vite preloads what a script imports by way of the document, which a worker does not have.
  modulePreload: {
    polyfill: false,
    resolveDependencies: (_, imports, { hostType }) => (hostType === "html" ? imports : []),
  },
  license: { fileName: "LICENSES.md" },
  rolldownOptions: {
    // The icons say "use client", which means nothing outside a server-rendered app.
    checks: { moduleLevelDirective: false },
    // Left to itself, the bundler would cut a first load into dozens of small files, which compress badly.
    output: {
      codeSplitting: {
        groups: [
          // What workers use too. no-eval.ts must run before the core.
          { name: "core", test: /src.(core.|web.no-eval)/, priority: 3 },
          { name: "play", test: /src.(model|odds|campaign|rulesets)./, tags: ["$initial"], priority: 2 },
          { name: "page", test: /src.web.(advice|forms|grid|party|screens|ui)./, tags: ["$initial"], priority: 1 },
        ],
      },
    },
  },
} satisfies BuildEnvironmentOptions;

export default defineConfig({
  root: "src/web",
  logLevel: "warn",
  plugins: [licenceFiles, neverBlank, sharedWorkers, gamesOnDemand],
  build: {
    ...common,
    outDir: "../../dist/web",
    rolldownOptions: { ...common.rolldownOptions, input: ["src/web/index.html", "src/web/players.html"] },
  },
});
