import * as z from "zod";
import type { Supply } from "../core/display.ts";
import { healer, label, maybe, patient, untilDawn, whole } from "../core/fields.ts";
import { physicianFor } from "../core/money.ts";
import { hiredCare } from "../core/moves.ts";
import { namesOf } from "../core/names.ts";
import { careBy, mustNeedOrders } from "../core/orders.ts";
import { refuse } from "../core/refusal.ts";
import type { Scene as AnyScene, Healers, Move } from "../core/ruleset.ts";
import { bedside, living } from "../core/scene.ts";
import { capital, count, whom } from "../core/words.ts";
import {
  type World as AnyWorld,
  type Character,
  type CharacterOf,
  type Healer,
  nameOf,
  withId,
} from "../core/world.ts";
import { type Adventurer, isHurt, isOfClass, mustBeConscious, type Thresholds } from "./hit-points.ts";

// A healer's standing care, and its usual form: a few beds, in which rest restores more.

export interface Training {
  /** Null where the class decides. */
  healer: boolean | null;
}

type Trained = Adventurer & Training;
type Settings = Thresholds & { healerClasses: string[]; beds: number; careMultiplier: number };
type World = AnyWorld<Trained, Settings>;
type IsOut = (character: never, settings: never) => boolean;

export const classes = z.array(label).max(100);
export const beds = whole(1, 2000);

export const byClass = (description: string): z.ZodOptional<z.ZodNullable<z.ZodBoolean>> =>
  maybe(z.boolean().nullable(), `${description} By class if left out.`);

export const isHealer = (character: Trained, settings: Settings): boolean =>
  character.healer ?? isOfClass(character, settings.healerClasses);

export const trainedHealers = ({ settings }: World): Healers<World> => ({
  skill: (character) => Number(isHealer(character, settings)),
  lacking: "Nobody in the party is a trained healer.",
});

/** As `bedside`, for an action that can leave its healer out. */
export const atBedside = <W extends AnyWorld>(
  scene: AnyScene<W>,
  { healer, patient }: { healer?: string | undefined; patient: string },
): { healer: CharacterOf<W> | undefined; patient: CharacterOf<W> } =>
  healer === undefined ? { healer, patient: living(scene, patient) } : bedside(scene, { healer, patient });

/** The two people of a medical treatment, which needs a conscious healer other than the patient. */
export function attending<W extends World>(
  scene: AnyScene<W>,
  names: { healer: string; patient: string },
): Record<"healer" | "patient", W["characters"][number]> {
  const { healer, patient } = bedside(scene, names);
  if (!isHealer(healer, scene.world.settings)) {
    const untrained = `${healer.name}, a ${healer.class}, is not trained as a healer.`;
    refuse((field) => `${untrained} A sheet can say otherwise, with ${field("healer", "healer: true")}.`, "healer");
  }
  if (healer === patient) refuse(`${healer.name} needs another healer: nobody can treat themselves.`, "healer");
  mustBeConscious(scene, healer);
  return { healer, patient };
}

const patientsOf = <C extends Character>({ id }: C, world: { characters: readonly C[] }): C[] =>
  world.characters.filter(({ care }) => care?.healer === id);

export const careFields = {
  healer: maybe(healer, "Who gives it. Left out, the place's physician is hired."),
  patient,
  untilDawn,
};

type CareFields = z.infer<z.ZodObject<typeof careFields>>;

interface Carers<C> {
  /** Refuses a healer, or with none the physician, who cannot look after this patient. */
  mustBeAble(healer: C | undefined, patient: C): void;
  /** Left out, a healer can have any number of patients. */
  bedsOf?(healer: C): number;
}

