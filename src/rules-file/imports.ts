import type { Importing, Imports } from "../core/imports.ts";
import { folded, squashed } from "../core/names.ts";
import { numberIn } from "../core/read.ts";
import { within } from "../core/refusal.ts";
import { capital, quoted } from "../core/words.ts";
import { HEADINGS } from "../mechanics/import-hit-points.ts";
import { schemaOf } from "./fields.ts";
import { type Formula, formulaOf } from "./formula.ts";
import { type Game, sheetScope } from "./game.ts";
import { type Field, Frame, type OwnWorld, type Patient, unlessFault } from "./scope.ts";
import { mistake } from "./syntax.ts";

/** Columns that list what someone has, any of which may name a flag. */
const LISTS = {
  _subclass: ["Subclass", "Domain", "Archetype"],
  _spells: ["Spells", "Healing spells", "Prepared spells", "Spells known"],
  _features: ["Features", "Class features", "Feats", "Abilities"],
};

const wordsOf = (text: string): string[] => folded(text).match(/\p{L}+/gu) ?? [];
const namesOf = ({ label, given }: Field): string[] => [capital(label), ...(given.headings ?? [])];
const mentions = (text: string, name: string): boolean =>
  wordsOf(name).length > 0 && ` ${wordsOf(text).join(" ")} `.includes(` ${wordsOf(name).join(" ")} `);

/** The first of some choices that a cell names, in full or as in "Clr" and "Wiz". */
function choiceIn(text: string, choices: readonly string[]): string | undefined {
  const shortFor = (word: string): string[] => {
    const begun = choices.filter((choice) => folded(choice).startsWith(word));
    const letters = new RegExp(`^${[...word.slice(0, 6)].join(".*")}`, "u");
    return word.length < 3
      ? []
      : begun.length > 0
        ? begun
        : word.length > 4
          ? []
          : choices.filter((one) => letters.test(folded(one).slice(0, 30)));
  };
  const place = (choice: string): number => folded(text).indexOf(folded(choice));
  const [whole] = choices.filter((choice) => mentions(text, choice)).sort((a, b) => place(a) - place(b));
  return (
    whole ??
    wordsOf(text)
      .map(shortFor)
      .find((some) => some.length === 1)?.[0]
  );
}

/** A class often has more in its cell, as in "Life Cleric 5" or "Fighter 2 / Wizard 3". */
function inferClass({ sheet, cells, guess }: Importing, { given }: Field, hasLevel: boolean): void {
  const text = cells.class ?? "";
  const [usual] = given.choices ?? [];
  if (!text || !usual) return;
  const levels = text.match(/\d+/g)?.map(Number) ?? [];
  if (hasLevel && sheet.level === undefined && levels.length > 0) sheet.level = levels.reduce((a, b) => a + b);
  const meant = choiceIn(text, given.choices ?? []);
  if (meant && wordsOf(text).join() === wordsOf(meant).join()) sheet.class = meant;
  else {
    const why = !meant
      ? "is no class that these rules know"
      : levels.length > 1
        ? `has several classes, and the sheet shows ${meant}`
        : `is taken for ${meant}`;
    guess("class", meant ?? usual, `${quoted(text)} ${why}`);
  }
}

/** With several classes, a level that follows from the class is the sum of theirs, and a tick is from any of them. */
function inferLevels({ sheet, cells, guess }: Importing, kind: Field, fields: readonly Field[], world: OwnWorld): void {
  const parts = [...(cells.class ?? "").matchAll(/(\D+)(\d+)/g)].map(([, text = "", level]) => ({
    class: choiceIn(text, kind.given.choices ?? []) ?? kind.given.choices?.[0],
    level: Number(level),
  }));
  for (const { key, type, follows } of parts.length > 1 ? fields : []) {
    const isOfClass =
      (follows as Formula | undefined)?.uses.reads.size &&
      [...(follows as Formula).uses.reads].every((read) => /^(class|level)$/.test(read));
    if (!follows || !isOfClass || sheet[key] !== undefined || !(type === "flag" || /Level$/.test(key))) continue;
    const of = (part: object): number => unlessFault(() => Number(follows.of(new Frame(part as Patient, world))), 0);
    const sum = parts.reduce((total, part) => total + of(part), 0);
    const value = type === "flag" ? sum > 0 : sum;
    if (Number(value) !== of({ class: sheet.class, level: Number(sheet.level) }))
      guess(key, value, `it follows from ${quoted(cells.class)}`);
  }
}

function inferFlags({ sheet, cells, guess, understand }: Importing, flags: readonly Field[]): void {
  for (const column of ["class", ...Object.keys(LISTS)]) {
    const text = cells[column] ?? "";
    for (const field of flags.filter((one) => namesOf(one).some((name) => mentions(text, name)))) {
      if (sheet[field.key] === undefined) guess(field.key, true, `the table has ${quoted(text)}`);
      understand(column);
    }
  }
}

