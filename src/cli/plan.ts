import { momentSaid } from "../core/calendar.ts";
import type { Odds } from "../core/display.ts";
import { spelled } from "../core/read.ts";
import type { Action } from "../core/ruleset.ts";
import { list } from "../core/words.ts";
import type { Contender } from "../odds/contender.ts";
import { type Extra, extrasIn } from "../odds/extras.ts";
import { type FightPlan, fightFor } from "../odds/fight.ts";
import { planFor } from "../odds/plan.ts";
import type { Choice, Plan } from "../odds/plan-result.ts";
import type { PlanOptions } from "../odds/question.ts";
import { waysFor } from "../odds/ways.ts";
import {
  adviceSaid,
  deathsSaid,
  hasBill,
  livesSaid,
  losesSaid,
  measureSaid,
  needsNothing,
  onlyWaySaid,
  remarksOn,
  strengthHeads,
  strengthSaid,
  stretchSaid,
  sumSaid,
  wayCostSaid,
  wayWorthSaid,
  worthSaid,
} from "../odds/words/advice-said.ts";
import { hasATime } from "../odds/words/said.ts";
import { type Aim, aimOf, type Json, partyAt } from "./party-at.ts";
import {
  asideLines,
  padded,
  paint,
  painted,
  paragraph,
  plain,
  print,
  printJson,
  tableLines,
  widest,
  width,
  withProgress,
  wrapped,
} from "./terminal.ts";

const MOST_CHOICES = 10;

