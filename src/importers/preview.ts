import { differences, shown } from "../core/differences.ts";
import { fieldsOf, titled } from "../core/forms.ts";
import { at } from "../core/imports.ts";
import { folded, named, namesOf } from "../core/names.ts";
import { type Outcome, outcomeOf } from "../core/play.ts";
import { Refusal } from "../core/refusal.ts";
import { bearersOf, type Dispute, disputeSaid, updatedOnImport, updateOf } from "../core/reimport.ts";
import type { Action, Ruleset } from "../core/ruleset.ts";
import { sheetOf } from "../core/sheet.ts";
import { titleOf } from "../core/sheet-said.ts";
import { namesSaid } from "../core/subjects.ts";
import { isSame } from "../core/values.ts";
import { capital, quoted } from "../core/words.ts";
import type { Character, Place } from "../core/world.ts";
import { asRead, offerOf } from "./corrections.ts";
import { clauseOf, type Draft, fieldAt, keyOf, type Remark, type Target } from "./draft.ts";

type Fields = Record<string, unknown>;

/** What an import would do with one draft, as found by running it on a copy. */
export interface Row {
  draft: Draft;
  /** Who it is, if they are already in the party. */
  known: Character | undefined;
  /** Their sheet afterwards, unless something stands in the way. */
  after?: Fields;
  /** What must be given or mended first. */
  problems: Remark[];
  /** For someone in the party, as in "Max HP: 6 → 13". */
  changes: string[];
  /** The guesses that take effect. */
  guesses: Remark[];
  /** The campaign's values that stay, though the file has others. */
  overruled: Dispute[];
  /** The overruled, and those that a correction has settled. */
  disputes: Dispute[];
  /** What the file has for their wounds and the like, and could not be read. It holds nothing up. */
  unread: Remark[];
  /** The other fields for which the file has a value that is not taken, such as wounds. */
  kept: string[];
  /** Their hit points move with their maximum, and not to the file's figure. */
  keepsDamage?: boolean;
  /** For a newcomer, the fields that are not given and get a value all the same. */
  defaults: string[];
  newPlace?: Place | undefined;
}

export interface Preview {
  action: Action & { places: Place[] };
  rows: Row[];
  /** Those whom the files lack, and whom a newcomer might be under another name. */
  missing: Character[];
  /** The names of those whose goods stay out, since they are hidden. */
  withheld: string[];
  /** What the rules make of the changes, such as a treatment that ends. */
  consequences: string[];
}

interface Options {
  /** Whether what they carry goes into the purse and stock. */
  takesMoney?: boolean;
  /** The same, for those who are hidden from the players. */
  hiddenGoods?: boolean;
}

/** The one action that brings these characters in, with any places that they name. */
export function importOf(
  drafts: readonly Draft[],
  { takesMoney = true, hiddenGoods }: Options = {},
): Preview["action"] {
  const places = new Map<string, Place>();
  for (const { sheet, suggestedPlace } of drafts) {
    const name = String(sheet.place ?? "");
    if (suggestedPlace?.name === name) places.set(folded(name), suggestedPlace);
    else if (name && !places.has(folded(name))) places.set(folded(name), { name });
  }
  const characters = drafts.map((draft) => {
    const { formerly, carries, inPlay } = draft;
    const { sheet, guessed, corrected } = offerOf(draft);
    return {
      ...sheet,
      ...(guessed.length > 0 && { guessed }),
      ...(corrected.length > 0 && { corrected }),
      ...(formerly && { formerly }),
      ...(carries && takesMoney && { carries }),
      ...(inPlay && { inPlay }),
    };
  });
  return { do: "import", characters, places: [...places.values()], ...(hiddenGoods && { hiddenGoods }) };
}

/** As in "Loft (lifestyle high)". */
export const placeSaid = ({ name, ...own }: Place): string =>
  Object.keys(own).length > 0 ? `${name} (${shown(own)})` : name;

