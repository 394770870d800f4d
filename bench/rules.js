import { run } from "../dist/lib/index.js";
import { BIN, many, median, ms, node, report, times } from "./measure.js";

const bare = median(() => node("-e", "0"));
report("Starting the command", [
  ["node -e 0", ms(bare), ""],
  ...["crash-house", "owlbear"].map((name) => {
    const time = median(() => node(BIN, "run", `examples/${name}.yaml`));
    return [`run ${name}.yaml`, ms(time), `${times(time / bare)} (target 4×)`];
  }),
]);

// Half of each ward never recovers, and their doctors keep rolling, so that every day has work in it.
const wards = {
  shadowitz: (days) => ({
    ruleset: "shadowitz",
    seed: 1,
    characters: many(100, (at) => ({ name: `P${at}`, wounds: [1 + (at % 10)], medicine: { pool: 3, method: 4 } })),
    actions: [...many(100, (at) => ({ do: "care", healer: "P0", patient: `P${at}` })), { do: "wait", days }],
  }),
  "swords-wizardry": (days) => ({
    ruleset: "swords-wizardry",
    seed: 1,
    characters: many(100, (at) => ({
      name: `P${at}`,
      maxHp: 60,
      hp: 5,
      restDays: 7,
      activity: at % 2 ? "rest" : "light",
    })),
    actions: [{ do: "wait", days }],
  }),
};

report(
  "100 characters",
  Object.entries(wards).map(([name, ward]) => {
    const [year, decade] = [365, 3650].map(ward).map((scenario) => median(() => run(scenario)));
    return [name, `a year: ${ms(year)} (target 100 ms)`, `ten years: ${ms(decade)}, ${times(decade / year)}`];
  }),
);

const skirmish = [
  { do: "damage", patient: "Ox", amount: 3 },
  { do: "drink", patient: "Ox", item: "extra-healing-potion" },
  { do: "wait", hours: 5 },
];
const [few, lots] = [10_000, 100_000]
  .map((size) => ({
    ruleset: "swords-wizardry",
    characters: [{ name: "Ox", maxHp: 50 }],
    actions: many(size, (at) => skirmish[at % 3]),
  }))
  .map((scenario) => median(() => run(scenario)));
report("Actions", [[`10,000: ${ms(few)}`, `100,000: ${ms(lots)}, ${times(lots / few)}`]]);
