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
report("The forecast for each set of house rules (target: 200 ms)", [
  ["", "first", "warm", ""],
  ...houseQuestions.filter(isPicked).map(({ name, scenario }) => {
    const { periodMinutes: every, fitBy } = known.find((one) => one.name === name);
    const path = `test/house-rules/${name}.then.yaml`;
    const then = existsSync(path) ? load(readFileSync(path, "utf8")) : [];
    return [name, ...timesOf((one) => forecast(one, { every, steps: fitBy.length - 1, then }), scenario)];
  }),
]);

report("Advice for a party of four in each game of the gallery (target: 1 s)", [
  ["", "first", "warm", ""],
  ...galleryParties.filter(isPicked).map(({ name, scenario }) => [name, ...timesOf(plan, scenario)]),
]);
