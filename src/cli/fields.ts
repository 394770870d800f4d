import { FAILSAFE_SCHEMA, load } from "js-yaml";
import { minutesIn } from "../core/clock.ts";
import { type Field, fieldsOf } from "../core/forms.ts";
import { actionCalled } from "../core/play.ts";
import { isFields, spelled } from "../core/read.ts";
import { refuse } from "../core/refusal.ts";
import type { Action, Ruleset } from "../core/ruleset.ts";
import { quoted } from "../core/words.ts";

/** A lone number is a total, which for one die is its face. */
const rollIn = (text: string): unknown => (/^\s*\d+\s*$/.test(text) ? { total: text } : text);

/** Reads rolls such as "14;3,5;;12". */
export const rollsIn = (text: string): unknown[] =>
  text.trim() ? text.replace(/;\s*$/, "").split(";").map(rollIn) : [];

function typedValue(text: string, field: Field | undefined): unknown {
  if (field?.roll && field.item && !/^[[{]/.test(text)) return field.item.item ? rollsIn(text) : rollIn(text);
  if (field?.type === "text" || !/^[[{]/.test(text)) return text;
  try {
    return load(text, { schema: FAILSAFE_SCHEMA, maxAliases: 0 });
  } catch {
    return refuse(`${quoted(text)} has a bracket, a brace or a quote that does not close.`);
  }
}

function withValue(fields: unknown, [key = "", ...rest]: string[], value: unknown): Record<string, unknown> {
  const holder = isFields(fields) ? fields : {};
  const present = Object.hasOwn(holder, key) ? holder[key] : undefined;
  if (present !== undefined && (rest.length === 0 || !isFields(present))) refuse(`${key} is given twice.`);
  return { ...holder, [key]: rest.length > 0 ? withValue(present, rest, value) : value };
}

/** Reads words such as `patient=Razor dice=1,2,5 sorcery.pool=6`. A yes-or-no field can stand alone, and so can the length of a wait. */
export function actionFrom(ruleset: Ruleset, typed: string, words: readonly string[]): Action {
  const { name, rule } = actionCalled(ruleset, typed);
  const known = fieldsOf(rule.schema);
  const fieldCalled = (key: string): Field | undefined => known.find((field) => spelled([field.key], key));
  let action: Record<string, unknown> = { do: name };
  const isBare = (word: string): boolean => !word.includes("=") && fieldCalled(word)?.type !== "boolean";
  const span = name === "wait" ? minutesIn(words.filter(isBare).join(" ")) : undefined;
  if (span !== undefined) action.minutes = span;
  for (const word of words) {
    if (span !== undefined && isBare(word)) continue;
    const [, key = word, text] = /^([^=]+)=(.*)$/s.exec(word) ?? [];
    const field = fieldCalled(key);
    if (text === undefined && field?.type !== "boolean") {
      const hint =
        name === "wait"
          ? "Say how long as in 5d, 90m or rounds=3."
          : 'Put a value that has spaces in quotes, as in place="Crash house".';
      refuse(`${quoted(word)} is not field=value. ${hint}`);
    }
    action = withValue(action, key.split("."), text === undefined ? true : typedValue(text, field));
  }
  return action as Action;
}
