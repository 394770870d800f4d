import { durationIn } from "../../core/clock.ts";
import { type Field, fieldsOf, partOf } from "../../core/forms.ts";
import { isFields } from "../../core/read.ts";
import type { Ruleset } from "../../core/ruleset.ts";
import { capital, spoken } from "../../core/words.ts";
import type { World } from "../../core/world.ts";

/** Something that a sweep can vary. */
export interface Target {
  /** As `vary` names it. */
  name: string;
  title: string;
  /** A few values around the present one. */
  suggested: string;
}

function valuesAround(
  value: unknown,
  { type, choices, unit, min = 0, max = Number.POSITIVE_INFINITY }: Field,
): unknown[] {
  if (type === "boolean") return ["no", "yes"];
  if (choices) return choices;
  if (typeof value !== "number") return [value];
  const near =
    unit && value > 0
      ? [0.5, 1, 1.5, 2].map((times) => Math.ceil(value * times))
      : [-1, 0, 1, 2].map((more) => value + more);
  return [...new Set(near)]
    .filter((one) => one >= min && one <= max)
    .map((one) => (unit ? durationIn(one, unit) : one));
}

function targetsIn(field: Field, value: unknown, names: string[], titles: string[]): Target[] {
  const [path, said] = [
    [...names, field.key],
    [...titles, field.title],
  ];
  if (isFields(value)) {
    return Object.entries(value).flatMap(([key, part]) => {
      const inner = partOf(field, key);
      return inner ? targetsIn(inner, part, path, said) : [];
    });
  }
  if (value === undefined || typeof value === "object") return [];
  const title = said.map((part, at) => (at > 0 ? spoken(part) : capital(part))).join(", ");
  return [{ name: path.join("."), title, suggested: valuesAround(value, field).join(", ") }];
}

/** The house rules, and then the figures of each place and each character. */
export function targetsOf(ruleset: Ruleset, world: World): Target[] {
  const own = (fields: readonly Field[], holder: object, owner: string[]): Target[] =>
    fields.flatMap((field) => targetsIn(field, (holder as Record<string, unknown>)[field.key], owner, owner));
  const figures = fieldsOf(ruleset.sheet).filter(({ type }) => ["whole", "number", "group", "table"].includes(type));
  const ofPlaces = fieldsOf(ruleset.place).filter(({ key }) => key !== "name" && key !== "prices");
  return [
    ...own(fieldsOf(ruleset.settings), world.settings, []),
    ...world.places.flatMap((place) => own(ofPlaces, place, [place.name])),
    ...world.characters.flatMap((one) => own(figures, { ...one, ...ruleset.sheets.read(one, world) }, [one.name])),
  ];
}
