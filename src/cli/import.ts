import { updatedOnImport } from "../core/actions/import.ts";
import { at } from "../core/imports.ts";
import { LIMITS } from "../core/limits.ts";
import { folded, mustChoose, mustFind, named } from "../core/names.ts";
import { isFields } from "../core/read.ts";
import { refuse } from "../core/refusal.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { sheetOf } from "../core/sheet.ts";
import { quoted } from "../core/words.ts";
import type { Place, World } from "../core/world.ts";
import { bytesAt } from "../files/disk.ts";
import { cellFor } from "../importers/cells.ts";
import { columnsOf } from "../importers/columns.ts";
import { type Draft, importOf, put, type Remark } from "../importers/draft.ts";
import { checked, mustDiffer, readParty } from "../importers/index.ts";
import { rosterCsv } from "../importers/roster.ts";
import { playScenario } from "../scenario/run.ts";
import { opened, play, reportPlayed } from "./campaign.ts";
import { paint, paragraph, print, printCsv, printJson, printMessage } from "./terminal.ts";

interface Options {
  ruleset?: string;
  into?: string;
  set?: string[];
  skip?: string[];
  sheet?: string;
  dryRun?: boolean;
  json?: boolean;
}

/** Applies `Name.field=value`. With one character, the name can be left out. */
function correct(drafts: readonly Draft[], correction: string, ruleset: Ruleset): void {
  const [, target = "", value] =
    /^(.+?)=(.*)$/s.exec(correction) ?? refuse(`--set takes Name.field=value, not ${quoted(correction)}.`);
  const owner = drafts.find(({ sheet }) => folded(target).startsWith(`${folded(sheet.name)}.`));
  const draft =
    owner ??
    (drafts.length === 1 ? drafts[0] : undefined) ??
    refuse(`Say whose ${quoted(target)} it is, as in --set "${drafts[0]?.sheet.name}.${correction}".`);
  const paths = columnsOf(ruleset).flatMap(({ path }) => [path, path.split(".")[0] as string]);
  const field = mustChoose(
    [...new Set(paths)],
    owner ? folded(target).slice(folded(owner.sheet.name).length + 1) : target,
    "field",
  );
  put(draft.sheet, field, value);
  draft.guessed = draft.guessed.filter((remark) => remark.field !== field);
}

function draftLines(draft: Draft, ruleset: Ruleset, world: World): string[] {
  const { source, sheet, guessed, asks, leftOut, suggestedPlace } = draft;
  const isKnown = named(world.characters, sheet.name) !== undefined;
  const shown = (field: string): string => {
    const value = at(sheet, field);
    const isGroup = isFields(value) && columnsOf(ruleset).some(({ path }) => path.startsWith(`${field}.`));
    return `${field} ${isGroup ? Object.values(value).join("/") : cellFor(value) === "" ? "none" : cellFor(value)}`;
  };
  const used = (field: string): boolean => !isKnown || updatedOnImport(ruleset).includes(field);
  const read = Object.keys(sheet).filter(
    (field) => field !== "name" && used(field) && !guessed.some((one) => one.field === field),
  );
  const { name: home, ...rating } = suggestedPlace ?? {};
  const newPlace = (): string => {
    const [place] = importOf([draft]).places as [Place];
    return [place.name, ruleset.placeNote(place, world)].filter(Boolean).join(", ");
  };
  const rows: [string, string[]][] = [
    ["read", [read.map(shown).join(", ")].filter(Boolean)],
    ["guessed", guessed.filter(({ field }) => used(field)).map(({ field, why }) => `${shown(field)}: ${why}`)],
    ["needed", asks.map(({ field, why }) => `${field}: ${why}`)],
    ["kept", isKnown ? ["wounds, recovery and place, as the campaign has them"] : []],
    [
      "suggested",
      home && !isKnown && !sheet.place
        ? [`a place (${Object.entries(rating).flat().join(" ")}): --set "${sheet.name}.place=${home}"`]
        : [],
    ],
    ["new place", sheet.place && !isKnown && !named(world.places, String(sheet.place)) ? [newPlace()] : []],
    ["left out", leftOut],
  ];
  return [
    paint("bold", sheet.name) + paint("dim", ` (${source})${isKnown ? ", already in the party" : ""}`),
    ...rows.flatMap(([label, texts]) =>
      texts.map((text) =>
        paint(label === "needed" ? "red" : label === "guessed" ? "yellow" : undefined, `  ${label.padEnd(10)} ${text}`),
      ),
    ),
  ];
}

export async function bringIn(
  paths: string[],
  { ruleset: id, into, set = [], skip = [], sheet, dryRun, json }: Options,
): Promise<void> {
  const { ruleset, world } =
    into === undefined ? playScenario({ ruleset: id }) : opened(into, (ledger) => ledger.now());
  const readings = [];
  for (const path of paths)
    readings.push(await readParty(path, bytesAt(path, LIMITS.importBytes), ruleset, world, sheet));
  const all = readings.flatMap((reading) => reading.drafts);
  const skipped = skip.map((name) =>
    mustFind(
      all.map(({ sheet }) => sheet),
      name,
      "The files have nobody called",
    ),
  );
  const read = all.filter(({ sheet }) => !skipped.includes(sheet));
  const leftOut = readings.flatMap((reading) => reading.leftOut);
  for (const correction of set) correct(read, correction, ruleset);
  const drafts = set.length > 0 ? read.map((draft) => checked(draft, ruleset, world)) : read;
  mustDiffer(drafts);

  const action = importOf(drafts);
  const unfinished = drafts.find(({ asks }) => asks.length > 0);
  if (!json)
    print(
      ...drafts.map((draft) => draftLines(draft, ruleset, world)),
      leftOut.flatMap((what) => paragraph(`Left out of ${what}.`)),
    );
  else if (into === undefined) {
    const notes = drafts.map(({ sheet, ...remarks }) => ({ name: sheet.name, ...remarks }));
    printJson({ ruleset: ruleset.id, characters: action.characters, places: action.places, notes, leftOut });
  }
  if (unfinished) {
    const { source, sheet, asks } = unfinished;
    const [{ field, why }] = asks as [Remark];
    const mend = `Mend the file, or add --set "${sheet.name}.${field}=…" or --skip "${sheet.name}".`;
    refuse(`${source}: ${sheet.name} needs ${field}: ${why}. ${mend}`);
  }
  if (into === undefined) {
    if (!json) printMessage("Nothing is saved. To bring them in, give --into CAMPAIGN in place of --ruleset.");
    return;
  }
  const done = opened(into, (ledger) => play(ledger, action, { dryRun }));
  if (!json) print([""]);
  reportPlayed(done, { dryRun, json });
}

export function roster(path: string, { json }: Options): void {
  const { ruleset, world } = opened(path, (ledger) => ledger.now());
  const characters = world.characters.map((character) => sheetOf({ ruleset, world }, character));
  if (json) printJson({ ruleset: ruleset.id, places: world.places, characters });
  else printCsv(rosterCsv(ruleset, world));
}
