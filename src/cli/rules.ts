import { existsSync } from "node:fs";
import { isCampaignFile } from "../campaign/sqlite/header.ts";
import { commonActions } from "../core/actions/index.ts";
import { namesOf } from "../core/names.ts";
import { refuse } from "../core/refusal.ts";
import { commonSettings } from "../core/settings.ts";
import { commonSheet } from "../core/sheet.ts";
import { capital } from "../core/words.ts";
import { rulesText } from "../files/rules.ts";
import type { Json } from "./party-at.ts";
import { galleryNames, rulesetAt } from "./rules-at.ts";
import { padded, paint, paragraph, plain, print, printJson, printMessage, widest } from "./terminal.ts";

export function list({ json }: Json): void {
  const rules = galleryNames().map((name) => {
    const { title, display } = rulesetAt(name);
    return { name, title, about: display.blurb };
  });
  const names = widest(namesOf(rules));
  if (json) printJson({ rules });
  else {
    print(
      rules.map(({ name, title, about }) => `${paint("bold", padded(name, names))}  ${plain(`${title}. ${about}`)}`),
    );
    printMessage("To start from one: convalesce rules copy NAME --output our-rules.yaml");
  }
}

export async function copy(given: string, { json }: Json): Promise<void> {
  const { rules, title } =
    existsSync(given) && !galleryNames().includes(given) && isCampaignFile(given)
      ? (await import("./campaign.ts")).opened(given, (ledger) => ledger.now().ruleset)
      : rulesetAt(given);
  if (!rules) refuse(`${given}: This campaign plays ${title}, which is built in, and is no rules file.`);
  if (json) printJson(rules.data);
  else
    print(
      rulesText(rules)
        .trimEnd()
        .split(/\r\n|\r|\n/)
        .map((line) => line.split("\t").map(plain).join("\t")),
    );
}

const beyond = (all: object, common: object): string[] => Object.keys(all).filter((key) => !Object.hasOwn(common, key));

/** Says what the file gives a table, so that a rule that went unread shows. */
export function check(given: string, { json }: Json): void {
  const { title, display, sheet, state, place, actions, settings, presets, rules } = rulesetAt(given);
  const parts = {
    fields: beyond(sheet.shape, commonSheet),
    rules: ((rules.data as { rules?: { name: string }[] }).rules ?? []).map(({ name }) => String(name)),
    actions: beyond(actions, commonActions(sheet, state, place)),
    options: beyond(settings.shape, commonSettings),
    presets: namesOf(presets),
  };
  if (json) printJson({ title, about: display.blurb, ...parts });
  else
    print(
      [plain(`${given}: ${title} is ready to play.`)],
      Object.entries(parts).flatMap(([part, names]) =>
        names[0] ? paragraph(`${capital(part)}: ${names.join(", ")}`) : [],
      ),
    );
}
