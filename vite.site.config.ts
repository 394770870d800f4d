import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { build, defineConfig, type InlineConfig, type Plugin, type Rolldown, transformWithOxc } from "vite";
import { RELOAD_SOURCES } from "./src/server/unloaded.ts";
import { common, gamesOnDemand, licenceFiles, neverBlank, sharedWorkers, workersBy } from "./vite.web.config.ts";

// The app with the browser as its host: a static site, and within it the same app as one file.

const ROOT = "src/browser";
const SITE = resolve("dist/site");

const SQLITE = /@sqlite\.org.sqlite-wasm.*\.mjs$/;

const hashOf = (content: string | Uint8Array): string =>
  `sha256-${createHash("sha256").update(content).digest("base64")}`;

const ALSO_SCRIPTS = ["'wasm-unsafe-eval'", ...RELOAD_SOURCES].join(" ");

/** A static host sets no headers, so the policy is in the page. It allows nothing from another origin. */
const withPolicy = (page: string, policy: string): string =>
  page.replace(
    "<title>",
    () => `<meta http-equiv="Content-Security-Policy" content="${policy}; base-uri 'none'; form-action 'none'" />
    <title>`,
  );

/**
 * SQLite names files of its own, which the bundler would take in, and insists on fetching its own code. It is given
 * that as bytes, and needs no other. Its later builds would not insist, but they warn at install on Node 20.
 */
const bareSqlite: Plugin = {
  name: "bare-sqlite",
  enforce: "pre",
  transform: {
    filter: { id: SQLITE },
    handler: (code) =>
      code
        .replaceAll("import.meta.url", "self.location.href")
        .replace(/Module\['(locateFile|instantiateWasm)'\] =/g, "void"),
  },
};

/** Its package has no licence file, and the minifier drops the notice at the head of its code. */
const sqliteLicence: Plugin = {
  name: "sqlite-licence",
  enforce: "pre",
  transform: {
    filter: { id: SQLITE, code: "LICENSE for the sqlite3" },
    handler(code) {
      const [notice = ""] = /LICENSE for the sqlite3.*?(?=\*\/)/s.exec(code) ?? [];
      const terms = (path: string, part: RegExp): string | undefined => part.exec(readFileSync(path, "utf8"))?.[0];
      const source = [
        notice.replace(/^ ?\*\* ?/gm, "").trim(),
        "Emscripten's code, and the musl library that it compiles in, are used under the MIT licence:",
        "Copyright (c) 2010-2014 Emscripten authors\nCopyright (c) 2005-2020 Rich Felker, et al.",
        terms("LICENSE", /Permission is hereby granted.*SOFTWARE\./s),
        "The package @sqlite.org/sqlite-wasm, which wraps them, is under the Apache License 2.0:",
        terms("node_modules/crc-32/LICENSE", /.*END OF TERMS AND CONDITIONS/s),
      ].join("\n\n");
      this.emitFile({ type: "asset", fileName: "LICENSE-sqlite-wasm.txt", source: `${source}\n` });
    },
  },
};

const contentOf = (file: Rolldown.OutputChunk | Rolldown.OutputAsset): string | Uint8Array =>
  file.type === "chunk" ? file.code : file.source;

/** Builds something as one script, with all that it uses inside it. */
async function inOnePiece(input: string, format: "es" | "iife"): Promise<Rolldown.RolldownOutput["output"]> {
  const config: InlineConfig = {
    configFile: false,
    root: ROOT,
    mode: "one-file",
    logLevel: "warn",
    plugins: [bareSqlite, neverBlank, inlineWorkers],
    build: {
      ...common,
      write: false,
      license: false,
      modulePreload: false,
      cssCodeSplit: false,
      assetsInlineLimit: () => true,
      chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
      rolldownOptions: {
        // Vite's helper for fetching scripts reads import.meta, and here has none to fetch.
        checks: { ...common.rolldownOptions.checks, emptyImportMeta: false },
        input,
        output: { format, codeSplitting: false },
      },
    },
  };
  return ((await build(config)) as Rolldown.RolldownOutput).output;
}

// A page that is opened from disk cannot start a worker that is a module.
const inlineWorkers = workersBy(async (path) => {
  const [{ code }] = await inOnePiece(path, "iife");
  return `URL.createObjectURL(new Blob([${JSON.stringify(code)}], { type: "text/javascript" }))`;
});

async function oneFile(licences: string): Promise<string> {
  const output = await inOnePiece(`${ROOT}/index.html`, "es");
  const [page, code, style] = [".html", ".js", ".css"].map((type) =>
    String(contentOf(output.find(({ fileName }) => fileName.endsWith(type)) as Rolldown.OutputAsset)),
  ) as [string, string, string];
  // Within a page, these would end the script or hide its end.
  const script = code.replace(/<(?=\/script|!--)/gi, "\\x3c");
  const policy = `default-src 'none'; script-src '${hashOf(script)}' ${ALSO_SCRIPTS}; style-src '${hashOf(style)}'; worker-src blob:; img-src data: blob:; font-src data:; connect-src data:`;
  const whole = withPolicy(page, policy)
    .replace(/(?<=rel="icon" href=")[^"]*/, `data:image/svg+xml;base64,${readFileSync("src/web/icon.svg", "base64")}`)
    .replace(/<link rel="stylesheet".*>/, () => `<style>${style}</style>`)
    .replace(/<script .*><\/script>(?=\s*<style>)/, () => `<script type="module">${script}</script>`);
  return `${whole}<!--\n${licences.replaceAll("-->", "->")}\n-->\n`;
}

const PUBLIC = ["manifest.webmanifest", "icon-192.png", "icon-512.png"];
const INSTALLABLE = `<link rel="manifest" href="manifest.webmanifest" />
    <link rel="apple-touch-icon" href="icon-192.png" />
    <meta name="theme-color" content="#1f6157" />`;

const site: Plugin = {
  name: "site",
  async writeBundle(_, bundle) {
    const read = (name: string): Buffer => readFileSync(resolve(SITE, name));
    const write = (name: string, text: string): Promise<void> => this.fs.writeFile(resolve(SITE, name), text);
    const names = Object.keys(bundle).sort();

    const policy = `default-src 'self'; script-src 'self' ${ALSO_SCRIPTS}; img-src 'self' blob:; object-src 'none'`;
    const page = withPolicy(String(read("index.html")), policy).replace("<title>", `${INSTALLABLE}\n    <title>`);
    const cached = [...names.filter((name) => name.startsWith("assets/")), ...PUBLIC];
    const files = Object.fromEntries(cached.map((name) => [name, hashOf(read(name))]));
    const source = `${ROOT}/offline/service-worker.ts`;
    const { code } = await transformWithOxc(readFileSync(source, "utf8"), source);
    const version = hashOf(JSON.stringify([page, files, code]));
    await write("index.html", page);
    await write("service-worker.js", `const BUILD = ${JSON.stringify({ version, page, files })};\n${code}`);

    const licences = names.filter((name) => name.startsWith("LICENSE")).map(read);
    await write("convalesce.html", await oneFile(licences.join("\n")));
  },
};

export default defineConfig({
  root: ROOT,
  base: "./",
  logLevel: "warn",
  plugins: [licenceFiles, sqliteLicence, bareSqlite, neverBlank, sharedWorkers, gamesOnDemand, site],
  build: { ...common, outDir: SITE },
});