/** What a newcomer has used up today, as in "focus points spent: 1". */
export const spentSaid = ({ draft: { inPlay = {} }, known }: Row, { state }: Ruleset): string =>
  fieldsOf(state)
    .filter(({ key }) => !known && key in inPlay)
    .map((field) => `${field.title.toLowerCase()}: ${shown(inPlay[field.key], field)}`)
    .join("; ");

/** As in "Max HP: the file does not give it". */
export function problemSaid({ field, why }: Remark, ruleset: Ruleset): string {
  const title = titleOf(field, ruleset);
  return why.startsWith(`“${title}”`) ? why : `${title}: ${why}`;
}

export const leftOutOf = ({ draft, unread }: Row, ruleset: Ruleset): string[] => [
  ...draft.leftOut,
  ...unread.map((one) => problemSaid(one, ruleset)),
];

function rowsOf(drafts: readonly Draft[], { ruleset, world }: Target): Row[] {
  const bearers = bearersOf(namesOf(drafts.map(({ sheet }) => sheet)), world.characters);
  const used = [...updatedOnImport(ruleset), "hidden"];
  const sources = new Map<string, string>();
  return drafts.map((draft, index) => {
    const { sheet, asks, source } = draft;
    const known = bearers[index]?.[0];
    const open = asks.filter(({ field }) => (at(sheet, field) ?? "") === "" && at(sheet, keyOf(field)) !== null);
    // Someone who is in the party keeps what the file lacks, and has no use for its wounds.
    const problems = open.filter(({ field, isUnclear }) => !known || (isUnclear && used.includes(keyOf(field))));
    const disputesIn = (one: Draft): Dispute[] =>
      known ? updateOf(ruleset, known, sheetOf({ ruleset, world }, known), offerOf(one)).disputes : [];
    const twin = sources.get(folded(sheet.name));
    if (twin)
      problems.unshift({ field: "name", why: `${quoted(sheet.name)} is also in ${twin}, and names must differ` });
    else sources.set(folded(sheet.name), source);
    return {
      draft,
      known,
      problems,
      changes: [],
      guesses: known ? [] : draft.guessed,
      overruled: disputesIn(draft),
      disputes: disputesIn(asRead(draft)),
      unread: open.filter((ask) => ask.isUnclear && !problems.includes(ask)),
      kept: [],
      defaults: [],
    };
  });
}

/** After this many refusals the rest wait their turn, so that a large import is not run once for each. */
const MOST_TRIES = 10;

/** Runs the import without the rows that have a problem, and notes any that the rules find. */
function tryOut(
  rows: readonly Row[],
  { ruleset, world }: Target,
  options: Options,
): { ready: Row[]; outcome: Outcome } | undefined {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const ready = rows.filter(({ problems }) => problems.length === 0);
    if (ready.length === 0) break;
    try {
      const drafts = ready.map(({ draft }) => draft);
      return { ready, outcome: outcomeOf(ruleset, world, importOf(drafts, options)) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const [list, index, ...path] = error.path;
      const row = (list === "characters" && ready[Number(index)]) || (ready.at(-1) as Row);
      const why = clauseOf(titled(error, fieldsOf(ruleset.sheet)));
      row.problems.push({ field: (list === "characters" && fieldAt(path)) || "name", why });
    }
  }
  return undefined;
}

const isSomething = (value: unknown): boolean => Boolean(value) && shown(value) !== "none";

