import { type Field, kindOf, ownFieldsOf } from "../core/forms.ts";
import { actionCalled } from "../core/play.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { padded, paint, widest, width, wrapped } from "./terminal.ts";

const listed = ({ key, required }: Field): string => (required ? `${key}=` : `[${key}=]`);

export function actionsLines(ruleset: Ruleset): string[] {
  const names = widest(Object.keys(ruleset.actions));
  const margin = " ".repeat(names + 4);
  return [
    paint("bold", `Actions in ${ruleset.title}:`),
    ...Object.entries(ruleset.actions).flatMap(([name, rule]) => [
      `  ${paint("bold", padded(name, names))}  ${rule.help}`,
      ...wrapped(ownFieldsOf(rule).map(listed).join(" "), Math.min(width, 110) - margin.length).map(
        (row) => margin + paint("dim", row),
      ),
    ]),
  ];
}

export function actionLines(ruleset: Ruleset, typed: string): string[] {
  const { name, rule } = actionCalled(ruleset, typed);
  const fields = ownFieldsOf(rule);
  const keys = widest(fields.map(listed));
  return [
    `${paint("bold", name)}: ${rule.help}`,
    ...fields.map((field) => {
      const usual = field.usual === undefined ? "" : `; default ${field.usual}`;
      return `  ${padded(listed(field), keys)}  ${field.help} ${paint("dim", `(${kindOf(field)}${usual})`)}`;
    }),
  ];
}
