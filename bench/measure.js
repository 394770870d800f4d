import { spawnSync } from "node:child_process";
import { Bench } from "tinybench";

export const BIN = "dist/bin/convalesce.js";

/** The median time of a call in milliseconds, once it is warm. */
export function median(work, { time = 1000, iterations = 5 } = {}) {
  const bench = new Bench({ time, iterations, warmupTime: time / 2, warmupIterations: 1, throws: true });
  return bench.add("work", work).runSync()[0].result.latency.p50;
}

export function node(...words) {
  const { status, stderr } = spawnSync(process.execPath, words, { maxBuffer: 2 ** 30 });
  if (status !== 0) throw new Error(String(stderr));
}

export const ms = (time) => `${time.toPrecision(time >= 1000 ? 5 : 3)} ms`;
export const times = (ratio) => `${ratio >= 100 ? Math.round(ratio).toLocaleString("en-US") : ratio.toFixed(2)}×`;

export function report(title, rows) {
  console.log(`\n${title}`);
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => String(row[column]).length)));
  for (const row of rows) console.log(`  ${row.map((cell, column) => String(cell).padEnd(widths[column])).join("  ")}`);
}
