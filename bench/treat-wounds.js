import { forecast, plan } from "../dist/lib/index.js";
import { bestCareFor } from "../dist/lib/odds/best-care.js";
import { wardOf } from "../dist/lib/rulesets/treat-wounds/check.js";
import { playScenario } from "../dist/lib/scenario/run.js";
import { cpuTime, many, ms, report } from "./measure.js";
import { inCare, LEVELS, pathfinders, SIZES } from "./pathfinders.js";

const SEEDS = 4;

/** Whether some healer has more patients than they can take at once. */
function isContested(scenario) {
  const { characters, settings } = playScenario(scenario).world;
  const patients = (isTheirs) => characters.filter(isTheirs).length;
  return characters.some(
    (healer) =>
      patients(({ care }) => care?.healer === healer.id) > wardOf(healer, settings) ||
      patients(({ focusCare }) => focusCare.includes(healer.id)) > 1,
  );
}

/** The middle of three runs, by the processor's time. */
function timed(scenario) {
  let odds;
  const [, time] = many(3, () => cpuTime(() => (odds = forecast(scenario)))).sort((a, b) => a - b);
  return { time, exact: odds.exact, margin: odds.margin ?? 0, isContested: isContested(scenario) };
}

function row(level, runs, isContested) {
  const alike = runs.filter((run) => run.isContested === isContested);
  const times = alike.map(({ time }) => time).sort((a, b) => a - b);
  const margin = Math.max(...alike.map((run) => run.margin));
  return [
    `level ${level}, ${isContested ? "patients compete" : "room for all"}`,
    `${alike.filter(({ exact }) => exact).length} of ${alike.length}`,
    ms(times[times.length >> 1]),
    ms(times.at(-1)),
    margin > 0 ? `±${(100 * margin).toFixed(1)}%` : "",
  ];
}

report("Treat Wounds: forecasts for parties of four to six, half hurt", [
  ["parties", "exact", "median", "slowest", "widest margin"],
  ...LEVELS.flatMap((level) => {
    const runs = SIZES.flatMap((size) => many(SEEDS, (seed) => timed(inCare(pathfinders(level, size, seed)))));
    return [row(level, runs, false), row(level, runs, true)];
  }),
]);

function advised(scenario) {
  let found;
  const time = cpuTime(() => (found = plan(scenario)));
  const [, ...inOrders] = forecast(inCare(scenario)).party.fitBy.toReversed();
  const byOrders = 10 * inOrders.reduce((sum, chance) => sum + 1 - chance, 0);
  return {
    time,
    exact: found.exact,
    minutes: found.expectedMinutes,
    byOrders,
  };
}

const meanOf = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

advised(pathfinders(7, 4, SEEDS));
report("Treat Wounds: advice for the same parties, with no orders", [
  ["level", "exact", "median", "slowest", "mean minutes", "under standing care"],
  ...LEVELS.map((level) => {
    const runs = SIZES.flatMap((size) => many(SEEDS, (seed) => advised(pathfinders(level, size, seed))));
    const times = runs.map(({ time }) => time).sort((a, b) => a - b);
    return [
      String(level),
      `${runs.filter(({ exact }) => exact).length} of ${runs.length}`,
      ms(times[times.length >> 1]),
      ms(times.at(-1)),
      meanOf(runs.map(({ minutes }) => minutes)).toFixed(0),
      meanOf(runs.map(({ byOrders }) => byOrders)).toFixed(0),
    ];
  }),
]);

/** The same party with potions, a kineticist and a witch. */
function withMagic({ characters: [cleric, second, third, ...rest], ...scenario }) {
  const feats = ["oceans-balm", "torrent-in-the-blood", ...(third.feats ?? [])];
  const characters = [cleric, { ...second, focus: 1, focusHealing: "life-boost" }, { ...third, feats }, ...rest];
  return { ...scenario, characters, stock: { "lesser-healing-potion": 3 } };
}

function healingUp(scenario, wishes) {
  const { ruleset, world } = playScenario(scenario);
  return bestCareFor(ruleset, world, wishes);
}

const EXTRAS = { enough: 90, extras: ["spells", "battle-medicine", "potions"] };
const everyParty = LEVELS.flatMap((level) =>
  SIZES.flatMap((size) => many(2, (seed) => pathfinders(level, size, seed))),
);
report("Treat Wounds: Heal up's odds, and parties with more magic", [
  ["", "median", "slowest"],
  ...Object.entries({
    "Heal up": (party) => healingUp(party),
    "Heal up, to 90%, with all that can be used up": (party) => healingUp(party, EXTRAS),
    "Heal up, with a kineticist and a witch": (party) => healingUp(withMagic(party)),
    "advice, with a kineticist and a witch": (party) => plan(withMagic(party)),
  }).map(([name, work]) => {
    const times = everyParty.map((party) => cpuTime(() => work(party))).sort((a, b) => a - b);
    return [name, ms(times[times.length >> 1]), ms(times.at(-1))];
  }),
]);
