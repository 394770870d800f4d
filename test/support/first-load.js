// The measure of a first load, for its test and its benchmark.
import { gzipSync } from "node:zlib";

/** Counts the script that a page asks for. What it fetches in idle time is held back until `carryOn`. */
export async function watchScripts(page) {
  const urls = new Set();
  page.context().on("request", (request) => request.url().endsWith(".js") && urls.add(request.url()));
  await page.addInitScript(() => {
    let isHeld = true;
    addEventListener("counted", () => {
      isHeld = false;
    });
    const whenIdle = requestIdleCallback;
    globalThis.requestIdleCallback = (work) => (isHeld ? addEventListener("counted", work) : whenIdle(work));
  });
  return {
    carryOn: () => page.evaluate(() => dispatchEvent(new Event("counted"))),
    async soFar() {
      const sizes = await Promise.all(
        [...urls].map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length),
      );
      return { kB: Math.round(sizes.reduce((sum, size) => sum + size) / 1000), files: sizes.length };
    },
  };
}
