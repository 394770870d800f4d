import type { Help as AnyHelp, Result, Shortcut } from "../../core/ruleset.ts";
import { list, remembered } from "../../core/words.ts";
import { castsLeft, spendSlot } from "../../mechanics/spell-slots.ts";
import { giftsOf } from "./care.ts";
import {
  battleKey,
  canTreat,
  has,
  hasLevelFor,
  isAwake,
  isOut,
  needsHealing,
  type Pathfinder,
  type StepScene,
  type World,
} from "./character.ts";
import { ATTEMPTS, type Attempt, dcOf, hasRoom, isOpenTo, type Skill, skillOf } from "./check.ts";
import { canRefocus, focusLeft, healsByFocus, spendFocus } from "./focus.ts";
import { actSaid, canGain, type Dose, doseOf, takeHealing, unpacked } from "./magic.ts";
import type { Rank, Settings } from "./settings.ts";
import { battleMedicine, checkAndTreat, cut, occupy, type Treatment } from "./treatment.ts";

// How a plan may use each move, and the steps that its action takes.

type Help = AnyHelp<World>;
type Power = Pick<Treatment, "healer" | "skill">;

const powerOf = (healer: Pathfinder, settings: Settings): string =>
  `{"healer":${healer.id},"skill":${giftsOf(healer, settings).skill}}`;

const treatmentOf = (power: string, rule: Treatment["rule"], attempt: Attempt): Treatment => {
  const { healer, skill } = unpacked<Power>(power);
  return { rule, healer, skill, attempt };
};

/** The patient's step rolls the dice, and the healer's has `toll` as its input. */
const resultsFor = remembered((toll) =>
  remembered((power): Result[] => [{ chance: 1, effects: [{ patient: power, healer: toll }] }]),
);

const toTreat = (healer: Pathfinder, settings: Settings): string | undefined =>
  healer.medicine && isAwake(healer) && hasRoom(healer, settings) ? powerOf(healer, settings) : undefined;

const inBattle = (healer: Pathfinder, settings: Settings): string | undefined =>
  healer.medicine && isAwake(healer) && has(healer, "battle-medicine") ? powerOf(healer, settings) : undefined;

const spendNothing = (): void => undefined;

/** An hour that does not go on frees its healer straight after. */
const beBusy = (scene: StepScene, healer: Pathfinder, toll: string): void => occupy(scene, healer, toll === "hour");

const cutFirst = (scene: StepScene, patient: Pathfinder, power: string): void =>
  cut(scene, patient, treatmentOf(power, "treat-wounds", { tier: "trained" }));

const treating = (attempt: Attempt): Shortcut<World> => ({
  power: toTreat,
  results(patient, power: string, settings) {
    const { skill } = unpacked<Power>(power);
    const isOpen = isOpenTo(skill, attempt, settings) && canTreat(skill, patient);
    return isOpen ? resultsFor(attempt.hour ? "hour" : "treatment")(power) : undefined;
  },
  first: attempt.risky ? cutFirst : undefined,
  onPatient: (scene, patient, power: string) =>
    checkAndTreat(scene, patient, treatmentOf(power, "treat-wounds", attempt)),
  onHealer: beBusy,
});

const battling = (attempt: Attempt): Shortcut<World> => ({
  power: inBattle,
  results({ cooldowns }, power: string, settings) {
    const { healer, skill } = unpacked<Power>(power);
    return isOpenTo(skill, attempt, settings) && !cooldowns[battleKey(healer)] ? resultsFor("")(power) : undefined;
  },
  onPatient: (scene, patient, power: string) =>
    battleMedicine(scene, patient, treatmentOf(power, "battle-medicine", attempt)),
  onHealer: spendNothing,
});

function howSaid({ tier, assurance, risky, hour }: Attempt, settings: Settings): string {
  const aids = [...(assurance ? ["Assurance"] : []), ...(risky ? ["Risky Surgery"] : [])];
  return `at DC ${dcOf({ tier }, settings)}${aids.length > 0 ? ` with ${list(aids)}` : ""}${hour ? ", for the full hour" : ""}`;
}

/** The ways to make a check of this tier that some of these healers have. */
export function checkHelps(tier: Rank, healers: readonly Pathfinder[], settings: Settings, isBattle: boolean): Help[] {
  const helpFor = (attempt: Attempt): Help => {
    const how = howSaid(attempt, settings);
    const fields = Object.fromEntries(Object.entries(attempt).filter(([, value]) => value === true));
    if (isBattle) {
      const said: Help["said"] = (who, healer) => `${healer} gives ${who} Battle Medicine ${how}`;
      return { kind: "medicine", fields, said, isDaily: true, when: needsHealing, shortcut: battling(attempt) };
    }
    return {
      kind: "medicine",
      fields,
      said: (who, healer) => `${healer} treats ${who} ${how}`,
      minutes: attempt.hour ? settings.hourMinutes : settings.treatMinutes,
      ...(!attempt.hour && { longer: helpFor({ ...attempt, hour: true }) }),
      // A cut at 0 hit points costs nothing here, but at the table it starts someone dying.
      when: (patient) => needsHealing(patient) && patient.immuneFor === 0 && !(attempt.risky && isOut(patient)),
      shortcut: treating(attempt),
    };
  };
  const isOpen = (attempt: Attempt): boolean =>
    healers.some((one) => isOpenTo(skillOf(one) as Skill, attempt, settings));
  return ATTEMPTS.filter((one) => one.tier === tier && !(isBattle && one.risky) && isOpen(one)).map(helpFor);
}

/** For one row of the table. `slot` is the spell whose cast it takes, if it takes one. */
export function rowHelp(name: string, row: Dose, slot = ""): Help {
  const { costs } = row;
  const canPay = (one: Pathfinder): boolean =>
    costs === "spell-slot"
      ? castsLeft(one, slot) > 0
      : costs === "nothing"
        ? one.feats.includes(name)
        : focusLeft(one) > 0 && String(one.focusHealing) === name;
  return {
    kind: "spell",
    said: (who, healer) => actSaid(row, healer, who),
    when: needsHealing,
    isDaily: costs === "spell-slot",
    isForAll: row.for === "everyone",
    shortcut: {
      power: (healer, settings) =>
        isAwake(healer) && canPay(healer) && hasLevelFor(row, healer.level)
          ? JSON.stringify(doseOf(name, costs, healer, settings))
          : undefined,
      results: (patient, dose: string) => (canGain(unpacked(dose), patient) ? resultsFor(slot)(dose) : undefined),
      onPatient: takeHealing,
      onHealer: costs === "spell-slot" ? spendSlot : costs === "nothing" ? spendNothing : spendFocus,
    },
  };
}

export const refocusHelp = ({ refocusMinutes }: Settings): Help => ({
  kind: "spell",
  said: (who) => `${who} refocuses`,
  fields: { points: 1 },
  minutes: refocusMinutes,
  when: (healer, { characters }) => healsByFocus(healer) && canRefocus(healer) && characters.some(needsHealing),
});

/** An order spends a point as it returns, which is a step sooner than a plan could. */
export const focusCareHelp = (magic: string): Help => ({
  kind: "spell",
  said: (who, healer) => `${healer} keeps up ${magic} on ${who}`,
  when: needsHealing,
});

export const endFocusCareHelp: Help = { kind: "spell", said: (who) => `${who} leaves focus care` };

export const careHelp: Help = {
  kind: "medicine",
  said: (who, healer) => `${healer} takes ${who} into care`,
  when: needsHealing,
};
