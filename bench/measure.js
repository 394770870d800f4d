import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Bench } from "tinybench";

export const BIN = "dist/bin/convalesce.js";

/** The median time of a call in milliseconds, once it is warm. */
export function median(work, { time = 1000, iterations = 5 } = {}) {
  const bench = new Bench({ time, iterations, warmupTime: time / 2, warmupIterations: 1, throws: true });
  return bench.add("work", work).runSync()[0].result.latency.p50;
}

const timed = (now) => (work) => {
  const started = now();
  work();
  return now() - started;
};

export const wallTime = timed(() => performance.now());
export const cpuTime = timed(() => Object.values(process.cpuUsage()).reduce((sum, part) => sum + part) / 1000);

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

export const many = (size, make) => Array.from({ length: size }, (_, at) => make(at));

/** Saves a scenario in which 12 heroes are hurt and healed over and over, and gives its path. */
export function longStory(folder, entries) {
  const characters = many(12, (at) => ({ name: `Hero ${at + 1}`, level: 9, maxHp: 60 }));
  const actions = many(entries, (at) => {
    const patient = characters[Math.floor(at / 3) % 12].name;
    const turn = [
      { do: "damage", patient, amount: 5 },
      { do: "drink", patient, item: "extra-healing-potion" },
      { do: "wait", hours: 8 },
    ];
    return turn[at % 3];
  });
  const path = join(folder, `${entries}.json`);
  writeFileSync(path, JSON.stringify({ ruleset: "swords-wizardry", seed: 1, characters, actions }));
  return path;
}
