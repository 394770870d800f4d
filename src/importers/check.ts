import { fieldsOf, titled } from "../core/forms.ts";
import { at, put } from "../core/imports.ts";
import { folded, named } from "../core/names.ts";
import { outcomeOf } from "../core/play.ts";
import { Refusal, refuse } from "../core/refusal.ts";
import type { Ruleset } from "../core/ruleset.ts";
import type { World } from "../core/world.ts";
import { columnsOf } from "./columns.ts";
import { ask, type Draft, fieldAt, need, type Reading, type Target } from "./draft.ts";
import { importOf } from "./preview.ts";

/** A value that lets the rest of a sheet be checked while a field that it needs is missing. */
function standInFor(path: string, ruleset: Ruleset): unknown {
  const field = columnsOf(ruleset).find((column) => column.path === path)?.field;
  return field?.required ? (field.max ?? field.choices?.[0] ?? "1") : undefined;
}

/** Puts a draft's sheet through the rules, as a newcomer's. It gets a scenario's types, and what they refuse is asked about. */
export function checked(given: Draft, { ruleset, world }: Target): Draft {
  const draft = structuredClone(given);
  draft.asks = draft.asks.filter(({ field }) => at(draft.sheet, field) === undefined);
  for (;;) {
    const trial = structuredClone({
      ...draft,
      guessed: [],
      corrections: undefined,
      formerly: undefined,
      carries: undefined,
      inPlay: undefined,
    });
    for (const { field } of draft.asks) put(trial.sheet, field, standInFor(field, ruleset));
    try {
      const { action } = outcomeOf(ruleset, { ...world, characters: [] }, importOf([trial]));
      const [typed] = action.characters as [Draft["sheet"]];
      for (const { field } of draft.asks) if (at(typed, field) !== undefined) put(typed, field, undefined);
      const guessed = draft.guessed.filter(({ field }) => at(typed, field) !== undefined);
      return { ...draft, guessed, sheet: JSON.parse(JSON.stringify(typed)) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const field = error.path[0] === "places" ? "place" : fieldAt(error.path.slice(2));
      const why = titled(error, fieldsOf(ruleset.sheet));
      if (!field || field === "name" || draft.asks.some((one) => one.field === field))
        refuse(`${draft.source}: ${why}`);
      if (at(draft.sheet, field) === undefined) need(draft, field);
      else ask(draft, field, why);
    }
  }
}

/** "Temple." is the Temple, or those in it would be out of their healer's reach. */
function spellPlacesAlike(drafts: readonly Draft[], { places }: World): void {
  const plain = (name: string): string => folded(name.normalize("NFKC")).replace(/\.$/, "");
  const spellings = new Map(places.map(({ name }) => [plain(name), name]));
  for (const { sheet, suggestedPlace } of drafts) {
    if (typeof sheet.place !== "string" || named(places, sheet.place)) continue;
    const name = spellings.get(plain(sheet.place)) ?? sheet.place;
    spellings.set(plain(name), name);
    sheet.place = name;
    if (suggestedPlace) Object.assign(suggestedPlace, { name });
  }
}

export function checkedAll(reading: Reading, target: Target): Reading {
  spellPlacesAlike(reading.drafts, target.world);
  return { ...reading, drafts: reading.drafts.map((draft) => checked(draft, target)) };
}
