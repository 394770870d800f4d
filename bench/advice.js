import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { plan, ways } from "../dist/lib/index.js";
import { cpuTime, many, ms, report } from "./measure.js";

const { party } = await import(pathToFileURL(resolve("../shared/parties.mjs")));

// Those parties have nothing to buy, so every fifth is also asked about in a town, with a purse.
const TOWNS = {
  shadowitz: ({ places }) => ({
    purse: 2000,
    places: [{ ...places[0], prices: { care: 200 }, medicine: { pool: 6, method: 4 } }],
  }),
  "swords-wizardry": () => ({
    purse: 500,
    places: [{ name: "Town", prices: { lodging: 1, care: 5, "cure-light-wounds": 100 } }],
  }),
};

const partiesOf = (ruleset) => many(60, (at) => party(ruleset, 4 + Math.floor(at / 12), at % 12));
const inTown = (all) => all.filter((_, at) => at % 5 === 0).map((one) => ({ ...one, ...TOWNS[one.ruleset](one) }));
const parties = Object.keys(TOWNS).flatMap(partiesOf);

const rows = [
  ["plan", parties, plan, 1000],
  ["ways", parties, ways, 3000],
  ["ways, in a town", inTown(parties), ways, 3000],
].map(([name, all, ask, target]) => {
  const answers = [];
  const taken = all.map((one) => cpuTime(() => answers.push(ask(one)))).sort((a, b) => a - b);
  const gaps = answers.map(({ bounds = [0, 0] }) => bounds[1] - bounds[0]).sort((a, b) => a - b);
  const ninth = Math.ceil(0.9 * all.length) - 1;
  return [
    name,
    `${answers.filter(({ exact }) => exact).length} of ${all.length}`,
    ms(taken[all.length >> 1]),
    ms(taken[ninth]),
    `${taken.filter((time) => time <= target).length} within ${target} ms`,
    ask === plan ? `${gaps[ninth].toFixed(2)} days` : "",
  ];
});
report("Advice for ordinary parties, in processor time", [
  ["", "exact", "median", "9 in 10", "target", "bounds, 9 in 10"],
  ...rows,
]);
console.log(`  Most memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB (target 512)`);
