import { dateSaid, momentSaid } from "../core/calendar.ts";
import { percent } from "../core/words.ts";
import { endOf, isInDays } from "../model/timeline.ts";
import { readySaid } from "../odds/aim.ts";
import { forecastFor } from "../odds/forecast.ts";
import { about, chanceSaid, figuresOf, marginSaid, mayDie, nobodySaid } from "../odds/words/said.ts";
import { untendedSaid } from "../odds/words/untended.ts";
import { type Ahead, markOf } from "./ahead.ts";
import { chartLines } from "./chart.ts";
import { type Json, partyAt, type Span, stepsAt, stepsIn } from "./party-at.ts";
import { painted, paragraph, print, printJson, tableLines, withProgress } from "./terminal.ts";

const MOST_CHARTED = 10;
const GIVE_CARE =
  "To see how long healing up takes, put them in care (the action is: care patient=NAME healer=NAME), or ask plan.";

export async function forecast(path: string, given: Ahead & Json & { by?: Span }): Promise<void> {
  const { ruleset, world } = await partyAt(path);
  const asked = { ...given, steps: stepsIn(ruleset, given.by, "--by") ?? given.steps };
  const { days, steps, every } = asked;
  const then = stepsAt(asked.then);
  const odds = withProgress((onProgress) => forecastFor(ruleset, world, { days, steps, every, then, onProgress }));
  if (asked.json) {
    printJson(odds);
    return;
  }
  const nobody = nobodySaid(odds);
  if (nobody) {
    print([nobody]);
    return;
  }
  const { stepMinutes } = odds;
  const ready = readySaid(world);
  const last = odds.party.fitBy.length - 1;
  const mark = markOf(world, asked, stepMinutes, last);
  const party = { ...odds, ...odds.party, name: "The party" };
  const isGrave = odds.characters.some(mayDie);
  const rows = [
    ...odds.characters.map((one) => ({ ...one, name: one.counted ? one.name : `${one.name} (not counted)` })),
    party,
  ].map((one) => [
    one.name,
    ...figuresOf(one, odds),
    chanceSaid(one, mark.step, mark.isDeadline),
    ...(isGrave ? ["death" in one ? about(one, percent(one.death)) : ""] : []),
  ]);
  const when = (step: number): string => {
    const end = endOf(world.minute, stepMinutes, step);
    return isInDays(stepMinutes) ? `dawn on ${dateSaid(world, end)}` : momentSaid(world, end);
  };
  const { median, day90 } = party;
  const later = day90 && day90 !== median ? `, and 90% sure by ${when(day90)}` : "";
  const notes = odds.characters.flatMap(({ name, why, injuries }) => [
    ...(why ? [`${name}: ${why}.`] : []),
    ...injuries.map(
      (one) =>
        `${name}'s ${one.name}${world.rules ? "" : ` (${one.treated ? "treated" : "untreated"})`}: ${one.endsAt === null ? "it lingers" : `over on ${momentSaid(world, one.endsAt)}`}${then ? ", as things stand" : ""}.`,
    ),
  ]);
  const mending = odds.characters.filter(({ median, fitBy }) => median !== 0 && fitBy[last]);
  const untended = !then && untendedSaid(ruleset, world);
  const basis = then ? "with the steps to come" : "as things stand";
  print(
    painted("bold", `The chance of being ${ready} ${basis}, from ${momentSaid(world, world.minute)}`),
    chartLines(
      [
        ...(mending.length > 1 && mending.length <= MOST_CHARTED ? mending : []).map(({ name, fitBy }) => ({
          label: name,
          fitBy,
          rows: 2,
        })),
        { label: party.name, fitBy: party.fitBy, rows: 5 },
      ],
      stepMinutes,
    ),
    tableLines(["", "median", "90% sure", "mean", mark.head, ...(isGrave ? ["death"] : [])], rows),
    [
      ...(median ? [`The party is likely ${ready} by ${when(median)}${later}.`] : []),
      ...(odds.skipped ?? []).map(
        ({ step, why }) => `Step ${step} of those to come never happens. It is always refused, as in “${why}”`,
      ),
      ...mark.said,
      ...notes,
      odds.exact ? "These odds are exact, if the standing orders hold and nothing else is done." : marginSaid(odds),
    ].flatMap(paragraph),
    untended ? paragraph(`${untended} ${GIVE_CARE}`) : [],
  );
}
