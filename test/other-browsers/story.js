import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { startServer } from "../support/server.js";
import { startSite } from "../support/site.js";
import { firefox, webkit } from "./drivers.js";

/** In the page: what a game master does with it. */
function hands() {
  const until = async (what, look) => {
    for (let tries = 0; tries < 1200; tries++) {
      if (look()) return look();
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    throw new Error(`No ${what} in: ${document.body.textContent}`);
  };
  const find = (selector, name) =>
    until(name, () =>
      [...document.querySelectorAll(selector)].find(
        (one) => !one.disabled && (one.ariaLabel ?? one.textContent).trim().match(`^${name}$`),
      ),
    );
  const tap = async (name) => (await find("button, a", name)).click();
  return {
    tap,
    see: async (text) => void (await until(text, () => document.querySelector("#app").textContent.match(text))),
    link: async () => (await find("dialog a", ".*")).href,
    shared: async () => (await find("dialog input", "The link to the rules")).value,
    misfits() {
      const [area, copy] = ["textarea", ".coloured"].map((selector) => document.querySelector(selector));
      area.style.height = "0";
      return Array.from({ length: 100 }, (_, at) => 300 + at).filter((width) => {
        area.parentElement.style.width = `${width}px`;
        return Math.abs(area.scrollHeight - copy.offsetHeight) > 2;
      });
    },
    async open(name, base64) {
      const files = new DataTransfer();
      files.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
      const input = await until("picker", () => document.querySelector("[type=file]"));
      input.files = files.files;
      input.dispatchEvent(new Event("change", { bubbles: true }));
    },
    /** The download is taken on its way to the disk. */
    async save() {
      const blob = await new Promise((resolve) => {
        URL.createObjectURL = (blob) => resolve(blob) ?? "#/";
        tap("Save a copy");
      });
      return btoa(Array.from(new Uint8Array(await blob.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));
    },
  };
}

const SCENARIO = JSON.stringify({ ruleset: "swords-wizardry", characters: [{ name: "Ox", maxHp: 20 }] });

for (const start of [firefox, webkit]) {
  for (const host of ["server", "site", "one file"]) {
    test(`a short story in ${start.name}, with the ${host}`, async (context) => {
      const home = mkdtempSync(join(tmpdir(), "convalesce-"));
      const server = await (host === "server" ? startServer(home) : startSite(join(home, "site")));
      context.after(server.stop);
      const browser = await start(home);
      context.after(browser.stop);
      context.after(() => rmSync(home, { recursive: true, maxRetries: 5 }));
      const act = (verb, ...words) => browser.run(`(${hands})().${verb}(...${JSON.stringify(words)})`);
      const load = async (address) => {
        await browser.go("about:blank");
        await browser.go(address);
      };

      const first = host === "one file" ? pathToFileURL(join(home, "site/convalesce.html")).href : server.url;
      await load(first);
      if (host === "site") {
        await act("see", "works here offline");
        await server.stop();
        await load(server.url);
      }
      await act("open", "ox.json", btoa(SCENARIO));
      await act("tap", "Damage Ox");
      await act("tap", "5");
      await act("see", "Fit by Day 7");
      // Keeps the page reading as it is left. WebKit freezes it there, and its read must not hold up the next page.
      await browser.run("void setInterval(() => dispatchEvent(new Event('online')), 2)");
      await load(await browser.run("location.href"));
      await act("see", "15 / 20");
      await act("tap", "Undo: .*");
      await act("see", "20 / 20");
      await act("tap", "Redo: .*");
      await act("see", "15 / 20");
      if (host !== "server") {
        const [path, copy] = [join(home, "copy.campaign"), await act("save")];
        writeFileSync(path, copy, "base64");
        assert.match(String(execFileSync(process.execPath, ["dist/bin/convalesce.js", "log", path])), /20 → 15/);
        await browser.run("void location.assign('#/')");
        await act("see", "Your campaigns");
        await act("open", "copy.campaign", copy);
        await act("see", "Copy of ox");
      }
      await act("tap", "Players' view");
      await load(await act("link"));
      await act("see", "Fit by Day 7");

      await load(`${first}#rules/gallery/hit-locations`);
      await act("see", "Lysandra: Fit by");
      // The coloured copy shows in place of the text, so at any width their lines must break alike.
      assert.deepEqual(await act("misfits"), []);
      await act("tap", "Share");
      await load(first + new URL(await act("shared")).hash);
      await act("see", "Lysandra: Fit by");
    });
  }
}