/** "2/4" for a pool whose maximum follows a formula, "d10" for a hit die, and "3d10" for the hit dice and their die. */
function inferFigures({ sheet }: Importing, fields: readonly Field[]): void {
  const isDie = (name: string): boolean =>
    /die$/i.test(name) && fields.some(({ key, type }) => key === name && type === "number");
  for (const { key, type, maximum } of fields) {
    const text = String(sheet[key] ?? "");
    const [, left] = /^(\d+) ?(?:\/|of) ?\d+(?: ?\(?d\d+\)?)?$/i.exec(text) ?? [];
    const dice = /^\d*d\d+(?: ?[+,/] ?\d*d\d+)*$/i.test(text) ? [...text.matchAll(/(\d*)d(\d+)/gi)] : [];
    const [[, count, sides] = []] = dice;
    if (left && maximum?.derived !== undefined) sheet[key] = left;
    if (sides && isDie(key)) sheet[key] = sides;
    if (!sides || type !== "pool" || !/dice$/i.test(key)) continue;
    const die = key.replace(/ce$/, "e");
    if (isDie(die)) sheet[die] ??= sides;
    if (count) sheet[key] = dice.reduce((sum, [, many]) => sum + Number(many), 0);
    else delete sheet[key];
  }
}

function readerOf({ names }: Game, field: Field): Formula {
  return within([...field.path, "fromRoster"], () => {
    const formula = formulaOf(field.given.fromRoster, sheetScope(names, "in fromRoster"), "number", "fromRoster");
    return [...formula.uses.reads].every((key) => key === field.key)
      ? formula
      : mistake(`It can use only ${field.key} and the settings.`);
  });
}

/** A roster has a column for each field. The main pool can share one with its maximum, as in "12/30". */
export function importsOf(game: Game): Imports<OwnWorld> {
  const { main, fields, uses } = game;
  const entered = fields.filter(({ derived }) => derived === undefined);
  const updates = entered.flatMap(({ key, type }) => (uses.writes.has(key) || /pool|track|list/.test(type) ? [] : key));
  const most = main?.type === "pool" ? main.maximum : undefined;
  // A field keeps the column of its own name.
  const taken = new Set(entered.flatMap((field) => [field.key, ...namesOf(field)]).map(squashed));
  const free = (headings: readonly string[]): string[] => headings.filter((one) => !taken.has(squashed(one)));
  const clues = Object.entries(LISTS).map(([clue, headings]) => [clue, { headings }]);
  const usual = (field: Field): readonly string[] => {
    const isHitPoints = squashed(main?.key ?? "") === "hp";
    if (field === most || field === main) return !isHitPoints ? [] : field === main ? HEADINGS.hp : HEADINGS.maxHp;
    return field.key === "class" || field.key === "level" ? free(HEADINGS[field.key]) : [];
  };
  const flags = entered.filter(({ key, type }) => type === "flag" && !uses.writes.has(key));
  const readers = entered.flatMap((field) =>
    field.given.fromRoster === undefined ? [] : { field, formula: readerOf(game, field) },
  );
  const tracks = entered.filter(({ type }) => type === "track");
  const kind = entered.find(({ key }) => key === "class");
  const hasLevel = entered.some(({ key }) => key === "level");
  return {
    updates,
    headings: Object.fromEntries(entered.map((field) => [field.key, [...namesOf(field), ...usual(field)]])),
    ...(main &&
      most &&
      most.derived === undefined && {
        pair: { now: main.key, most: most.key, either: [capital(main.label), main.key] },
      }),
    clues: Object.fromEntries(flags.length > 0 ? clues : []),
    // As in "Exhaustion 2".
    conditions: Object.fromEntries(
      tracks.map((field) => [
        field.key,
        (status: string) =>
          namesOf(field).some((name) => wordsOf(name).join() === wordsOf(status).join())
            ? Number(/\d+/.exec(status) ?? 1)
            : undefined,
      ]),
    ),
    infer(character, world) {
      const { sheet, guess } = character;
      if (kind) inferClass(character, kind, hasLevel);
      if (kind) inferLevels(character, kind, entered, world);
      inferFlags(character, flags);
      inferFigures(character, entered);
      const only = numberIn(character.cells[main?.key ?? ""] ?? "");
      if (
        most &&
        most.usual === undefined &&
        most.derived === undefined &&
        only &&
        !(most.key in character.cells) &&
        sheet[most.key] === undefined
      )
        guess(most.key, only, `the table has one figure for ${main?.label}, which is taken for the maximum`);
      for (const { field, formula } of readers) {
        const figure = numberIn(String(sheet[field.key]));
        if (figure === undefined) continue;
        const meant = unlessFault(() => formula.of(new Frame({ [field.key]: figure } as Patient, world)), figure);
        // A figure that the field could not hold leaves no doubt.
        if (!schemaOf(field).safeParse(figure).success) sheet[field.key] = meant;
        else if (meant !== figure) guess(field.key, meant, `${figure} is taken to mean ${meant}`);
      }
    },
  };
}