/** An action as `convalesce do` takes it. */
function typed({ do: name, ...fields }: Action): string {
  const words = Object.entries(fields).map(([key, value]) => {
    const text = typeof value === "object" ? JSON.stringify(value) : String(value);
    return value === true
      ? key
      : `${key}=${/^[\p{L}\p{N}-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`}`;
  });
  return [name, ...words].join(" ");
}

function nextLines({ next, choices }: Plan | FightPlan): string[] {
  const { steps, fromBudget } = next ?? { do: "" };
  // A whole walk is too much to type, and `follow` plays it.
  const actions =
    !next || next.skipRefused
      ? []
      : Array.isArray(steps)
        ? steps.with(0, { ...steps[0], ...(fromBudget !== undefined && { fromBudget }) })
        : [next];
  return [
    paint(["bold", "green"], `Next: ${choices[0]?.said}.`),
    ...actions.map((action) => paint("dim", `      ${typed(action)}`)),
  ];
}

/** A table of choices, each with its own odds below it. */
function choiceLines<C extends { said: string; odds?: Odds }>(
  choices: readonly C[],
  heads: string[],
  cells: (choice: C) => string[],
): string[] {
  if (choices.length < 2) return [];
  const shown = choices.slice(0, MOST_CHOICES);
  const [top = "", ...lines] = tableLines(
    ["First choice", ...heads],
    shown.map((choice, at) => [`${at + 1}. ${choice.said}`, ...cells(choice)]),
  );
  const oddsLines = (at: number): string[] => (shown[at]?.odds?.said ?? []).flatMap((text) => asideLines(text, 5));
  const more = choices.length - shown.length;
  return [
    top,
    ...lines.flatMap((line, at) => [line, ...oddsLines(at)]),
    ...(more > 0 ? [`and ${more} more, which --json lists`] : []),
  ];
}

function agendaLines({ world }: Contender, { agenda, stepMinutes }: Plan): string[] {
  const whens = agenda.map((stretch) => stretchSaid(world, stretch, stepMinutes));
  const margin = widest(whens) + 2;
  const lines = agenda.flatMap(({ said }, at) =>
    wrapped(plain(said), width - margin).map(
      (row, index) => paint("bold", padded(index === 0 ? (whens[at] as string) : "", margin)) + row,
    ),
  );
  const heading = `The plan from ${momentSaid(world, world.minute)}, if the dice are middling:`;
  return lines.length > 0 ? [...paragraph(heading), ...lines] : [];
}

function keptSaid({ ruleset, world }: Contender, dailies: PlanOptions["dailies"] = false): string {
  const isAllowed = ({ name }: Extra): boolean => dailies === true || Boolean(dailies && spelled(dailies, name));
  const kept = extrasIn(ruleset, world).filter((one) => one.isDaily && !isAllowed(one));
  const apart = kept.length > 1 ? `, and --daily ${kept[0]?.name} only that` : "";
  return kept[0]
    ? `It keeps the party's ${list(kept.map(({ said }) => said))}. --dailies lets it use them${apart}.`
    : "";
}

function printPlan(party: Contender, found: Plan, dailies: PlanOptions["dailies"], details: boolean): void {
  const kept = found.fitBy[0] === 1 ? "" : keptSaid(party, dailies);
  const lives = livesSaid(party, found);
  const pays = found.choices.some(({ expectedSpend }) => expectedSpend > 0);
  const { lead, rest } = adviceSaid(party, found);
  const cells = (choice: Choice): string[] => [
    worthSaid(found, choice),
    choice === found.choices[0] ? "" : losesSaid(found, choice) || "nothing",
    ...(pays ? [sumSaid(party.ruleset, choice.expectedSpend)] : []),
  ];
  const heads = [measureSaid(party, found), "Loses", ...(pays ? ["Costs"] : [])];
  print(
    paragraph(lead),
    lives ? painted("red", lives) : [],
    needsNothing(party, found) ? [] : nextLines(found),
    [rest, kept].filter(Boolean).flatMap(paragraph),
    agendaLines(party, found),
    details ? remarksOn(found).flatMap(paragraph) : [],
    details && !found.isHopeless ? choiceLines(found.choices, heads, cells) : [],
  );
}

export async function plan(
  path: string,
  given: Aim & Pick<PlanOptions, "spend" | "goal" | "using"> & Json & { details?: boolean },
): Promise<void> {
  const party = await partyAt(path);
  const { ruleset, world } = party;
  const { spend, goal, using, json, details = false } = given;
  const options = { ...aimOf(ruleset, given), spend, goal, using };
  if (goal === "fight") {
    const found = fightFor(ruleset, world, options);
    const choices = choiceLines(details ? found.choices : [], strengthHeads(ruleset), (one) =>
      strengthSaid(found, one),
    );
    if (json) printJson(found);
    else print(paragraph(found.reason), found.next ? nextLines(found) : [], choices);
    return;
  }
  const found = withProgress((onProgress) => planFor(ruleset, world, { ...options, onProgress }));
  if (json) printJson(found);
  else printPlan(party, found, using === "spells" || given.dailies || given.daily, details);
}

export async function ways(path: string, given: Aim & Json): Promise<void> {
  const party = await partyAt(path);
  const { ruleset, world } = party;
  const found = withProgress((onProgress) => waysFor(ruleset, world, { ...aimOf(ruleset, given), onProgress }));
  if (given.json) {
    printJson(found);
    return;
  }
  const sizes = found.ways.map(
    (way) => way.chance ?? (hasATime(way) ? (way.expectedDays ?? way.expectedMinutes ?? 0) : 0),
  );
  const longest = found.by === undefined ? Math.max(...sizes) || 1 : 1;
  const said = found.ways.map((way) => `${way.said} ${deathsSaid(party, way)}`.trim());
  const rows = found.ways.map((way) => [
    String(way.spend),
    wayCostSaid(ruleset, way).join(", "),
    wayWorthSaid(found, way),
  ]);
  const [top = "", ...lines] = tableLines(["--spend", "Costs", measureSaid(party, found)], rows);
  print(
    [paint("bold", "From the cheapest way to the quickest, following the advice")],
    [
      top,
      ...lines.flatMap((line, at) => [
        `${line}  ${paint("cyan", "█".repeat(Math.round((24 * (sizes[at] as number)) / longest)))}`.trimEnd(),
        ...asideLines(said[at] as string, 5),
      ]),
    ],
    paragraph(
      found.ways.length > 1
        ? `Give a way's --spend to plan or to follow.${found.ways.some(hasBill) ? " “In all” adds lodging and standing orders." : ""}`
        : onlyWaySaid(found),
    ),
  );
}
