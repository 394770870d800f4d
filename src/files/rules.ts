import { dump } from "js-yaml";
import { isFields } from "../core/read.ts";
import { refuse } from "../core/refusal.ts";
import { mustBeShortEnough, rulesFrom } from "../core/rules.ts";
import type { Rules } from "../core/world.ts";
import { withYaml } from "./yaml.ts";

/**
 * Parses a rules file and hands it to `use`, such as `rulesetFrom`. A refusal from either is reworded with its file,
 * line and field, and has its `line` and its `plain` message.
 */
export const withRules = <T>(text: string, name: string, use: (rules: Rules) => T): T =>
  withYaml(name, text, (parse) => {
    mustBeShortEnough(text.length);
    const [data, ...others] = parse();
    if (!data) refuse("The file is empty. Rules start with a line that names them, as in: title: NAME");
    if (others.length > 0) refuse("The file holds several YAML documents. Rules are one: remove the --- between them.");
    if (isFields(data) && "ruleset" in data) refuse("This is a scenario, and not a rules file.", "ruleset");
    return use(rulesFrom({ text, data }));
  });

/** Parses a rules file, and does not compile it. */
export const readRules = (text: string, name: string): Rules => withRules(text, name, (rules) => rules);

export const rulesText = ({ text, data }: Rules): string => text ?? dump(data, { lineWidth: 120 });
