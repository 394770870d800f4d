import { durationIn } from "../../core/clock.ts";
import { type Field, fieldsOf, partOf } from "../../core/forms.ts";
import { isFields } from "../../core/read.ts";
import type { Ruleset } from "../../core/ruleset.ts";
import { choicesOf } from "../../core/verify.ts";
import { capital, spoken } from "../../core/words.ts";
import type { World } from "../../core/world.ts";
import { formula } from "../../mechanics/formula.ts";

/** Something that a sweep can vary. */
export interface Target {
  /** As `vary` names it. */
  name: string;
  title: string;
  /** A few values around the present one. */
  suggested: string;
}

/** Two sweeps of so many values each stay within the limit of a comparison. */
const SUGGESTED = 4;

function numbersAround(value: number, { type, unit, min = 0, max = Number.POSITIVE_INFINITY }: Field): unknown[] {
  const scaled = [0.5, 1, 1.5, 2].map((times) => Number((value * times).toPrecision(12)));
  const from = Math.max(min, Math.min(value - 1, max - SUGGESTED + 1));
  const near =
    unit && value > 0
      ? scaled.map(Math.ceil)
      : type === "number" && !Number.isInteger(value)
        ? scaled
        : Array.from({ length: SUGGESTED }, (_, more) => from + more);
  return [...new Set(near)]
    .filter((one) => one >= min && one <= max)
    .map((one) => (unit ? durationIn(one, unit) : one));
}

/** `known` is what the field can be or name, in order. */
function valuesAround(value: unknown, field: Field, known: readonly string[]): unknown[] {
  if (field.type === "boolean") return ["no", "yes"];
  if (typeof value === "number") return numbersAround(value, field);
  if (known.length > 0) {
    const from = Math.max(0, Math.min(known.indexOf(String(value)) - 1, known.length - SUGGESTED));
    return known.slice(from, from + SUGGESTED);
  }
  // Healing such as "2" or "2d6+1" varies by its first number.
  const [, first, rest] = /^(\d+|(?=d\d))(.*)$/i.exec(String(value)) ?? [];
  if (rest === undefined) return formula.safeParse(value).success ? [0, value] : [value];
  return numbersAround(Number(first || 1), { ...field, ...(rest && { min: 1, max: 20 }) }).map(
    (one) => `${one}${rest}`,
  );
}

type Known = (field: Field) => readonly string[];

function targetsIn(known: Known, field: Field, value: unknown, names: string[], titles: string[]): Target[] {
  const [path, said] = [
    [...names, field.key],
    [...titles, field.title],
  ];
  if (isFields(value)) {
    return Object.entries(value).flatMap(([key, part]) => {
      const inner = partOf(field, key);
      return inner ? targetsIn(known, inner, part, path, said) : [];
    });
  }
  if (value === undefined || typeof value === "object") return [];
  const title = said.map((part, at) => (at > 0 ? spoken(part) : capital(part))).join(", ");
  const suggested = valuesAround(value, field, known(field)).join(", ");
  return [{ name: path.join("."), title, suggested }];
}

/** The house rules, and then the figures of each place and each character. */
export function targetsOf(ruleset: Ruleset, world: World): Target[] {
  const known: Known = ({ refers, choices }) => choices ?? (refers ? choicesOf(ruleset, refers, world) : []);
  const own = (fields: readonly Field[], holder: object, owner: string[]): Target[] =>
    fields.flatMap((field) => targetsIn(known, field, (holder as Record<string, unknown>)[field.key], owner, owner));
  const figures = fieldsOf(ruleset.sheet).filter(({ type }) => ["whole", "number", "group", "table"].includes(type));
  const ofPlaces = fieldsOf(ruleset.place).filter(({ key }) => !["name", "area", "prices"].includes(key));
  return [
    ...own(fieldsOf(ruleset.settings), world.settings, []),
    ...world.places.flatMap((place) => own(ofPlaces, place, [place.name])),
    ...world.characters.flatMap((one) => own(figures, { ...one, ...ruleset.sheets.read(one, world) }, [one.name])),
  ];
}
