import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Field, fieldsOf } from "../core/forms.ts";
import { LIMITS } from "../core/limits.ts";
import { folded, mustChoose, namesOf, suggestion } from "../core/names.ts";
import { refuse } from "../core/refusal.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { sheetOf } from "../core/sheet.ts";
import { choicesOf } from "../core/verify.ts";
import { quoted } from "../core/words.ts";
import { bytesAt } from "../files/disk.ts";
import { mustBeWithin } from "../files/limit.ts";
import { isBlank, valueIn } from "../importers/cells.ts";
import { checked } from "../importers/check.ts";
import { columnsOf, matcherFor } from "../importers/columns.ts";
import { corrected, taken } from "../importers/corrections.ts";
import { keyCalled, tallyOf } from "../importers/counted.ts";
import { type Draft, keyOf, type Remark, type Target } from "../importers/draft.ts";
import { mustNeedNoAdvice } from "../importers/formats.ts";
import { readParty } from "../importers/index.ts";
import { isUnchanged, previewOf, type Row } from "../importers/preview.ts";
import { rosterCsv } from "../importers/roster.ts";
import { playScenario } from "../scenario/run.ts";
import { opened, play, reportPlayed } from "./campaign.ts";
import { keptMessages, missingLines, rowLines } from "./import-preview.ts";
import { gameCalled } from "./rules-at.ts";
import { paragraph, print, printCsv, printJson, printMessage } from "./terminal.ts";

interface Options {
  ruleset?: string;
  into?: string;
  set?: string[];
  hide?: string[];
  skip?: string[];
  sheet?: string;
  money?: boolean;
  hiddenGoods?: boolean;
  overwrite?: boolean;
  dryRun?: boolean;
  json?: boolean;
}

const asInScenario = ({ id, rules }: Ruleset): string | object => rules?.data ?? id;

/** The draft that goes by a name, or that did in its file. */
function draftCalled(drafts: readonly Draft[], name: string): Draft | undefined {
  const isIt = (other: string | undefined): boolean => folded(other ?? "") === folded(name);
  return drafts.find(({ sheet }) => isIt(sheet.name)) ?? drafts.find(({ formerly }) => formerly && isIt(formerly));
}

const mustHave = (drafts: readonly Draft[], name: string): Draft =>
  draftCalled(drafts, name) ??
  refuse(`The files have nobody called ${quoted(name)}.${suggestion(name, namesOf(drafts.map(({ sheet }) => sheet)))}`);

/** A value as a roster's cell would have it, but what a roster would leave out is refused. */
function typedValue(text: string, field: Field, { sheet }: Draft, { ruleset, world }: Target): unknown {
  if (isBlank(text) && field.item) return field.type === "table" ? {} : [];
  if (field.type !== "table") return valueIn(text, field, (piece) => refuse(`${quoted(piece)} cannot be read.`));
  const known = choicesOf(ruleset, field.refers ?? "", world);
  const { counts, others } = tallyOf(text, (name) => {
    // A correction is the game master's word, so it takes no guess, and changes no other field.
    const meant = ruleset.imports?.entry?.(name, { ...sheet }, world);
    return meant && !meant.guess && known.includes(meant.key) ? meant : keyCalled(name, known);
  });
  for (const other of others) mustChoose(known, other, field.refers ?? "name");
  return counts;
}

/** Applies `Name.field=value`. With one character, the name can be left out. */
function correct(drafts: readonly Draft[], correction: string, target: Target): Draft[] {
  const { ruleset } = target;
  const [, left = "", text = ""] =
    /^(.+?)=(.*)$/s.exec(correction) ?? refuse(`--set takes Name.field=value, not ${quoted(correction)}.`);
  // Names and fields can both have dots in them.
  const dot = [...left.matchAll(/\./g)].findLast(({ index }) => draftCalled(drafts, left.slice(0, index)))?.index;
  if (dot === undefined && drafts.length > 1 && !left.includes("."))
    refuse(`Say whose ${quoted(left)} it is, as in --set "${drafts[0]?.sheet.name}.${correction}".`);
  const draft =
    dot === undefined && drafts.length === 1
      ? (drafts[0] as Draft)
      : mustHave(drafts, left.slice(0, dot ?? left.lastIndexOf(".")));
  const typed = dot === undefined ? left : left.slice(dot + 1);

  const paths = [...new Set(columnsOf(ruleset).flatMap(({ path }) => [path, keyOf(path)]))];
  const isGroup = fieldsOf(ruleset.sheet).some(({ key, fields }) => fields && key === folded(typed));
  const match = isGroup ? undefined : matcherFor(target)(typed);
  const path = match?.field ? match.path : mustChoose(paths, typed, "field");
  const { field } = match ?? {};
  const value = field && text ? typedValue(text, field, draft, target) : text;
  return drafts.with(drafts.indexOf(draft), corrected(draft, path, value));
}