function describe(row: Row, typed: Fields, outcome: Outcome, { ruleset, world }: Target): void {
  const { draft, known } = row;
  const character = named(outcome.world.characters, known?.name ?? String(typed.name));
  if (!character) return;
  const after: Fields = sheetOf({ ruleset, world: outcome.world }, character);
  const keys = fieldsOf(ruleset.sheet)
    .map(({ key }) => key)
    .filter((key) => key !== "name");
  row.after = after;
  if (known) {
    const before: Fields = sheetOf({ ruleset, world }, known);
    const updated = updatedOnImport(ruleset);
    const guessed = draft.guessed.filter(({ field }) => updated.includes(keyOf(field)));
    row.changes = differences(before, after, ruleset.sheet).map(capital);
    row.guesses = guessed.filter(({ field }) => !isSame(at(before, field), at(after, field)));
    const untaken = keys.filter(
      (key) =>
        typed[key] !== undefined &&
        !updated.includes(key) &&
        key !== "secrets" &&
        folded(shown(typed[key])) !== folded(shown(after[key])),
    );
    row.kept = untaken.filter((key) => isSame(before[key], after[key]));
    row.keepsDamage = row.kept.length < untaken.length;
  } else {
    const plain = world.places.length > 1 ? ["activity"] : ["activity", "place"];
    row.defaults = keys.filter(
      (key) => !plain.includes(key) && draft.sheet[key] === undefined && isSomething(after[key]),
    );
    if (!named(world.places, character.place)) row.newPlace = named(outcome.world.places, character.place);
  }
}

/** The values that the file and the game master have both changed, and between which nobody has chosen. */
export const questionsIn = ({ draft, overruled }: Row): Dispute[] =>
  overruled.filter(({ field, isNew }) => isNew && !draft.keeps?.includes(field));

/** Nothing changes for them, and there is nothing to choose or to know. */
export const isUnchanged = ({ known, after, changes, overruled, unread, kept }: Row): boolean =>
  Boolean(known && after) &&
  changes.length + unread.length === 0 &&
  !overruled.some(({ isNew }) => isNew) &&
  // Hit points seldom match, but a disease or a wound that only the file has may be news.
  kept.every((key) => isSomething(after?.[key]) && !Array.isArray(after?.[key]));

/** As in "diseases none, over the file's mummy rot". */
export const keptSaid = ({ kept, after = {}, draft }: Row, ruleset: Ruleset): string =>
  kept.map((field) => disputeSaid({ field, isGuess: false }, after, draft.sheet, ruleset)).join("; ");

export const newcomersIn = (rows: readonly Row[]): Draft[] => rows.flatMap(({ known, draft }) => (known ? [] : draft));

function missingFrom(rows: readonly Row[], { world }: Target): Character[] {
  if (newcomersIn(rows).length === 0) return [];
  const present = new Set(rows.flatMap(({ known }) => known ?? []));
  // A file that gave every field left nothing assumed, so a roster of this party is also expected to have each player.
  const isExpected = ({ assumed, npc }: Character): boolean =>
    Object.keys(assumed).length > 0 || (present.size > 0 && !npc);
  return world.characters.filter((character) => !present.has(character) && isExpected(character));
}

/** The warning that someone may have been renamed in the file. */
export function missingSaid({ rows, missing }: Pick<Preview, "rows" | "missing">): string {
  const are = (names: string[]): string => `${namesSaid(names)} ${names.length > 1 ? "are" : "is"}`;
  const newcomers = namesOf(newcomersIn(rows).map(({ sheet }) => sheet));
  return `${are(newcomers)} new, and ${are(namesOf(missing))} in the party but not in this import. Anyone who was only renamed would be there twice, with all that they carry.`;
}

export function previewOf(drafts: readonly Draft[], target: Target, options: Options = {}): Preview {
  const rows = rowsOf(drafts, target);
  const { ready = [], outcome } = tryOut(rows, target, options) ?? {};
  const typed = (outcome?.action.characters ?? []) as Fields[];
  if (outcome) for (const [index, row] of ready.entries()) describe(row, typed[index] as Fields, outcome, target);
  const lines = outcome?.lines.filter(({ rule }) => !["add", "set", "place"].includes(rule)) ?? [];
  return {
    action: importOf(drafts, options),
    rows,
    missing: missingFrom(rows, target),
    withheld: ready.flatMap(({ draft, after }) => {
      const one = named(outcome?.world.characters ?? [], String(after?.name));
      return draft.carries && options.takesMoney !== false && one?.imported?.withheld ? one.name : [];
    }),
    consequences: lines.map(({ text }) => text),
  };
}
