import { at, type Importing } from "../core/imports.ts";
import { carryCoins, carryThing } from "./carried.ts";
import { ask, type Draft, guess, need, type Target } from "./draft.ts";

/** A draft as a ruleset fills it in. */
export const importing = (
  draft: Draft,
  target: Target,
  cells: Importing["cells"] = {},
  understood = new Set<string>(),
): Importing => ({
  sheet: draft.sheet,
  cells,
  understand: (clue) => understood.add(clue),
  guess: guess.bind(null, draft),
  ask: ask.bind(null, draft),
  need: need.bind(null, draft),
  leaveOut: (what) => draft.leftOut.push(what),
  suggestPlace(place) {
    draft.suggestedPlace = { name: String(draft.sheet.place ?? `${draft.sheet.name.slice(0, 90)}'s place`), ...place };
  },
  carry: carryThing.bind(null, draft, target),
  carryCoins: carryCoins.bind(null, draft, target),
  spend(field, value) {
    draft.inPlay = { ...draft.inPlay, [field]: value };
  },
});

/** Lets the ruleset fill in what follows from a draft, and drops whatever its sheet has no field for. */
export function finish(draft: Draft, character: Importing, { ruleset, world }: Target): void {
  ruleset.imports?.infer?.(character, world);
  for (const key of Object.keys(draft.sheet)) if (!(key in ruleset.sheet.shape)) delete draft.sheet[key];
  draft.guessed = draft.guessed.filter(({ field }) => at(draft.sheet, field) !== undefined);
}
