import { owePhysician } from "../../core/money.ts";
import { named } from "../../core/names.ts";
import type { Party, Surroundings } from "../../core/ruleset.ts";
import { list } from "../../core/words.ts";
import type { Healer, Id } from "../../core/world.ts";
import { isHurt, missing } from "../../mechanics/hit-points.ts";
import { firstInQueue, queueFor } from "../../mechanics/queue.ts";
import {
  canTreat,
  hasLevelFor,
  isAwake,
  isWasted,
  NONE,
  type Pathfinder,
  type Scene,
  type StepScene,
  type World,
} from "./character.ts";
import { bestAttempt, hasRoom, type Skill, skillOf, wardOf } from "./check.ts";
import { beginRefocus, canRefocus, focusLeft, healsByFocus, spendFocusOn } from "./focus.ts";
import { rowOf } from "./healing.ts";
import { canGain, type Dose, doseOf, doseSaid, rolledFor, spread, takeHealing, unpacked } from "./magic.ts";
import type { Settings } from "./settings.ts";
import { occupyWith, treatWounds } from "./treatment.ts";

// The standing orders: `care`, by one of the party or a physician, and `focus-care`.

type Members = readonly Pathfinder[];

export const physicianAt = ({ places, settings }: Surroundings<World>, place: string): Skill => ({
  ...(named(places, place)?.medicine ?? settings.physician),
  level: 1,
  feats: NONE,
});

/** What someone brings to their patients. */
interface Gifts {
  /** Their Medicine, as a step's input. */
  skill: string | undefined;
  /** What they can give again and again: their free feats, and then their focus spell. */
  doses: (Dose & { input: string })[];
}

const known = new WeakMap<Settings, Map<Id, { of: Pathfinder; gifts: Gifts }>>();

/** The odds ask at every stop of the clock, so the latest is kept for each healer. */
export function giftsOf(healer: Pathfinder, settings: Settings): Gifts {
  const { id, medicine, level, feats, focus, focusHealing } = healer;
  const kept = known.get(settings)?.get(id);
  const was = kept?.of;
  const isSame = was?.feats === feats && was.medicine === medicine && was.level === level;
  if (kept && isSame && was.focus === focus && was.focusHealing === focusHealing) return kept.gifts;
  const free = feats.flatMap((feat) =>
    rowOf(feat, "nothing", settings) ? doseOf(feat, "nothing", healer, settings) : [],
  );
  const doses = [
    ...free,
    ...(healsByFocus(healer) ? [doseOf(String(focusHealing), "focus-point", healer, settings)] : []),
  ]
    .filter((dose) => hasLevelFor(dose, level))
    .map((dose) => ({ ...dose, input: JSON.stringify(dose) }));
  const gifts = { skill: medicine ? JSON.stringify(skillOf(healer)) : undefined, doses };
  known.set(settings, (known.get(settings) ?? new Map()).set(id, { of: { ...healer }, gifts }));
  return gifts;
}

export const magicSaid = (healer: Pathfinder, settings: Settings): string =>
  list(giftsOf(healer, settings).doses.map(doseSaid)) || "magic";

const waitingFor = (members: Members, healer: Pathfinder, settings: Settings): readonly number[] =>
  healer.medicine && healer.busyFor === 0 && isAwake(healer) && hasRoom(healer, settings)
    ? queueFor(members, healer, (one) => one.care?.healer === healer.id && isTreatable(healer, one))
    : NONE;

const isTreatable = (healer: Pick<Skill, "feats">, patient: Pathfinder): boolean =>
  patient.immuneFor === 0 && isHurt(patient) && canTreat(healer, patient);

/** Treat Wounds as their carer chooses it. */
function takeCare(scene: StepScene, patient: Pathfinder, packed: string): void {
  const healer = patient.care?.healer as Healer;
  const skill = unpacked<Skill>(packed);
  if (typeof healer === "string") owePhysician(patient, healer);
  const attempt = bestAttempt(skill, patient, scene.world.settings, patient.care?.tier);
  treatWounds(scene, patient, { rule: "treat-wounds", healer, skill, attempt });
}

