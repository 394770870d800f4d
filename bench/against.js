// Sets this build against an earlier one, turn by turn in one run, so that the machine's mood cancels out.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { libraryIn } from "./apart.js";
import { BIN, cpuTime, longStory, ms, node, report, times, wallTime } from "./measure.js";
import { LARGE_PARTIES, skirmishes, wards } from "./workloads.js";

if (!process.env.EARLIER) throw new Error("Set EARLIER to another checkout that has been built.");
const folder = mkdtempSync(join(tmpdir(), "convalesce-"));
const builds = await Promise.all(
  [resolve(process.env.EARLIER), "."].map(async (root, at) => {
    const [bin, campaign] = [resolve(root, BIN), join(folder, `${at}.campaign`)];
    node(bin, "new", campaign, "--from", longStory(folder, 10_000));
    return { ...(await libraryIn(root)), bin, campaign };
  }),
);

const tasks = [
  ...Object.entries(wards).map(([name, ward]) => [`a year in ${name}`, (one) => one.run(ward(365))]),
  ["10,000 actions", (one) => one.run(skirmishes(10_000))],
  ["run owlbear.yaml", ({ bin }) => node(bin, "run", "examples/owlbear.yaml"), wallTime],
  ["show, at 10,000 entries", ({ bin, campaign }) => node(bin, "show", campaign), wallTime],
  ["do, at 10,000 entries", ({ bin, campaign }) => node(bin, "do", campaign, "note", "text=timed"), wallTime],
  ...Object.entries(LARGE_PARTIES).flatMap(([name, party]) =>
    ["forecast", "plan", "compare"].map((call) => [
      `${call} ${name}`,
      (one) => one[call](party, call === "plan" ? { using: "spells" } : {}),
    ]),
  ),
].filter(([name]) => name.match(process.env.ONLY ?? ""));

const rows = tasks.map(([name, work, clock = cpuTime]) => {
  const taken = builds.map(() => []);
  for (const end = performance.now() + 3000; performance.now() < end; )
    for (const [at, build] of builds.entries()) taken[at].push(clock(() => work(build)));
  const [before, now] = taken.map((all) => all.sort((a, b) => a - b)[all.length >> 2]);
  return [name, ms(before), ms(now), times(now / before)];
});
rmSync(folder, { recursive: true });
report("Against an earlier build (the lower quartile of each)", [["", "earlier", "now", "ratio"], ...rows]);
