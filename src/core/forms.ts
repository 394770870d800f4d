import type * as z from "zod";
import { ON_EVERY_ACTION } from "./action.ts";
import type { Unit } from "./clock.ts";
import { entryOf, slug } from "./names.ts";
import type { Path, Refusal } from "./refusal.ts";
import type { ActionRule } from "./ruleset.ts";
import type { Mark } from "./settings.ts";
import { capital, list, spoken } from "./words.ts";

/** A schema's field, described for a form, a help page or the reference. */
export interface Field {
  key: string;
  title: string;
  help: string;
  type: "text" | "number" | "whole" | "boolean" | "choice" | "list" | "group" | "table" | "any";
  required: boolean;
  nullable: boolean;
  usual?: unknown;
  mark?: Mark | undefined;
  /** The kind of thing that it names, or that a table's keys name: a character, a place, a spell. */
  refers?: string | undefined;
  /** It takes dice, and is asked for when the rules roll them. */
  roll?: boolean | undefined;
  /** Seldom wanted, so a form keeps it under "More". */
  rare?: boolean | undefined;
  /** Its title says it all. */
  obvious?: boolean | undefined;
  /** It takes other values than those that it refers to. */
  open?: boolean;
  /** It is a length of time, kept as a number of these. */
  unit?: Unit | undefined;
  min?: number | undefined;
  max?: number | undefined;
  choices?: string[];
  /** It is a list that holds nothing twice. */
  isSet?: boolean | undefined;
  /** The rows of a list that always has just these, as a new one starts. */
  rows?: readonly { name: string }[] | undefined;
  /** It is a group that can be typed as a few words. */
  isBrief?: boolean;
  /** What a list or a table holds. */
  item?: Field;
  fields?: Field[];
}

function shapeOf(schema: z.ZodType, key: string): Pick<Field, "type"> & Partial<Field> {
  const { def } = (schema as unknown as z.core.$ZodTypes)._zod;
  switch (def.type) {
    case "string":
      return { type: "text" };
    case "union":
      return def.options[0]?._zod.def.type === "array"
        ? shapeOf(def.options[0] as z.ZodType, key)
        : { type: "text", open: true };
    case "number": {
      const { minValue, maxValue, format } = schema as z.ZodNumber;
      const stated = (bound: number | null): number | undefined =>
        bound !== null && Math.abs(bound) < 1e15 ? bound : undefined;
      return { type: format?.includes("int") ? "whole" : "number", min: stated(minValue), max: stated(maxValue) };
    }
    case "boolean":
      return { type: "boolean" };
    case "enum":
      return { type: "choice", choices: Object.keys(def.entries) };
    case "array":
      return { type: "list", item: fieldOf(key, def.element as z.ZodType) };
    case "record":
      return { type: "table", item: fieldOf(key, def.valueType as z.ZodType) };
    case "object":
      return {
        type: "group",
        fields: fieldsOf(schema as z.ZodObject),
        ...(Boolean(schema.meta()?.brief) && { isBrief: true }),
      };
    default:
      return { type: "any" };
  }
}

function fieldOf(key: string, schema: z.ZodType): Field {
  const layers = [schema];
  for (let layer = schema; "innerType" in layer.def; layers.push(layer)) layer = layer.def.innerType as z.ZodType;
  const meta = Object.assign({}, ...layers.map((layer) => layer.meta()).reverse());
  return {
    key,
    title: meta.title ?? capital(spoken(key)),
    help: meta.description ?? "",
    required: layers.every(({ def }) => def.type !== "optional"),
    nullable: layers.some(({ def }) => def.type === "nullable"),
    usual: meta.default,
    mark: meta.mark,
    refers: meta.refers,
    roll: meta.roll,
    rare: meta.rare,
    isSet: meta.isSet,
    choices: meta.choices,
    rows: meta.rows,
    obvious: meta.obvious,
    // A field that is called by its unit, such as a wait's `days`, is shown as a plain number.
    unit: meta.unit === key ? undefined : meta.unit,
    ...shapeOf(layers.at(-1) as z.ZodType, key),
  };
}

const described = new WeakMap<z.ZodObject, Field[]>();

export function fieldsOf(schema: z.ZodObject): Field[] {
  const fields =
    described.get(schema) ?? Object.entries<z.ZodType>(schema.shape).map(([key, field]) => fieldOf(key, field));
  described.set(schema, fields);
  return fields;
}

export const isNamed = (refers?: string): refers is "character" | "place" =>
  refers === "character" || refers === "place";

/** Whether a value is a key, such as `cure-light-wounds`, which is said aloud. A name stays as it was written. */
export const isKey = (value: string, { choices, refers, open }: Field): boolean =>
  Boolean(choices ?? refers ?? open) && !isNamed(refers) && value === slug(value);

/** The part of a group, or the entry of a table, that has this key. */
export const partOf = (field: Pick<Field, "fields" | "item"> | undefined, key: string): Field | undefined =>
  field?.item ? { ...field.item, key, title: capital(spoken(key)) } : field?.fields?.find((part) => part.key === key);

export const ownFieldsOf = (rule: ActionRule): Field[] =>
  fieldsOf(rule.schema).filter(
    ({ key }) => rule.schema.shape[key] !== entryOf(ON_EVERY_ACTION, key) && !rule.schema.shape[key].meta()?.unasked,
  );

/** The fields that a path goes through, as far as they are known. */
function fieldsAlong(fields: readonly Field[], [step, ...rest]: Path): Field[] {
  const field = fields.find(({ key }) => key === step);
  if (!field) return rest.length > 0 ? fieldsAlong(fields, rest) : [];
  return [field, ...fieldsAlong(field.fields ?? field.item?.fields ?? fields, rest)];
}

/** A refusal as a form words it: each field that it names goes by its title among `fields`. */
export function titled(refusal: Refusal, fields: readonly Field[]): string {
  const known = [...fieldsAlong(fields, refusal.path).reverse(), ...fields];
  const titleOf = (key: string): string => known.find((field) => field.key === key)?.title ?? capital(spoken(key));
  return refusal.wordedBy((key) => key && `“${titleOf(key)}”`);
}

/** What a field takes, in a few words. */
export function kindOf(field: Field): string {
  const { type, min, max, item, refers } = field;
  if (type === "choice") return list(field.choices ?? [], "or");
  if (type === "group") return `{ ${field.fields?.map(({ key }) => key).join(", ")} }`;
  if (item) return type === "list" ? `list of ${kindOf(item)}` : `${refers ?? "name"}: ${kindOf(item)}`;
  if (field.unit) return `a time, or a number of ${field.unit}`;
  if (type === "whole" || type === "number")
    return min === undefined || max === undefined ? "number" : `${min} to ${max}`;
  return type === "boolean" ? "true or false" : type === "any" ? "settings" : (refers ?? "text");
}
