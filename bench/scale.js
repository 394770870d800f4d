import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import * as library from "../dist/lib/index.js";
import { ms, report } from "./measure.js";
import { LARGE_PARTIES } from "./workloads.js";

const CALLS = { forecast: library.forecast, plan: library.plan, compare: library.compare };

// Each question gets a cold process of its own, so that its time and its peak memory are its own.
const [flag, party, call] = process.argv.slice(2);
if (flag === "--one") {
  const { exact, margin } = CALLS[call](LARGE_PARTIES[party]);
  const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
  console.log(JSON.stringify([exact ? "exact" : `±${margin.toFixed(3)}`, ms(performance.now()), `${megabytes} MB`]));
} else {
  const ask = (...words) =>
    JSON.parse(spawnSync(process.execPath, [fileURLToPath(import.meta.url), "--one", ...words]).stdout);
  const rows = Object.keys(LARGE_PARTIES).flatMap((name) =>
    Object.keys(CALLS).map((one) => [name, one, ...ask(name, one)]),
  );
  report("Large parties", rows);
}
