import type * as z from "zod";
import { action, type FieldsOf } from "../action.ts";
import { maybe, patient, who, whole } from "../fields.ts";
import { healersOf, settle } from "../orders.ts";
import { refuse } from "../refusal.ts";
import type { ActionRule, Scene } from "../ruleset.ts";
import { anyone, living } from "../scene.ts";
import { forSeveral, type Several } from "../several.ts";
import { pickFields } from "../sheet.ts";
import { isSame } from "../values.ts";
import { type Character, type Hit, type World, withId } from "../world.ts";

/** How much of a day's damage can still be taken back. */
const HITS_KEPT = 24;

const BLOW = {
  patient,
  amount: whole(1, 1_000_000).describe("How much."),
  half: maybe(who, "Those who take half of it, rounded down."),
};

function changeOf(before: Character, after: Character): Hit["changes"] {
  const keys: string[] = [];
  for (const key in after) if (before[key as keyof Character] !== after[key as keyof Character]) keys.push(key);
  return keys.length > 0 ? [{ id: after.id, before: pickFields(before, keys), after: pickFields(after, keys) }] : [];
}

function dealDamage(scene: Scene, patient: Character, amount: number, fields: object): void {
  const { ruleset, world } = scene;
  const affected = world.characters.filter((one) => one === patient || healersOf(ruleset, one).includes(patient.id));
  const before = affected.map((one) => ({ ...one }));
  patient.damagedToday = true;
  // A new wound is a new decision.
  if (world.accepted.length > 0) world.accepted = world.accepted.filter(({ id }) => id !== patient.id);
  ruleset.health.damage(scene, patient, amount, fields as never);
  const changes = affected.flatMap((one, at) => changeOf(before[at] as Character, one));
  world.hits = [...world.hits.slice(1 - HITS_KEPT), { patient: patient.id, amount, minute: world.minute, changes }];
}

/** `more` has any fields of the ruleset's own, which its `health.damage` is given. */
export const damageWith = <More extends z.core.$ZodShape>(
  more: More,
): ActionRule<World, Several<FieldsOf<typeof BLOW & More>>> =>
  forSeveral(
    action("Deals damage.", { ...BLOW, ...more }, (scene: Scene, fields) => {
      const { patient, amount } = fields as { patient: string; amount: number };
      dealDamage(scene, living(scene, patient), amount, fields);
    }),
  ) as never;

export const damage = damageWith({});

export const takeBack = action(
  "Takes back a character's latest damage of today, as if it had never happened.",
  { patient },
  (scene: Scene, fields) => {
    const { ruleset, world, journal } = scene;
    const patient = anyone(scene, fields.patient, "patient");
    const hit =
      world.hits.findLast((one) => one.patient === patient.id) ??
      refuse(`${patient.name} has taken no damage today that can be taken back.`, "patient");
    const was = ruleset.display.tracked(patient);
    const { resuming } = ruleset.health;
    for (const { id, before, after } of hit.changes) {
      const character = withId(world.characters, id);
      const keys = Object.keys(after).filter((key) => !resuming?.fields.includes(key));
      if (character && isSame(pickFields(character, keys), pickFields(after, keys)))
        Object.assign(character, pickFields(before, keys));
      else if (id === patient.id) {
        refuse(
          `${patient.name} has been healed, has bled or has been edited since that damage. Undo that first, or edit the sheet.`,
        );
      }
    }
    world.hits = world.hits.filter((one) => one !== hit);
    const [change] = Object.entries(ruleset.display.tracked(patient))
      .map(([field, to]) => ({ field, from: was[field] ?? to, to }))
      .filter(({ from, to }) => !isSame(from, to));
    const text = `The ${hit.amount} damage to ${patient.name} never happened.`;
    journal?.say("take-back", [patient], text, change && { change });
    const minutes = world.minute - (hit.minute ?? world.minute);
    for (const { id, before, after } of hit.changes) {
      const character = withId(world.characters, id);
      if (character) resuming?.resume(scene, character, before as never, after as never, minutes);
    }
    settle(scene, world.characters);
  },
);
