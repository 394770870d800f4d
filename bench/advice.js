import { readFileSync } from "node:fs";
import { apart } from "./apart.js";
import { ms, report } from "./measure.js";
import { timeAdviceIn } from "./page-advice.js";
import { parties } from "./parties.js";

const MOST_IN_THE_PAGE = 24;

const quantile = (share, figures) => figures.toSorted((a, b) => a - b)[Math.ceil(share * figures.length) - 1];

/** A table's row, from a process of its own, so that its peak memory is its own. */
async function rowFor(name, asked) {
  const build = apart(".");
  const answers = [];
  for (const question of asked) answers.push(await build.ask(...question));
  build.stop();
  const taken = answers.map(({ time }) => time);
  return [
    name,
    ...[0.5, 0.9, 1].map((share) => ms(quantile(share, taken))),
    `${Math.round(answers.at(-1).megabytes)} MB`,
  ];
}

const HEADINGS = ["processor time", "median", "9 in 10", "slowest", "most memory"];

async function questions() {
  const all = JSON.parse(readFileSync("../shared/questions.json", "utf8"));
  report(`${all.length} hard questions`, [
    HEADINGS,
    await rowFor(
      "plan",
      all.map(({ scenario, options }) => ["plan", scenario, options]),
    ),
    await rowFor(
      "ways",
      all.map(({ scenario, options }) => ["ways", scenario, { by: options.by }]),
    ),
  ]);
}

async function ordinary() {
  const using = (help) =>
    rowFor(
      `using ${help}`,
      parties.map((one) => ["plan", one, { using: help }]),
    );
  report(`${parties.length} ordinary parties`, [HEADINGS, await using("all"), await using("spells")]);
}

async function page() {
  const spread = parties.filter((_, at) => at % Math.ceil(parties.length / MOST_IN_THE_PAGE) === 0);
  const rows = [];
  for (const host of ["server", "site"]) {
    const taps = await timeAdviceIn(host, spread);
    rows.push([host, taps.length, ...[0.5, 0.9].map((share) => ms(quantile(share, taps)))]);
  }
  report("From a tap in the page to the advice", [["host", "taps", "median", "9 in 10"], ...rows]);
}

for (const part of [questions, ordinary, page]) if (part.name.match(process.env.ONLY ?? "")) await part();
