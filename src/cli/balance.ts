import type { Answer } from "../core/answers.ts";
import { capital, percent } from "../core/words.ts";
import { type Balance, type BalanceOptions, balanceFor } from "../odds/balance.ts";
import type { Side } from "../odds/bedside.ts";
import type { Remedy, Weighed } from "../odds/trial.ts";
import { courseSaid, groupsOf, LEGEND, leaderOf, movesSaid, reliefShown, SIDES } from "../odds/words/balance-said.ts";
import { type Json, partyAt } from "./party-at.ts";
import {
  padded,
  paint,
  painted,
  paragraph,
  print,
  printJson,
  tableLines,
  widest,
  width,
  withProgress,
} from "./terminal.ts";

/** A column's head, and then its cells. */
type Column = string[];

function columnsOf({ units }: Balance, harms: readonly Weighed[], side: Side): Column[] {
  const remedies = harms.map((harm) => harm[side]);
  // A column of nothing but zeros is left out.
  const column = (head: string, key: keyof Remedy, said: (one: Remedy) => string): Column[] =>
    remedies.some((one) => one?.[key]) ? [[head, ...remedies.map((one) => (one?.[key] ? said(one) : "–"))]] : [];
  const times = harms.map(
    (harm) => (harm[side] ? courseSaid(harm[side]) : "–") + (leaderOf(harm) === side ? "*" : " "),
  );
  return [
    ["works", ...remedies.map((one) => (one && !one.isGradual ? percent(one.chance) : "–"))],
    ...column("now", "atOnce", ({ atOnce }) => percent(atOnce)),
    ["fit in ", ...times],
    ...column(units.short, "penaltyRemoved", reliefShown),
    ...column(units.drain ?? "", "drain", ({ drain }) => drain.toFixed(1)),
  ];
}

/** Columns set right, under a title. */
function block(title: string, columns: readonly Column[]): string[] {
  // The room that is kept for a star is half of the next gap.
  const gapBefore = (at: number): number => (at === 0 ? 0 : columns[at - 1]?.[0]?.endsWith(" ") ? 1 : 2);
  const rows = (columns[0] ?? []).map((_, row) =>
    columns.map((cells, at) => cells[row]?.padStart(widest(cells) + gapBefore(at))).join(""),
  );
  return [title, ...rows];
}

function groupLines(balance: Balance, group: string, harms: readonly Weighed[]): string[][] {
  const sides = SIDES.filter((side) => harms.some((harm) => harm[side]));
  const course = (key: "rest" | "both"): string[] =>
    block(capital(key), [[key === "rest" ? "alone" : "fit in", ...harms.map((harm) => courseSaid(harm[key]))]]);
  const labels = [group, "", ...harms.map(({ label }) => label)];
  const blocks = [
    course("rest"),
    ...sides.map((side) => block(capital(side), columnsOf(balance, harms, side))),
    ...(sides.length === 2 ? [course("both")] : []),
  ];
  // What does not fit beside the rest starts a table of its own.
  const tables: string[][][] = [[labels]];
  for (const next of blocks) {
    const last = tables.at(-1) as string[][];
    if ([...last, next].reduce((sum, one) => sum + widest(one) + 3, -3) <= width) last.push(next);
    else tables.push([labels, next]);
  }
  const done = sides.flatMap((side) => {
    const said = movesSaid(harms, side);
    return said?.includes(" and ") ? paragraph(`${capital(side)}: ${said}.`) : [];
  });
  const linesOf = (table: string[][]): string[] =>
    labels.map((_, at) => {
      const line = table.map((one) => padded(one[at] ?? "", widest(one))).join(" │ ");
      return paint(at === 0 ? "bold" : at === 1 ? "dim" : undefined, line.trimEnd());
    });
  return [...tables.map(linesOf), done];
}

const BAR = 16;

/** A terminal has room for the bars of the first column only. */
function answerLines({ question, verdict, caption, heads, rows, suggestion }: Answer): string[] {
  const [top = "", ...lines] = tableLines(
    heads,
    rows.map(({ label, figures }) => [label, ...figures.map(({ said }) => said)]),
  );
  const bar = (at: number): string => "█".repeat(Math.round(BAR * (rows[at]?.figures[0]?.share ?? 0)));
  const hasRoom = widest(lines) + widest([...heads.slice(1, 2), " ".repeat(BAR)]) + 2 <= width;
  return [
    ...painted("bold", question),
    ...paragraph(verdict),
    hasRoom ? `${top}  ${paint("cyan", heads[1] ?? "")}` : top,
    ...lines.map((line, at) => (hasRoom ? `${line}  ${paint("cyan", bar(at))}`.trimEnd() : line)),
    ...painted("dim", caption),
    ...(suggestion ? paragraph(suggestion.said) : []),
  ];
}

export async function balance(
  path: string,
  { json, details, ...options }: BalanceOptions & Json & { details?: boolean },
): Promise<void> {
  const { ruleset, world } = await partyAt(path);
  const found = withProgress((onProgress) => balanceFor(ruleset, world, { ...options, onProgress }));
  if (json) {
    printJson(found);
    return;
  }
  const healers = { magic: ` Mage: ${found.mage ?? "none"}.`, medicine: ` Doctor: ${found.doctor ?? "none"}.` };
  const cast = `Patient: ${found.patient}, at ${found.place}.${found.sides.map((side) => healers[side]).join("")}`;
  const harms = groupsOf(found).flatMap(([group, some]) => groupLines(found, group, some));
  const legend = painted("dim", `* The quicker way. ${LEGEND}`);
  print(
    [...painted("bold", found.verdict), ...paragraph(cast)],
    ...found.answers.map(answerLines),
    ...(details || found.answers.length === 0 ? [...harms, legend] : []),
  );
}
