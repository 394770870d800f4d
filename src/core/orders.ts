import { named } from "./names.ts";
import { refuse } from "./refusal.ts";
import type { Reassignment, Ruleset, Scene, StepScene } from "./ruleset.ts";
import { type Care, type Character, type Healer, NOBODY, nameOf, withId } from "./world.ts";

// Standing orders: a patient's `care`, and whatever the ruleset adds.

export function reassignOrders({ sheets }: Ruleset, patient: Character, to: Reassignment): void {
  const healer = patient.care && to(patient.care.healer, "medicine");
  patient.care = patient.care && healer !== undefined ? { ...patient.care, healer: healer as Healer } : null;
  Object.assign(patient, sheets.reassign(patient, to));
}

/** A copy of the patient, with only the orders that `keeps`. */
export function withOrders<C extends Character>(
  ruleset: Ruleset,
  patient: C,
  keeps: (...order: Parameters<Reassignment>) => boolean,
): C {
  const copy = { ...patient };
  reassignOrders(ruleset, copy, (healer, kind) => (keeps(healer, kind) ? healer : undefined));
  return copy;
}

export function healersOf({ sheets }: Ruleset, patient: Character): Healer[] {
  const healers = patient.care ? [patient.care.healer] : [];
  sheets.reassign(patient, (healer) => {
    if (healer !== NOBODY) healers.push(healer);
    return healer;
  });
  return healers;
}

export function mustNeedOrders({ ruleset }: Scene, patient: Character): void {
  if (ruleset.health.harm(patient) === 0) refuse(`${patient.name} is healed, and needs no standing order.`, "patient");
}

export const careBy = (healer: Healer, { untilDawn }: { untilDawn?: boolean | undefined }): Care =>
  untilDawn ? { healer, untilDawn } : { healer };

/** For someone who is healed or dead. */
export function endOrders({ ruleset, journal }: StepScene, patient: Character): void {
  const healers: Healer[] = [];
  reassignOrders(ruleset, patient, (healer) => void healers.push(healer));
  if (!journal || healers.length === 0) return;
  // A hidden healer must not take the line about the others away from the players.
  const known = healers.filter((healer) => !journal.isHidden(healer));
  const text = `The standing orders for ${patient.name} end.`;
  journal.say("orders-end", [patient, ...(known.length > 0 ? known : healers)], text);
}

/** Follows up a change to the party, its places or its house rules. */
export function settle(scene: Scene, changed: readonly Character[]): void {
  const { ruleset, world, journal } = scene;
  ruleset.sheets.settle(scene, changed);
  const isGone = (healer: Healer): boolean =>
    typeof healer === "string"
      ? named(world.places, healer)?.prices?.care === undefined
      : !withId(world.characters, healer);
  for (const patient of world.characters) {
    for (const gone of new Set(healersOf(ruleset, patient).filter(isGone))) {
      // The order may be only for a secret condition.
      const shown = ruleset.secrecy.shown(patient, world.characters, world);
      const detail = healersOf(ruleset, { ...patient, ...shown }).includes(gone) ? {} : { gmOnly: true as const };
      reassignOrders(ruleset, patient, (healer) => (healer === gone ? undefined : healer));
      const text = `${nameOf(world, gone)} no longer looks after ${patient.name}.`;
      journal?.say("orders-end", [patient, gone], text, detail);
    }
  }
}
