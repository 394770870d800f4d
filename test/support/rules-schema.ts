// The JSON Schema of a rules file, made from the shapes that read one.
import * as z from "zod";
import { actionShape, careShape, fieldShape, fileShape, presetShape, ruleShape } from "../../src/rules-file/shape.ts";

const ref = (name) => ({ $ref: `#/definitions/${name}` });
const table = (entry) => ({ type: "object", additionalProperties: entry });
const formula = { type: ["string", "number", "boolean"] };

const PARTS = {
  formula,
  formulas: table({ type: [...formula.type, "null"] }),
  fields: table({ anyOf: [formula, { type: "array", items: formula }, ref("field")] }),
  steps: { type: ["string", "array", "object"] },
  "named steps": table({ type: ["string", "array", "object"] }),
  list: { type: "array" },
  group: { type: "object" },
  sample: { type: ["array", "object"] },
  uses: { type: ["string", "array", "object"] },
  presets: table(ref("preset")),
  care: ref("care"),
  rules: { type: "array", items: ref("rule") },
  actions: table(ref("action")),
};

function schemaOf(shape) {
  const { $schema: _, ...schema } = z.toJSONSchema(shape, { target: "draft-7", io: "input" });
  for (const [key, { holds, ...rest }] of Object.entries(schema.properties))
    if (holds) schema.properties[key] = { ...rest, ...(PARTS[holds].$ref ? { allOf: [PARTS[holds]] } : PARTS[holds]) };
  return schema;
}

export function rulesSchema() {
  const shapes = { field: fieldShape, rule: ruleShape, action: actionShape, care: careShape, preset: presetShape };
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "Convalesce rules file",
    ...schemaOf(fileShape),
    required: ["title", "character", "fit"],
    definitions: Object.fromEntries(Object.entries(shapes).map(([name, shape]) => [name, schemaOf(shape)])),
  };
}
