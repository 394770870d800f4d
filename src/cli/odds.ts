import { basename } from "node:path";
import { momentSaid } from "../core/calendar.ts";
import { percent } from "../core/words.ts";
import { type CompareOptions, comparisonOf } from "../odds/compare.ts";
import { type ForecastOptions, forecastFor } from "../odds/forecast.ts";
import { about, figuresOf, marginSaid, nobodySaid } from "../odds/said.ts";
import { chartLines } from "./chart.ts";
import { type Json, partyAt } from "./party-at.ts";
import { paint, paragraph, print, printJson, tableLines, withProgress } from "./terminal.ts";

const MOST_CHARTED = 10;
const HEADS = ["median", "90% sure", "mean"];

export async function forecast(path: string, options: ForecastOptions & Json): Promise<void> {
  const { ruleset, world } = await partyAt(path);
  const odds = withProgress((onProgress) => forecastFor(ruleset, world, { days: options.days, onProgress }));
  if (options.json) {
    printJson(odds);
    return;
  }
  const nobody = nobodySaid(odds);
  if (nobody) {
    print([nobody]);
    return;
  }
  const last = odds.party.fitBy.length - 1;
  const party = { ...odds, ...odds.party, name: "The party" };
  const mayDie = odds.characters.some(({ death }) => death > 0);
  const rows = [
    ...odds.characters.map((one) => ({ ...one, name: one.counted ? one.name : `${one.name} (not counted)` })),
    party,
  ].map((one) => [
    one.name,
    ...figuresOf(one, odds),
    about(one, percent(one.fitBy[last] ?? 0)),
    ...(mayDie ? ["death" in one ? about(one, percent(one.death)) : ""] : []),
  ]);
  const notes = odds.characters.flatMap(({ name, why, injuries }) => [
    ...(why ? [`${name}: ${why}.`] : []),
    ...injuries.map(
      (one) =>
        `${name}'s ${one.name} (${one.treated ? "treated" : "untreated"}): ${one.endsAt === null ? "it lingers" : `over on ${momentSaid(world, one.endsAt)}`}.`,
    ),
  ]);
  const mending = odds.characters.filter(({ median, fitBy }) => median !== 0 && fitBy[last]);
  print(
    [paint("bold", `The chance of being ${odds.party.ready ?? "fit"}, from ${momentSaid(world, world.minute)}`)],
    chartLines([
      ...(mending.length > 1 && mending.length <= MOST_CHARTED ? mending : []).map(({ name, fitBy }) => ({
        label: name,
        fitBy,
        rows: 2,
      })),
      { label: party.name, fitBy: party.fitBy, rows: 5 },
    ]),
    tableLines(["", ...HEADS, `within ${last}`, ...(mayDie ? ["death"] : [])], rows),
    [
      ...notes,
      odds.exact ? "These odds are exact, if the standing orders hold and nothing else is done." : marginSaid(odds),
    ].flatMap(paragraph),
  );
}

export async function compare(paths: string[], { json, ...options }: CompareOptions & Json): Promise<void> {
  const given = await Promise.all(paths.map(partyAt));
  const isAmbiguous = new Set(given.map(({ label }) => label)).size < given.length;
  const contenders = given.map((one, at) => ({ ...one, label: isAmbiguous ? (paths[at] as string) : one.label }));
  const compared = withProgress((onProgress) => comparisonOf(contenders, { ...options, onProgress }));
  if (json) {
    printJson(compared);
    return;
  }
  const { cases } = compared;
  const last = (cases[0]?.fitBy.length ?? 1) - 1;
  const rows = cases.map((one) => [one.label, ...figuresOf(one, compared), about(one, percent(one.fitBy[last] ?? 0))]);
  const notes = cases.flatMap(({ label, why }) => (why ? `${label}: ${why}.` : []));
  print(
    [paint("bold", "The chance that the party is fit")],
    chartLines(
      cases.map((one) => ({ ...one, label: one.exact ? one.label : `≈ ${one.label}`, rows: cases.length > 6 ? 2 : 3 })),
    ),
    tableLines(["", ...HEADS, `within ${last}`], rows),
    [...notes, compared.exact ? "These odds are exact." : `≈ ${marginSaid(compared)}`].flatMap(paragraph),
  );
}
