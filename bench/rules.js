import { run } from "../dist/lib/index.js";
import { BIN, median, ms, node, report, times } from "./measure.js";
import { skirmishes, wards } from "./workloads.js";

const bare = median(() => node("-e", "0"));
report("Starting the command", [
  ["node -e 0", ms(bare), ""],
  ...["crash-house", "owlbear"].map((name) => {
    const time = median(() => node(BIN, "run", `examples/${name}.yaml`));
    return [`run ${name}.yaml`, ms(time), `${times(time / bare)}`];
  }),
]);

report(
  "100 characters",
  Object.entries(wards).map(([name, ward]) => {
    const [year, decade] = [365, 3650].map(ward).map((scenario) => median(() => run(scenario)));
    return [name, `a year: ${ms(year)}`, `ten years: ${ms(decade)}, ${times(decade / year)}`];
  }),
);

const [few, lots] = [10_000, 100_000].map(skirmishes).map((scenario) => median(() => run(scenario)));
report("Actions", [[`10,000: ${ms(few)}`, `100,000: ${ms(lots)}, ${times(lots / few)}`]]);
