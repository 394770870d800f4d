import { type Field, fieldsOf } from "../core/forms.ts";
import { squashed } from "../core/names.ts";
import type { Ruleset } from "../core/ruleset.ts";
import type { World } from "../core/world.ts";

/** A column that a roster can have. */
export interface Column {
  /** As in `maxHp`, `sorcery.pool` or `spells.cure-light-wounds`. */
  path: string;
  field: Field;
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

const FIRST = { name: ["Name"], place: ["Place", "Location", "Where"] };
const LAST = { activity: ["Activity"], npc: ["NPC"], hidden: ["Hidden"], secrets: ["Secrets"] };

/** The columns of the template and of an export, in order. */
export function columnsOf(ruleset: Ruleset): Column[] {
  const fields = fieldsOf(ruleset.sheet);
  return Object.entries({ ...FIRST, ...ruleset.roster.headings, ...LAST }).map(([path, headings]) => {
    const [key, part] = path.split(".");
    const outer = fields.find((field) => field.key === key) as Field;
    return { path, headings, field: outer.fields?.find((field) => field.key === part) ?? outer };
  });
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
  for (const [path, headings] of Object.entries(ruleset.roster.clues)) {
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