function mustBeReady(rows: readonly Row[]): void {
  const row = rows.find(({ problems }) => problems.length > 0);
  if (!row) return;
  const { source, sheet } = row.draft;
  const [{ field, why }] = row.problems as [Remark];
  const mend = `Mend the file, or add --set "${sheet.name}.${field}=…" or --skip "${sheet.name}".`;
  refuse(`${source}: ${sheet.name} needs ${field === "name" ? "another name" : field}: ${why}. ${mend}`);
}

/** `-` is what is pasted or piped in. A tool's number or link, given in place of a file, gets that tool's advice. */
async function contentsOf(path: string): Promise<[name: string, bytes: Uint8Array]> {
  if (path !== "-") {
    if (!existsSync(path)) mustNeedNoAdvice("", path);
    return [path, bytesAt(path, LIMITS.importBytes)];
  }
  const [name, chunks] = ["Pasted text", [] as Buffer[]];
  let size = 0;
  for await (const chunk of process.stdin) {
    size += chunk.length;
    mustBeWithin(name, size, LIMITS.importBytes);
    chunks.push(chunk);
  }
  return [name, Buffer.concat(chunks)];
}

export async function bringIn(paths: string[], options: Options): Promise<void> {
  const { ruleset: id = "", into, set = [], hide = [], skip = [], sheet, money = true, dryRun, json } = options;
  const { ruleset, world } =
    into === undefined ? playScenario({ ruleset: gameCalled(id) }) : opened(into, (ledger) => ledger.now());
  const target = { ruleset, world };
  const readings = [];
  for (const path of new Map(paths.map((one) => [resolve(one), one])).values())
    readings.push(readParty(...(await contentsOf(path)), ruleset, world, sheet));
  const leftOut = readings.flatMap((reading) => reading.leftOut);
  let drafts = readings.flatMap((reading) => reading.drafts);
  for (const name of skip) drafts = drafts.toSpliced(drafts.indexOf(mustHave(drafts, name)), 1);
  if (drafts.length === 0) refuse("Everyone is skipped, so there is nobody to import.");
  for (const correction of set) drafts = correct(drafts, correction, target);
  for (const name of hide) drafts = correct(drafts, `${mustHave(drafts, name).sheet.name}.hidden=yes`, target);
  if (set.length + hide.length > 0) drafts = drafts.map((draft) => checked(draft, target));

  if (options.overwrite)
    drafts = previewOf(drafts, target).rows.map(({ draft, overruled }) =>
      overruled.reduce((one, { field, isLeftOver }) => (isLeftOver ? one : taken(one, field)), draft),
    );

  const preview = previewOf(drafts, target, { takesMoney: money, hiddenGoods: Boolean(options.hiddenGoods) });
  const { action, rows } = preview;
  const unchangedLast = rows.toSorted((a, b) => Number(isUnchanged(a)) - Number(isUnchanged(b)));
  if (!json)
    print(
      missingLines(preview),
      ...unchangedLast.map((row) => rowLines(row, target)),
      leftOut.flatMap((what) => paragraph(`Left out of ${what}.`)),
    );
  else if (into === undefined) {
    const notes = rows.map(({ draft: { sheet, corrections: _, ...remarks }, defaults }) => ({
      name: sheet.name,
      ...remarks,
      notGiven: defaults,
    }));
    printJson({
      ruleset: asInScenario(ruleset),
      characters: drafts.map(({ sheet }) => sheet),
      places: action.places,
      notes,
      leftOut,
    });
  }
  mustBeReady(rows);
  if (into === undefined) {
    if (!json) printMessage("Nothing is saved. To bring them in, give --into CAMPAIGN in place of --ruleset.");
    return;
  }
  const done = opened(into, (ledger) => play(ledger, action, { dryRun }));
  if (!json) print([""]);
  reportPlayed(done, { dryRun, json });
  for (const message of keptMessages(preview, target)) printMessage(message);
}

export function roster(path: string, { json }: Options): void {
  const { ruleset, world } = opened(path, (ledger) => ledger.now());
  const characters = world.characters.map((character) => sheetOf({ ruleset, world }, character));
  if (json) printJson({ ruleset: asInScenario(ruleset), places: world.places, characters });
  else printCsv(rosterCsv(ruleset, world));
}
