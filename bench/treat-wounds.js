import { forecast, plan } from "../dist/lib/index.js";
import { wardOf } from "../dist/lib/rulesets/treat-wounds/check.js";
import { playScenario } from "../dist/lib/scenario/run.js";
import { cpuTime, many, ms, report } from "./measure.js";
import { inCare, LEVELS, pathfinders, SIZES } from "./pathfinders.js";

const SEEDS = 8;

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
    isContested ? "1000 ms" : "100 ms",
    margin > 0 ? `±${(100 * margin).toFixed(1)}%` : "",
  ];
}

report("Treat Wounds: forecasts for parties of four to six, half hurt", [
  ["parties", "exact", "median", "slowest", "target", "widest margin"],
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
  ["level", "exact", "median", "slowest", "target", "mean minutes", "under standing care"],
  ...LEVELS.map((level) => {
    const runs = SIZES.flatMap((size) => many(SEEDS, (seed) => advised(pathfinders(level, size, seed))));
    const times = runs.map(({ time }) => time).sort((a, b) => a - b);
    return [
      String(level),
      `${runs.filter(({ exact }) => exact).length} of ${runs.length}`,
      ms(times[times.length >> 1]),
      ms(times.at(-1)),
      "1000 ms",
      meanOf(runs.map(({ minutes }) => minutes)).toFixed(0),
      meanOf(runs.map(({ byOrders }) => byOrders)).toFixed(0),
    ];
  }),
]);
