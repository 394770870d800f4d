// Writes the JSON Schema and the reference pages from the schemas that the program itself uses.
import * as z from "zod";
import { ON_EVERY_ACTION } from "../../src/core/action.ts";
import { durationIn } from "../../src/core/clock.ts";
import { fieldsOf, kindOf, ownFieldsOf, partOf } from "../../src/core/forms.ts";
import { isFields } from "../../src/core/read.ts";
import { outline } from "../../src/core/scenario.ts";
import { GAMES, rulesetCalled } from "../../src/rulesets/index.ts";

function jsonSchemaOf(schema, { partial = false } = {}) {
  const { $schema, ...json } = z.toJSONSchema(schema, {
    target: "draft-7",
    override: ({ jsonSchema }) => {
      if (jsonSchema.unit && jsonSchema.type) jsonSchema.type = [jsonSchema.type, "string"];
      for (const key of ["refers", "roll", "rare", "obvious", "unit", "mark", ...(partial ? ["required"] : [])])
        delete jsonSchema[key];
    },
  });
  return json;
}

const when = (key, value, schema) => ({
  if: { properties: { [key]: { const: value } }, required: [key] },
  // biome-ignore lint/suspicious/noThenProperty: it is JSON Schema's keyword
  then: schema,
});

/** The fields that every action takes are described once. */
function ownSchemaOf(rule) {
  const json = jsonSchemaOf(rule.schema);
  const own = ownFieldsOf(rule).map(({ key }) => key);
  for (const key of Object.keys(json.properties)) if (!own.includes(key)) json.properties[key] = true;
  return json;
}

function bodyOf(ruleset) {
  const actions = Object.entries(ruleset.actions);
  const action = {
    type: "object",
    required: ["do"],
    properties: {
      ...jsonSchemaOf(z.object(ON_EVERY_ACTION)).properties,
      do: { anyOf: actions.map(([name, { help }]) => ({ const: name, description: help })) },
    },
    allOf: actions.map(([name, rule]) => when("do", name, ownSchemaOf(rule))),
  };
  return {
    properties: {
      options: jsonSchemaOf(ruleset.settings, { partial: true }),
      places: { type: "array", items: jsonSchemaOf(ruleset.place) },
      characters: { type: "array", items: jsonSchemaOf(ruleset.sheet) },
      actions: { type: "array", items: action },
    },
  };
}

export function scenarioSchema() {
  const schema = jsonSchemaOf(outline);
  schema.properties.ruleset = {
    description: schema.properties.ruleset.description,
    anyOf: [{ enum: GAMES.map(({ id }) => id) }, { type: "string" }, { type: "object" }],
  };
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "Convalesce scenario",
    ...schema,
    allOf: GAMES.map(({ id }) => when("ruleset", id, bodyOf(rulesetCalled(id)))),
  };
}

const row = (...cells) => `| ${cells.join(" | ")} |`;
const table = (heads, rows) => [row(...heads), row(...heads.map(() => "---")), ...rows].join("\n");
const code = (value) =>
  value === undefined ? "" : `\`${JSON.stringify(value).replaceAll('"', "").replace(/[:,]/g, "$& ")}\``;

/** A default as it can be typed, with its times in words. */
function written(value, field) {
  if (typeof value === "number" && field?.unit) return durationIn(value, field.unit);
  if (!isFields(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, written(part, partOf(field, key))]));
}

const fieldTable = (fields) =>
  table(
    ["Field", "Takes", "Default", "Meaning"],
    fields.map((field) =>
      row(
        code(field.key),
        kindOf(field),
        field.required ? "required" : code(written(field.usual, field)),
        field.help || `${field.title}.`,
      ),
    ),
  );

function actionSection([name, rule]) {
  const own = { add: "It takes a character's fields.", set: "It takes `who`, and any of a character's fields." };
  return `### \`${name}\`\n\n${rule.help}${own[name] ? ` ${own[name]}` : `\n\n${fieldTable(ownFieldsOf(rule))}`}`;
}

export function referenceOf(ruleset) {
  const settings = fieldsOf(ruleset.settings).map((field) =>
    row(
      code(field.key),
      code(written(field.usual, field)),
      field.mark,
      `**${field.title}.** ${field.help}${field.choices ? ` One of ${kindOf(field)}.` : ""}`,
    ),
  );
  const sections = [
    `# ${ruleset.title}: fields, actions and house rules`,
    `<!-- Written from the schemas by test/reference.test.ts. To update it: npx vitest run -u -->`,
    `[The rules](../${ruleset.id}.md) say what these do, and [Scenarios](../scenarios.md) how to write them down.`,
    `## Characters\n\n${fieldTable(fieldsOf(ruleset.sheet))}`,
    `## Places\n\n${fieldTable(fieldsOf(ruleset.place))}`,
    "## Actions\n\nEvery action also takes `override`, `ask` and `rolls`.",
    ...Object.entries(ruleset.actions).map(actionSection),
    "## House rules\n\nThese go under `options`. The mark says whose the default is: the source's, the base game's, or our ruling. A time is written as `5d`, `90m` or `1 day 12 hours`, or as a number of the unit in its key.",
    table(["Key", "Default", "Mark", "Meaning"], settings),
  ];
  return `${sections.join("\n\n")}\n`;
}