/** Gives the order, and returns the patient, who carries it out, and the start of the journal's line. */
export function orderCare<W extends AnyWorld>(
  scene: AnyScene<W>,
  fields: CareFields,
  { mustBeAble, bedsOf }: Carers<CharacterOf<W>>,
): { patient: CharacterOf<W>; by: Healer; said: string } {
  const { world } = scene;
  const { healer, patient } = atBedside(scene, fields);
  const by = healer?.id ?? physicianFor(scene, patient);
  mustBeAble(healer, patient);
  mustNeedOrders(scene, patient);
  const taken = healer ? patientsOf(healer, world).filter((other) => other !== patient).length : 0;
  if (healer && bedsOf && taken >= bedsOf(healer))
    refuse(`${healer.name} already has ${count(taken, "patient")}, and can care for no more.`, "healer");
  patient.care = careBy(by, fields);
  const name = nameOf(world, by);
  const until = fields.untilDawn ? " until dawn" : "";
  return { patient, by, said: `${capital(name)} takes ${whom(name, patient.name)} into care${until}` };
}

/** The same, where care multiplies what rest restores. */
export function takeIntoCare<W extends World>(
  scene: AnyScene<W>,
  fields: CareFields,
): { patient: CharacterOf<W>; said: string } {
  const { beds, careMultiplier } = scene.world.settings;
  const { patient, said } = orderCare(scene, fields, {
    mustBeAble: (healer, one) => healer && attending(scene, { healer: healer.name, patient: one.name }),
    bedsOf: () => beds,
  });
  return { patient, said: `${said}: recovery is multiplied by ${careMultiplier}` };
}

/** Whether there is care tonight, or why not. */
export type Attendance = "sure" | "none" | "elsewhere" | "unconscious" | "dead" | "untrained";

export function attendance(patient: Trained, party: readonly Trained[], settings: Settings, isOut: IsOut): Attendance {
  const { care, place } = patient;
  if (typeof care?.healer === "string") return care.healer === place ? "sure" : "elsewhere";
  const healer = care && withId(party, care.healer);
  if (!healer) return "none";
  if (healer.dead) return "dead";
  if (isOut(healer as never, settings as never)) return "unconscious";
  if (healer.place !== place) return "elsewhere";
  return isHealer(healer, settings) ? "sure" : "untrained";
}

export const lacksBeds = ({ characters, settings }: World): boolean =>
  characters.filter((one) => isHurt(one) && !one.dead).length > settings.beds;

/** `fields` go into each order that a plan gives. */
export function careMoves(patient: Trained, world: World, isOut: IsOut, fields: object = {}): Move<World>[] {
  const { name } = patient;
  const isUseful = (one: Trained, { characters, settings }: World): boolean =>
    isHurt(one) && settings.careMultiplier > 1 && attendance(one, characters, settings, isOut) !== "sure";
  return [
    {
      group: "Medicine",
      label: "Take into care",
      hint:
        world.settings.careMultiplier > 1
          ? "Rest heals faster, each night until they are healed"
          : "No faster than rest, until you raise the care multiplier under Rules",
      verb: "Give the order",
      action: { do: "care", patient: name },
      healers: trainedHealers(world),
      help: {
        kind: "medicine",
        said: (who, healer) => `${healer} takes ${who} into care`,
        when: isUseful,
        fields: { ...fields },
        isHarmless: (_patient, now) => !lacksBeds(now),
      },
    },
    hiredCare(patient, world, isUseful, fields),
  ];
}

export function bedsShown(healer: Trained, world: World): Supply[] {
  if (!isHealer(healer, world.settings)) return [];
  const patients = namesOf(patientsOf(healer, world));
  const { beds } = world.settings;
  const legend = `${patients.length} of ${beds} beds${patients.length > 0 ? `: ${patients.join(", ")}` : ""}`;
  return [{ kind: "supply", filled: patients.length, of: beds, legend }];
}

/** When an edit or house rules leave a healer fewer beds, the last of their patients lose theirs. */
export function settleBeds<W extends AnyWorld>(
  { world, journal }: AnyScene<W>,
  bedsOf: (healer: CharacterOf<W>) => number,
): void {
  const taken = new Map<Healer, number>();
  for (const patient of world.characters) {
    const healer = patient.care && withId(world.characters, patient.care.healer);
    if (!healer) continue;
    taken.set(healer.id, (taken.get(healer.id) ?? 0) + 1);
    if ((taken.get(healer.id) as number) <= bedsOf(healer)) continue;
    patient.care = null;
    journal?.say("care", [patient, healer], `${healer.name} no longer has a bed for ${patient.name}.`, { tone: "bad" });
  }
}
