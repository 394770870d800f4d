import { forecast } from "../dist/lib/index.js";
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
      patients(({ focusCare }) => focusCare === healer.id) > 1,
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
