import type { FileFormat } from "../core/imports.ts";
import { reasonAgainst, refuse } from "../core/refusal.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { capital, list } from "../core/words.ts";
import { RULESETS } from "../rulesets/index.ts";
import { clauseOf, draftOf, guess, mustFitAParty, type Reading, stemOf, type Target } from "./draft.ts";
import { finish, importing } from "./importing.ts";

// Other tools' files, which are read by the formats that the rulesets declare.

const ROSTER = { title: "a roster", extensions: [".csv", ".tsv", ".txt", ".xlsx", ".md"] };

const formatsOf = ({ imports }: Ruleset): readonly FileFormat[] => imports?.formats ?? [];

export const extensionsFor = (ruleset: Ruleset): string[] =>
  [ROSTER, ...formatsOf(ruleset)].flatMap(({ extensions }) => extensions);

/** The kinds of file that a ruleset reads, each with its extensions. */
export const formatsSaid = (ruleset: Ruleset): string =>
  list(
    [ROSTER, ...formatsOf(ruleset)].map(({ title, extensions }) => `${title} (${list(extensions, "or")})`),
    "or",
  );

/** Refuses a file of a known tool that cannot be read, with what to do instead. */
export function mustNeedNoAdvice(name: string, start: string): void {
  for (const format of RULESETS.flatMap(formatsOf)) {
    const advice = format.advice?.(name, start);
    if (advice) refuse(advice);
  }
}

export const refuseUnknown = (what: string, ruleset: Ruleset): never =>
  refuse(`${what} is in no format that is read. ${ruleset.title} reads ${formatsSaid(ruleset)}.`);

function formatOf(records: readonly unknown[], syntax: FileFormat["syntax"], ruleset: Ruleset): FileFormat {
  const fitting = (one: Ruleset): FileFormat | undefined =>
    formatsOf(one).find((format) => format.syntax === syntax && records.some(format.recognises));
  const own = fitting(ruleset);
  if (own) return own;
  const others = RULESETS.filter(fitting);
  const title = others.map(fitting)[0]?.title ?? refuseUnknown(`This ${syntax.toUpperCase()}`, ruleset);
  const games = others.map((other) => other.title);
  return refuse(`${capital(title)} is for ${list(games, "or")}, and this party plays ${ruleset.title}.`);
}

export function fromRecords(
  name: string,
  records: readonly unknown[],
  syntax: FileFormat["syntax"],
  target: Target,
): Reading {
  const format = formatOf(records, syntax, target.ruleset);
  const reading: Reading = { drafts: [], leftOut: [] };
  const faults = records.flatMap((record, index) => {
    const draft = draftOf(records.length > 1 ? `${name}, record ${index + 1}` : name, "");
    const fault = reasonAgainst(() => {
      if (!format.recognises(record)) refuse(`This is not ${format.title}.`);
      const character = importing(draft, target);
      format.read(record, character, target.world);
      if (!draft.sheet.name) guess(draft, "name", stemOf(name), "the file has no name in it, so this is its own");
      finish(draft, character, target);
    });
    mustFitAParty(reading.drafts.length + 1);
    if (fault) reading.leftOut.push(`${draft.source}: ${clauseOf(fault)}`);
    else reading.drafts.push(draft);
    return fault ?? [];
  });
  return reading.drafts.length > 0 ? reading : refuse(faults[0] as string);
}
