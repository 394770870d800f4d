import { apart } from "./apart.js";
import { EARLIER, earlierBuild } from "./earlier.js";
import { timeFirstAdvice } from "./first-advice.js";
import { many, ms, report, times } from "./measure.js";
import { parties } from "./parties.js";
import { questions } from "./workloads.js";

const SPELLS = { using: "spells" };
const LARGE_BUDGET = 6e7;
const MOST_IN_THE_PAGE = 24;
const DUST = 1e-9;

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

const quantile = (share, figures) => figures.toSorted((a, b) => a - b)[Math.ceil(share * figures.length) - 1];
const timesOf = (answers) => answers.map(({ time }) => time);
const total = (answers) => timesOf(answers).reduce((sum, time) => sum + time);
const widthOf = ({ bounds = [0, 0] }) => bounds[1] - bounds[0];
const days = (figure) => (figure === undefined ? "none" : `${figure.toFixed(2)} days`);
const share = (all, test) => `${all.filter(test).length} of ${all.length}`;
const isExact = ({ exact }) => exact;

/** Asks each question of each build in turn, so that they see the same load. Gives each build's answers. */
async function inTurns(roots, asked) {
  const builds = roots.map(apart);
  const answers = roots.map(() => []);
  for (const question of asked)
    for (const [at, build] of builds.entries()) answers[at].push(await build.ask(...question));
  for (const build of builds) build.stop();
  return answers;
}
const about = (some, call, options) => some.map((one) => [call, one, options]);
const answersTo = async (...question) => (await inTurns(["."], about(...question)))[0];

const builds = [earlierBuild(), "."];
const [earlier, spells] = await inTurns(builds, about(parties, "plan", SPELLS));
const all = await answersTo(parties, "plan", { using: "all" });

const unsolved = parties.filter((_, at) => !spells[at].exact);
const solved = parties.filter((_, at) => spells[at].exact);
const estimates = spells.filter(({ exact }) => !exact);

/** Rows for estimates, each held against the best play where that is known. */
function againstTheBest(answers, bests) {
  const pairs = answers.flatMap((one, at) => (!one.exact && bests[at].exact ? { ...one, best: bests[at].days } : []));
  const holds = ({ bounds: [low, high], best }) => low - DUST <= best && best <= high + DUST;
  const losses = pairs.map(({ days, best }) => days - best);
  return [
    ["  bounds that hold the best", share(pairs, holds), "all"],
    ["  the worst loss against the best", days(quantile(1, losses)), "0.1 days"],
    ["  losses over 0.1 days", share(losses, (loss) => loss > 0.1), "none"],
  ];
}
const patient = await answersTo(unsolved, "plan", { ...SPELLS, budget: LARGE_BUDGET });
const forced = await answersTo(solved, "plan", { ...SPELLS, budget: 0 });

const inThePage = [];
const spread = parties.filter((_, at) => at % Math.ceil(parties.length / MOST_IN_THE_PAGE) === 0);
for (const host of ["server", "site"]) {
  const taps = await timeFirstAdvice(host, spread);
  const said = (key) => {
    const taken = taps.map((tap) => tap[key]);
    return `${ms(quantile(0.9, taken))} (median ${ms(quantile(0.5, taken))})`;
  };
  inThePage.push(
    [`in the ${host}'s page, first advice for 9 in 10 of ${taps.length} actions`, said("first"), "100 ms"],
    ["  the full plan", said("plan"), ""],
  );
}

const seconds = (answers) => `${(total(answers) / 1000).toFixed(1)} s`;
const isClose = (one) => widthOf(one) <= 0.5;
report(`Advice for ${parties.length} ordinary parties, in processor time but for the page`, [
  ["", "measured", "target"],
  [
    "plan of spells: exact answers",
    `${share(spells, isExact)} (${EARLIER}: ${earlier.filter(isExact).length})`,
    "100 of 120",
  ],
  [
    `  the whole set's time, against ${EARLIER}`,
    `${times(total(spells) / total(earlier))} (${seconds(spells)} against ${seconds(earlier)})`,
    times(0.2),
  ],
  ["the other answers: the widest bounds", days(quantile(1, estimates.map(widthOf))), "0.5 days"],
  ["  bounds over 0.5 days apart", share(estimates, (one) => !isClose(one)), "none"],
  ["  a large budget finds the best", share(patient, isExact), ""],
  ...againstTheBest(estimates, patient),
  ["the exact answers, forced to be estimates", share(forced, (one) => !one.exact), ""],
  ...againstTheBest(forced, spells.filter(isExact)),
  ["plan of all the help: exact answers", share(all, isExact), ""],
  ["  the bounds' width, 9 in 10", days(quantile(0.9, all.map(widthOf))), "0.5 days"],
  ["  the time, 9 in 10", `${ms(quantile(0.9, timesOf(all)))} (median ${ms(quantile(0.5, timesOf(all)))})`, "1000 ms"],
  ["  within both 0.5 days and 1 s", share(all, (one) => isClose(one) && one.time <= 1000), "9 in 10"],
  ...inThePage,
  [
    "peak memory: spells, and all the help",
    [spells, all].map((some) => `${Math.round(some.at(-1).megabytes)} MB`).join(", "),
    "256 MB",
  ],
]);

const six = [];
for (const { name, call, scenario, options } of questions()) {
  const turns = await inTurns(
    builds,
    many(16, () => [call, scenario, options, 300]),
  );
  const [before, now] = turns.map((answers) => quantile(0.25, timesOf(answers)));
  six.push([`${call} ${name}`, ms(before), ms(now), times(before / now), times(2)]);
}
report("The six questions, once warm (the lower quartile of each)", [
  ["", EARLIER, "now", "faster by", "target"],
  ...six,
]);

const inTown = parties.filter((_, at) => at % 5 === 0).map((one) => ({ ...one, ...TOWNS[one.ruleset](one) }));
const ways = [];
for (const [name, some] of Object.entries({ ways: parties, "ways, in a town": inTown })) {
  const answers = await answersTo(some, "ways", {});
  ways.push([
    name,
    share(answers, isExact),
    ...[0.5, 0.9].map((part) => ms(quantile(part, timesOf(answers)))),
    share(answers, ({ time }) => time <= 3000),
    `${Math.round(answers.at(-1).megabytes)} MB`,
  ]);
}
report("Ways to spend, in processor time", [
  ["", "exact", "median", "9 in 10", "within the target of 3000 ms", "memory (target 512 MB)"],
  ...ways,
]);
