import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BIN, longStory, median, ms, node, report, times } from "./measure.js";

const folder = mkdtempSync(join(tmpdir(), "convalesce-"));
const campaigns = [100, 10_000, 100_000].map((entries) => {
  const path = join(folder, `${entries}.campaign`);
  node(BIN, "new", path, "--from", longStory(folder, entries));
  const { size } = statSync(path);
  const note = () => node(BIN, "do", path, "note", "text=timed");
  note(); // The day's backup is made here, outside the timing.
  const show = median(() => node(BIN, "show", path), { time: 2000 });
  return {
    entries,
    size,
    show,
    json: median(() => node(BIN, "show", path, "--json")),
    do: median(note, { time: 2000 }),
  };
});
rmSync(folder, { recursive: true });

const cost = (campaign, key) => `${ms(campaign[key])}, ${times(campaign[key] / campaigns[0][key])}`;
report("A campaign of 12 characters as it grows", [
  ["entries", "do", "show", "show --json", "bytes an entry"],
  ...campaigns.map((one) => [
    one.entries,
    cost(one, "do"),
    cost(one, "show"),
    cost(one, "json"),
    Math.round(one.size / one.entries),
  ]),
]);