/** Each healer who is free begins on as many patients as they can take. */
export function giveCare({ world: { settings } }: Scene, party: Party<World>): void {
  const { members } = party;
  for (let seat = 0; seat < members.length; seat++) {
    const healer = members[seat] as Pathfinder;
    const waiting = waitingFor(members, healer, settings);
    if (waiting.length === 0) continue;
    for (const patient of firstInQueue(party, waiting, wardOf(healer, settings), missing)) {
      party.apply(patient, takeCare, giftsOf(healer, settings).skill as string);
      party.apply(seat, occupyWith(members[patient] as Pathfinder), false);
    }
  }
}

const NO_FEATS = { feats: NONE };

/** A physician has room for all. Returns whether any has begun on someone. */
export function giveHiredCare(scene: Scene, party: Party<World>): boolean {
  let hasBegun = false;
  for (let seat = 0; seat < party.members.length; seat++) {
    const patient = party.members[seat] as Pathfinder;
    if (patient.care?.healer !== patient.place || !isTreatable(NO_FEATS, patient)) continue;
    party.apply(seat, takeCare, JSON.stringify(physicianAt(scene.world, patient.place)));
    hasBegun = true;
  }
  return hasBegun;
}

/** The first thing that a healer can give under their orders now, and those who wait for it. */
function dueFrom(members: Members, healer: Pathfinder, settings: Settings): [Gifts["doses"][0], number[]] | undefined {
  for (const dose of isAwake(healer) ? giftsOf(healer, settings).doses : NONE) {
    if (dose.costs === "focus-point" && focusLeft(healer) === 0) continue;
    const waiting = queueFor(members, healer, (one) => one.focusCare.includes(healer.id) && canGain(dose, one));
    if (waiting.length > 0) return [dose, waiting];
  }
  return undefined;
}

const isFocusOrdered = (members: Members): boolean => members.some(({ focusCare }) => focusCare.length > 0);

/** Free feats go to all who can have them, and then each point to whoever is missing the most. Returns whether any did. */
export function giveFocusCare({ world: { settings } }: Scene, party: Party<World>): boolean {
  const { members } = party;
  if (!isFocusOrdered(members)) return false;
  let hasGiven = false;
  for (let seat = 0; seat < members.length; seat++) {
    const next = (): ReturnType<typeof dueFrom> => dueFrom(members, members[seat] as Pathfinder, settings);
    for (let due = next(); due; due = next()) {
      const [dose, waiting] = due;
      const isFree = dose.costs === "nothing";
      const first = (isFree ? waiting : firstInQueue(party, waiting, 1, missing))[0] as number;
      const patient = members.indexOf(rolledFor(dose, members[first] as Pathfinder, members));
      party.apply(patient, takeHealing, dose.input);
      if (!isFree) party.apply(seat, spendFocusOn(members[patient] as Pathfinder), undefined);
      spread(party);
      hasGiven = true;
    }
  }
  return hasGiven;
}

/** Those who have patients waiting for a point, and are free to, refocus. */
export function refocusForCare(party: Party<World>, settings: Settings): void {
  const { members } = party;
  for (let seat = 0; seat < members.length; seat++) {
    const healer = members[seat] as Pathfinder;
    if (!healsByFocus(healer) || focusLeft(healer) > 0 || !canRefocus(healer)) continue;
    const spell = rowOf(healer.focusHealing, "focus-point", settings) ?? {};
    const isWaiting = (one: Pathfinder): boolean =>
      one.focusCare.includes(healer.id) && isHurt(one) && !isWasted(spell, one);
    if (queueFor(members, healer, isWaiting).length > 0) party.apply(seat, beginRefocus, 1);
  }
}

/** Whether a healer who has had their turn could now act, as when a later one has woken them. */
export const isAnyoneReady = (members: Members, settings: Settings): boolean =>
  members.some((healer) => waitingFor(members, healer, settings).length > 0) ||
  (isFocusOrdered(members) && members.some((healer) => dueFrom(members, healer, settings)));
