import * as z from "zod";
import type { Supply } from "../core/display.ts";
import { reference, whole } from "../core/fields.ts";
import { entryOf, mustChoose } from "../core/names.ts";
import { refuse } from "../core/refusal.ts";
import type { Scene, StepScene } from "../core/ruleset.ts";
import { limit } from "../core/scene.ts";
import { update } from "../core/secrets.ts";
import { stateField } from "../core/sheet.ts";
import { capital, count, spoken } from "../core/words.ts";
import type { Character } from "../core/world.ts";

export interface SpellSlots {
  /** Casts a day. */
  spells: Readonly<Record<string, number>>;
  /** One entry for each cast. */
  castToday: readonly string[];
}

export const NO_CASTS: readonly string[] = [];

export const spells = z
  .record(z.string(), whole(0, 100).nullable())
  .optional()
  .meta({ refers: "spell", description: "Casts a day of each spell." });

export const castToday = stateField(
  z.array(reference("spell", "A spell.")).max(10_000),
  "Spells cast today",
  "Each spell, once for each cast.",
);

export const castsADay = (caster: SpellSlots, spell: string): number => entryOf(caster.spells, spell) ?? 0;

export function castsLeft(caster: SpellSlots, spell: string): number {
  let left = castsADay(caster, spell);
  for (const cast of caster.castToday) if (cast === spell) left--;
  return Math.max(0, left);
}

type Caster = Character & SpellSlots;

export function mustKnow(caster: Caster, spell: string): void {
  if (castsADay(caster, spell) === 0) refuse(`${caster.name} does not have ${spoken(spell)}.`, "spell");
}

const spend = (caster: Caster, spell: string, isUnseen: boolean): void =>
  update(caster, "castToday", (casts) => [...casts, spell].sort(), isUnseen && !caster.hidden);

export const spendSlot = (_scene: StepScene, caster: Caster, spell: string): void => spend(caster, spell, false);

export const spendSlotUnseen = (_scene: StepScene, caster: Caster, spell: string): void => spend(caster, spell, true);

export const renewSlots = (caster: Caster): void => update(caster, "castToday", () => NO_CASTS);

export function takeSlot(scene: Scene, caster: Caster, spell: string, isUnseen: boolean): void {
  if (castsLeft(caster, spell) === 0) {
    const casts = count(castsADay(caster, spell), "cast");
    limit(scene, [caster], `${caster.name} has used today's ${casts} of ${spoken(spell)}.`);
  }
  spend(caster, spell, isUnseen);
}

interface Edited {
  spells?: Record<string, number | null> | undefined;
  castToday?: string[] | undefined;
}

export function editSlots(caster: SpellSlots, { spells, castToday }: Edited, known: readonly string[]): void {
  if (spells) {
    caster.spells = Object.fromEntries(
      Object.entries(spells).flatMap(([spell, casts]) =>
        casts ? [[mustChoose(known, spell, "spell", "spells", spell), casts]] : [],
      ),
    );
  }
  if (castToday) caster.castToday = castToday.map((spell) => mustChoose(known, spell, "spell", "castToday")).sort();
}

export const slotsShown = (caster: SpellSlots): Supply[] =>
  Object.entries(caster.spells).map(([spell, casts]) => {
    const left = castsLeft(caster, spell);
    const legend = `${capital(spoken(spell))}: ${left} of ${casts} left`;
    return { kind: "supply", filled: left, of: casts, spends: spoken(spell), legend };
  });
