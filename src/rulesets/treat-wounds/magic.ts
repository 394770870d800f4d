import { duration } from "../../core/clock.ts";
import { entryOf } from "../../core/names.ts";
import type { Party } from "../../core/ruleset.ts";
import { capital, remembered, spoken, whom } from "../../core/words.ts";
import { type Id, NOBODY, nameOf } from "../../core/world.ts";
import { withCooldown } from "../../mechanics/cooldowns.ts";
import { rollFormula } from "../../mechanics/formula.ts";
import { gainHitPoints } from "../../mechanics/hit-points.ts";
import { has, isWasted, needsHealing, type Pathfinder, type StepScene, type World } from "./character.ts";
import { type Cost, diceAt, type Row, rowOf } from "./healing.ts";
import type { Settings } from "./settings.ts";
import { titled } from "./words.ts";

// What a row of the table of healing does, once it is paid for.

/** One use of a row, with all that it takes from its healer. `heals` is at their level. */
export interface Dose extends Row {
  /** Empty for focus healing that a sheet gives as a number or dice. */
  name: string;
  by: Id;
  level: number;
  /** Its amount, once that has been rolled for everyone. */
  rolled?: number;
}

/** A step's input is text, by which the odds look it up. */
export const unpacked: <T>(input: string) => T = remembered(JSON.parse);

export function doseOf(name: string, costs: Cost, healer: Pathfinder | undefined, settings: Settings): Dose {
  const { id: by = NOBODY, level = 1 } = healer ?? {};
  const row = rowOf(name, costs, settings);
  if (!row) return { name: "", by, level, costs: "focus-point", heals: name };
  const heals = diceAt(row, level);
  const hasHands = healer && has(healer, "healing-hands") && /^(\w+-action-)?heal-\d+$/.test(name);
  return { ...row, name, by, level, heals: hasHands ? heals.replace(/d\d+/, "d10") : heals };
}

/** The cooldown that a dose leaves. All the ranks of a spell share one. */
const keyOf = ({ name, costs }: Dose): string => (costs === "spell-slot" ? name.replace(/-\d+$/, "") : name);

export const waitFor = (dose: Dose, { cooldowns }: Pathfinder): number =>
  (dose.every && entryOf(cooldowns, keyOf(dose))) || 0;

export const canGain = (dose: Dose, one: Pathfinder): boolean =>
  needsHealing(one) && !isWasted(dose, one) && waitFor(dose, one) === 0;

/** What is for everyone is rolled for one who would gain, and if it can be for one whom the players see. */
export function rolledFor(dose: Dose, patient: Pathfinder, party: readonly Pathfinder[]): Pathfinder {
  if (dose.for !== "everyone") return patient;
  const gainers = [patient, ...party].filter((one) => one.place === patient.place && canGain(dose, one));
  return gainers.find(({ hidden }) => !hidden) ?? gainers[0] ?? patient;
}

export const doseSaid = ({ name, costs }: Pick<Dose, "name" | "costs">): string =>
  name
    ? costs === "spell-slot" || costs === "item"
      ? spoken(name).replace(" action ", "-action ")
      : titled(name)
    : "focus healing";

export const waitSaid = (dose: Dose, one: Pathfinder): string =>
  `${one.name} cannot have ${doseSaid(dose)} again for ${duration(waitFor(dose, one))}.`;

/** As in "Wren casts heal 2 on Ash". */
export function actSaid(dose: Pick<Dose, "name" | "costs" | "for">, healer: string, patient: string): string {
  const on = dose.for === "everyone" ? "everyone there" : patient;
  if (dose.costs === "focus-point")
    return `${healer} spends a focus point on ${on}${dose.name && ` with ${doseSaid(dose)}`}`;
  return `${healer} ${dose.costs === "nothing" ? "uses" : "casts"} ${doseSaid(dose)} on ${on}`;
}

const spreadingOf = remembered((dose: Dose) => remembered((rolled: number) => JSON.stringify({ ...dose, rolled })));

const RULES = { "focus-point": "focus", "spell-slot": "cure", item: "potion", nothing: "feat", "battle-medicine": "" };

function gain(scene: StepScene, patient: Pathfinder, dose: Dose, amount: number, said: () => string): void {
  if (dose.every) patient.cooldowns = withCooldown(patient.cooldowns, keyOf(dose), dose.every);
  gainHitPoints(scene, patient, amount, { rule: RULES[dose.costs], by: dose.by, said });
}

function passOver({ journal }: StepScene, one: Pathfinder, dose: Dose, begins: string): void {
  const kind = one.undead ? "is undead" : one.voidHealing ? "has void healing" : "is living";
  const harm = dose.costs === "spell-slot" ? " Whether it harms them is yours to rule." : "";
  journal?.say(RULES[dose.costs], [one, dose.by], `${begins} does nothing for ${one.name}, who ${kind}.${harm}`, {
    tone: "bad",
  });
}

/** `begins` is the start of the journal's line, where there is no healer to tell of. */
export function heal(scene: StepScene, patient: Pathfinder, dose: Dose, begins?: () => string): void {
  const healer = dose.by === NOBODY ? patient.name : nameOf(scene.world, dose.by);
  const act = begins ?? ((): string => actSaid(dose, healer, whom(healer, patient.name)));
  if (isWasted(dose, patient)) {
    passOver(scene, patient, dose, `${act()}, which`);
    return;
  }
  const isForAll = dose.for === "everyone";
  const target = isForAll ? " for everyone" : dose.by === NOBODY ? "" : ` for ${whom(healer, patient.name)}`;
  const { amount, said } = rollFormula(scene.dice, dose.heals, `${healer}'s ${doseSaid(dose)}${target}`, dose);
  const joint = dose.costs === "focus-point" ? ", and heals" : ",";
  gain(scene, patient, dose, amount, () => `${act()}${joint} ${said()}${isForAll ? `. ${patient.name} has it` : ""}`);
  if (isForAll) patient.spreading = spreadingOf(dose)(amount);
}

export const takeHealing = (scene: StepScene, patient: Pathfinder, dose: string): void =>
  heal(scene, patient, unpacked(dose));

function takeShare(scene: StepScene, patient: Pathfinder, spreading: string): void {
  const dose = unpacked<Required<Dose>>(spreading);
  if (isWasted(dose, patient)) passOver(scene, patient, dose, capital(doseSaid(dose)));
  else gain(scene, patient, dose, dose.rolled, () => `${patient.name} has ${dose.rolled} from ${doseSaid(dose)}`);
}

function takeShareUnseen(scene: StepScene, patient: Pathfinder, spreading: string): void {
  scene.journal?.beginEvent({ gmOnly: true });
  takeShare(scene, patient, spreading);
}

function endSpreading(_scene: StepScene, one: Pathfinder): void {
  one.spreading = null;
}

/** Healing for everyone is rolled for one of them, since a step changes only one. This gives it to the rest. */
export function spread(party: Party<World>): void {
  const { members } = party;
  const first = members.findIndex(({ spreading }) => spreading !== null);
  if (first < 0) return;
  const { spreading, place, hidden } = members[first] as Pathfinder;
  const dose = unpacked<Dose>(spreading as string);
  for (const [seat, one] of members.entries()) {
    const isTold = dose.costs === "spell-slot" && !one.dead && isWasted(dose, one);
    const isReached = seat !== first && one.place === place && (isTold || canGain(dose, one));
    if (isReached) party.apply(seat, hidden && isTold ? takeShareUnseen : takeShare, spreading as string);
  }
  party.apply(first, endSpreading, undefined);
}
