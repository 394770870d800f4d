import { type Field, fieldsOf } from "../core/forms.ts";
import { squashed } from "../core/names.ts";
import type { Ruleset } from "../core/ruleset.ts";
import type { World } from "../core/world.ts";

/** A column that a roster can have. */
export interface Column {
  /** As in `maxHp`, `sorcery.pool` or `spells.cure-light-wounds`. */
  path: string;
  /** As in "Sorcery pool". */
  title: string;
  field: Field;
  /** The first is the one that is exported. */
  headings: string[];
}

/** Where a table has several of these, the earliest is the character's name. */
const NAMES = [
  "Character",
  "Character name",
  "Char name",
  "PC",
  "PC name",
  "Name",
  "Char",
  "Hero",
  "Runner",
  "Patient",
  "Alias",
  "Street name",
  "Handle",
  "Who",
];

const FIRST = { name: [], place: ["Place", "Location", "Where"] };
const LAST = ["activity", "npc", "hidden", "secrets"];

const known = new WeakMap<Ruleset, Column[]>();

/** The columns of the template and of an export: one for each field of the sheet, or for each part of a group. */
export function columnsOf(ruleset: Ruleset): Column[] {
  const found = known.get(ruleset);
  if (found) return found;
  const declared: Record<string, readonly string[]> = { ...FIRST, ...ruleset.imports?.headings };
  const column = (path: string, title: string, field: Field): Column => ({
    path,
    title,
    field,
    headings: [...(declared[path] ?? []), title, path],
  });
  const all = fieldsOf(ruleset.sheet).flatMap(
    (outer) =>
      outer.fields?.map((part) =>
        column(`${outer.key}.${part.key}`, `${outer.title} ${part.title.toLowerCase()}`, part),
      ) ?? column(outer.key, outer.title, outer),
  );
  const order = [
    ...Object.keys(declared),
    ...all.map(({ path }) => path).filter((path) => !LAST.includes(path)),
    ...LAST,
  ];
  all.sort((a, b) => order.indexOf(a.path) - order.indexOf(b.path));
  known.set(ruleset, all);
  return all;
}

export interface Match {
  path: string;
  /** Absent for a column that is only a clue. */
  field?: Field;
  /** Among headings for the name, the lowest wins. */
  rank: number;
}

/** Tells which column a heading means. A table such as spells can also have a column for each entry. */
export function matcherFor(ruleset: Ruleset, world: World): (heading: string) => Match | undefined {
  const known = new Map<string, Match>();
  for (const [path, headings] of Object.entries(ruleset.imports?.clues ?? {})) {
    for (const heading of headings) known.set(squashed(heading), { path, rank: 0 });
  }
  for (const column of columnsOf(ruleset)) {
    const { path, field, headings } = column;
    for (const [rank, heading] of (path === "name" ? NAMES : headings).entries())
      known.set(squashed(heading), { ...column, rank });
    for (const entry of field.type === "table" ? ruleset.choices(field.refers ?? "", world) : []) {
      const match = { path: `${path}.${entry}`, field: field.item as Field, rank: 0 };
      for (const heading of [entry, `${path} ${entry}`, ...initialsOf(entry)]) known.set(squashed(heading), match);
    }
  }
  // A remark in brackets, as in "Level (1-20)", is no part of the heading, unless it is one such as "HP (max)".
  return (heading) =>
    heading.length > 100
      ? undefined
      : (known.get(squashed(heading)) ?? known.get(squashed(heading.replace(/[([].*[)\]]/, ""))));
}

/** "CLW", for a name of three words or more. */
export function initialsOf(key: string): string[] {
  const words = key.split("-");
  return words.length < 3 ? [] : [words.map((word) => word[0]).join("")];
}
