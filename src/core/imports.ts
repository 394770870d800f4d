import { valueAt } from "./values.ts";
import type { World } from "./world.ts";

/** A character being imported, for a ruleset to fill in. Its values are still as typed. */
export interface Importing {
  sheet: Record<string, unknown>;
  /** The text of a roster's cells, by field or clue. An empty cell is "", and a column that is not there is absent. */
  cells: Record<string, string>;
  /** A clue's cell has been read. Any other that holds something is listed as left out. */
  understand(clue: string): void;
  guess(field: string, value: unknown, why: string): void;
  /** What the file has for the field cannot be read with certainty, so someone must give it. */
  ask(field: string, why: string): void;
  /** The file lacks a field that a newcomer cannot do without. */
  need(field: string, why: string): void;
  leaveOut(what: string): void;
  suggestPlace(place: Record<string, unknown>): void;
  /** Counts a thing of theirs for the party's stock, if it is a potion or a scroll of these rules. */
  carry(name: string, count: number): boolean;
  /** Counts coins, as in `3, "sp"`, for the party's purse. */
  carryCoins(count: number, unit: string): void;
  /** Gives a newcomer a value that is on no sheet, such as the spells cast today. */
  spend(field: string, value: unknown): void;
}

/** Another tool's file. The importers parse it, and hand over one record for each character. */
export interface FileFormat<W extends World = World> {
  /** As in "a Chummer save". */
  title: string;
  extensions: readonly string[];
  syntax: "xml" | "json";
  recognises(record: unknown): boolean;
  read(record: unknown, character: Importing, world: W): void;
  /** For a tool that gives no file: how to get its text, and the page that has it, for a number or a link. */
  pasting?: { how: string; pageFor(text: string): string | undefined };
  /** What to do with one of this tool's files that cannot be read. `start` is how its text begins. */
  advice?(fileName: string, start: string): string | undefined;
}

/** What a name in a file stands for. */
export interface Meant {
  key: string;
  /** Why, if it is a guess. */
  guess?: string;
}

/** What a ruleset reads. With none of it, a roster still has a column for each field of the sheet. */
export interface Imports<W extends World = World> {
  /** For a field (as in `sorcery.pool`), the headings that people use besides its title. The first is exported. */
  headings?: Record<string, readonly string[]>;
  /** Columns that are no field. One that is `about` a field must be legible, or that field is asked for. */
  clues?: Record<string, { headings: readonly string[]; about?: string }>;
  /** Fields that one cell can hold together, as in "12/30", and the headings that can mean either. */
  pair?: { now: string; most: string; either: readonly string[] };
  /** By field, the value that a word or two in a Status cell gives it, such as "Wounded 2", if they are about it. */
  conditions?: Record<string, (status: string, sheet: Importing["sheet"]) => unknown>;
  /** The entry of a table, such as of spells, that goes by a name of the book's. Null if it has gone into another field. */
  entry?(name: string, sheet: Importing["sheet"], world: W): Meant | null | undefined;
  /** Fills in what follows from the rest, for a character from any kind of file. */
  infer?(character: Importing, world: W): void;
  /** Fields that importing someone again updates, besides those that are required or have a default above zero. */
  updates?: readonly string[];
  formats?: readonly FileFormat<NoInfer<W>>[];
}

/** The value at a path such as `hp.max`, if there is one. */
export const at = (tree: unknown, path: string): unknown => valueAt(tree, path.split("."));

/** Sets a sheet's field, or a part of one. */
export function put(sheet: Record<string, unknown>, field: string, value: unknown): void {
  const [key = "", part] = field.split(".");
  sheet[key] = part === undefined ? value : { ...(sheet[key] as object), [part]: value };
}
