import { existsSync, readFileSync } from "node:fs";
import { load } from "js-yaml";
import { forecast, plan } from "../dist/lib/index.js";
import { galleryParties, houseQuestions } from "../test/support/rules-files.js";
import { median, ms, report, wallTime } from "./measure.js";

const isPicked = ({ name }) => name.match(process.env.ONLY ?? "");

/** The first time, and the median once it is warm. Only the compiled rules are kept from one call to the next. */
function timesOf(work, scenario) {
  let answer;
  const call = () => {
    answer = work(structuredClone(scenario));
  };
  return [ms(wallTime(call)), ms(median(call, { time: 500, iterations: 3 })), answer.exact ? "exact" : "estimate"];
}

const known = JSON.parse(readFileSync("../shared/house-rules/answers.json", "utf8"));
report("The forecast for each set of house rules", [
  ["", "first", "warm", ""],
  ...houseQuestions.filter(isPicked).map(({ name, scenario }) => {
    const { periodMinutes: every, fitBy } = known.find((one) => one.name === name);
    const path = `test/house-rules/${name}.then.yaml`;
    const then = existsSync(path) ? load(readFileSync(path, "utf8")) : [];
    return [name, ...timesOf((one) => forecast(one, { every, steps: fitBy.length - 1, then }), scenario)];
  }),
]);

report("Advice for a party of four in each game of the gallery", [
  ["", "first", "warm", ""],
  ...galleryParties.filter(isPicked).map(({ name, scenario }) => [name, ...timesOf(plan, scenario)]),
]);

const fifth = load(readFileSync("rules/5e.yaml", "utf8")).sample;
const five = [...fifth.characters, { name: "Fen", class: "druid", level: 5, con: 1, wis: 3, maxHp: 35, hp: 20 }];
const veterans = five.map(({ name, class: kind }) => ({
  name,
  class: kind,
  level: 15,
  con: 2,
  wis: 5,
  maxHp: 130,
  hp: 25,
}));
const anHour = [{ do: "deadline", in: "1h" }];
const gritty = { preset: "Gritty realism" };
report("Advice for five in the fifth edition", [
  ["", "first", "warm", ""],
  ...[
    { name: "5e, no deadline" },
    { name: "5e, an hour", actions: anHour },
    { name: "5e, an hour, level 15", actions: anHour, characters: veterans },
    { name: "5e, gritty, no deadline", ...gritty },
    { name: "5e, gritty, 3 days", ...gritty, actions: [{ do: "deadline", in: "3d" }] },
    { name: "5e, gritty, 13 days", ...gritty, actions: [{ do: "deadline", in: "13d" }] },
    { name: "5e, slow natural healing", preset: "Slow natural healing" },
  ]
    .filter(isPicked)
    .map(({ name, ...more }) => [
      name,
      ...timesOf(plan, { ruleset: "5e", seed: 1, ...fifth, characters: five, ...more }),
    ]),
]);
