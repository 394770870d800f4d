import { action, type FieldsOf } from "../core/action.ts";
import { dice, flag, healer, maybe, patient, reference } from "../core/fields.ts";
import { priceAt, purchase } from "../core/money.ts";
import { mustChoose } from "../core/names.ts";
import { refuse } from "../core/refusal.ts";
import type { ActionRule, Scene as AnyScene, Move, Result, Shortcut, StepScene } from "../core/ruleset.ts";
import { scrollOf } from "../core/stock.ts";
import { capital, remembered, spoken, whom } from "../core/words.ts";
import { type Id, NOBODY, nameOf, type World } from "../core/world.ts";
import { atBedside } from "./care.ts";
import { formulaOf, rollFormula } from "./formula.ts";
import { type Adventurer, type Healing, isHurt, mustBeConscious, mustBeHurt, type Thresholds } from "./hit-points.ts";
import { scrollsLeft, scrollWorth, takeScroll } from "./scrolls.ts";
import { castsADay, castsLeft, mustKnow, type SpellSlots, spendSlot, takeSlot } from "./spell-slots.ts";

export type Caster = Adventurer & SpellSlots;
export type CasterWorld<C extends Caster = Caster> = World<C, Thresholds & { spells: Record<string, string> }>;
type Scene = AnyScene<CasterWorld>;

export interface Casting {
  spell: string;
  /** `NOBODY` for a scroll or a temple. */
  healer: Id;
  level: number;
  /** What the journal calls the scroll, if it is one of the stock's. */
  scroll?: string | undefined;
}

/** What a ruleset's spells do. */
export interface Magic {
  /** Gives a patient the hit points that a cure spell has rolled. */
  cure(scene: StepScene<CasterWorld>, patient: Caster, amount: number, healing: Healing): void;
  /** Whether a cure spell cannot set back a patient who is resting. */
  isHarmless(patient: Caster, spell: string, settings: CasterWorld["settings"]): boolean;
  /** The spells that restore no hit points. */
  others?: Record<string, OtherSpell>;
}

export interface OtherSpell {
  /** Why it is of no use to the patient, if it is not. */
  needless(patient: Caster): string | undefined;
  /** The minutes until what it would end kills them. */
  urgency(patient: Caster): number;
  /** `said` begins the journal's line. */
  cast(scene: StepScene<CasterWorld>, patient: Caster, healer: Id, said: string): void;
}

export const spellNames = ({ others = {} }: Magic, { settings }: Pick<CasterWorld, "settings">): string[] => [
  ...Object.keys(settings.spells),
  ...Object.keys(others),
];

export const scrollNames = (magic: Magic, world: Pick<CasterWorld, "settings">): string[] =>
  spellNames(magic, world).map(scrollOf);

const sourceOf = (world: StepScene["world"], { place }: Caster, spell: string): string =>
  priceAt(world, place, spell) === undefined ? "a scroll" : "the temple";

export function castSaid(
  { world }: StepScene,
  patient: Caster,
  { spell, healer, scroll }: Omit<Casting, "level">,
): string {
  if (healer !== NOBODY)
    return `${nameOf(world, healer)} casts ${spoken(spell)} on ${whom(nameOf(world, healer), patient.name)}`;
  return `${patient.name} gets ${spoken(spell)} from ${scroll ?? sourceOf(world, patient, spell)}`;
}

/** The spell's effect on the patient. */
export function takeEffect(magic: Magic, scene: StepScene<CasterWorld>, patient: Caster, casting: Casting): void {
  const { spell, healer, level, scroll } = casting;
  const other = magic.others?.[spell];
  if (other) {
    other.cast(scene, patient, healer, castSaid(scene, patient, casting));
    return;
  }
  const why =
    healer === NOBODY
      ? `${patient.name}'s ${spoken(spell)} from ${scroll ? "a scroll" : sourceOf(scene.world, patient, spell)}`
      : `${nameOf(scene.world, healer)}'s ${spoken(spell)} for ${whom(nameOf(scene.world, healer), patient.name)}`;
  const roll = rollFormula(scene.dice, scene.world.settings.spells[spell] as string, why, { level });
  const said = (): string => `${castSaid(scene, patient, casting)}, ${roll.said()}`;
  magic.cure(scene, patient, roll.amount, { rule: "cure", by: healer, said });
}

export const castingFields = {
  healer: maybe(
    healer,
    "Who casts it. Left out, it is a temple's where the place has a price for it, or else a scroll's.",
  ),
  patient,
  spell: reference("spell", "Which spell."),
};

/** The caster, if there is one, the patient and the spell that an action names. */
export function castingOf(
  magic: Magic,
  scene: Scene,
  fields: { healer?: string | undefined; patient: string; spell: string },
): { caster: Caster | undefined; patient: Caster; spell: string } {
  const spell = mustChoose(spellNames(magic, scene.world), fields.spell, "spell", "spell");
  const { healer: caster, patient } = atBedside(scene, fields);
  if (caster) mustKnow(caster, spell);
  return { caster, patient, spell };
}

export const castFields = {
  ...castingFields,
  scroll: flag("Takes a scroll from the party's stock. It has no healer, and no price."),
  dice,
};

export function mustHaveOneSource({ scroll, healer }: { scroll?: unknown; healer?: unknown }): void {
  if (scroll && healer !== undefined) refuse("A scroll takes no healer. Leave out one or the other.", "healer");
}

/** Takes a cast from the caster's slots, the stock's scrolls or the purse. */
export function payForCast(
  scene: AnyScene,
  { caster, patient, spell }: ReturnType<typeof castingOf>,
  isScroll: boolean | undefined,
  isUnseen: () => boolean,
): Casting {
  const scroll = isScroll ? takeScroll(scene, spell, isUnseen()) : undefined;
  if (caster) {
    mustBeConscious(scene as Scene, caster);
    takeSlot(scene, caster, spell, isUnseen());
  } else if (!scroll)
    purchase(scene, priceAt(scene.world, patient.place, spell) ?? 0, `${patient.name}'s ${spoken(spell)}`, [patient]);
  return { spell, healer: caster?.id ?? NOBODY, level: caster?.level ?? 1, scroll };
}

export const castAction = (magic: Magic): ActionRule<CasterWorld, FieldsOf<typeof castFields>> =>
  action("Casts a spell.", castFields, (scene: Scene, fields) => {
    mustHaveOneSource(fields);
    const casting = castingOf(magic, scene, fields);
    const { patient, spell } = casting;
    const other = magic.others?.[spell];
    const needless = other ? other.needless(patient) : mustBeHurt(patient);
    if (needless) refuse(needless, "patient");
    const asSeen = (): Caster => ({
      ...patient,
      ...scene.ruleset.secrecy.shown(patient, scene.world.characters, scene.world),
    });
    const isUnseen = (): boolean => patient.hidden || Boolean(other?.needless(asSeen()));
    takeEffect(magic, scene, patient, payForCast(scene, casting, fields.scroll, isUnseen));
  });

/** A power is a spell and a level, as in "cure-light-wounds 1". */
const resultsOf = remembered((power): Result[] => [
  { chance: 1, effects: [{ patient: power, healer: power.split(" ")[0] }] },
]);

const steps = new WeakMap<Magic, Shortcut<CasterWorld>["onPatient"]>();

/** One step for each ruleset, so that every caster's casts share what the odds have learned. */
function stepOf(magic: Magic): Shortcut<CasterWorld>["onPatient"] {
  const step =
    steps.get(magic) ??
    ((scene, patient, input: string) => {
      const [spell = "", level] = input.split(" ");
      takeEffect(magic, scene, patient, { spell, healer: NOBODY, level: Number(level) });
    });
  steps.set(magic, step);
  return step;
}

/** A patient's moves for each spell: the party's own cast, the temple's, the stock's scroll, and any other scroll. */
export function spellMoves(
  magic: Magic,
  recipient: Caster,
  world: CasterWorld,
  isOut: (caster: Caster) => boolean,
): Move<CasterWorld>[] {
  const { name } = recipient;
  const names = spellNames(magic, world);
  const moves = names.flatMap((spell): Move<CasterWorld>[] => {
    const other = magic.others?.[spell];
    const formula = other ? undefined : formulaOf(world.settings.spells[spell] as string);
    const isOfUse = (patient: Caster): boolean =>
      !patient.dead && (other ? Number.isFinite(other.urgency(patient)) : isHurt(patient));
    const move = { group: "Magic", verb: "Cast", action: { do: "cast", patient: name, spell } };
    const shortcut: Shortcut<CasterWorld> = {
      power: (caster) =>
        isOut(caster) || castsLeft(caster, spell) === 0 ? undefined : `${spell} ${formula?.levels ? caster.level : 1}`,
      results: (patient, power: string) => (isOfUse(patient) ? resultsOf(power) : undefined),
      onPatient: stepOf(magic),
      onHealer: spendSlot,
    };
    const scroll: Move<CasterWorld> = {
      ...move,
      label: capital(spoken(scrollOf(spell))),
      hint: `${scrollsLeft(world, spell)} in the stock`,
      action: { ...move.action, scroll: true },
      when: (patient) => Boolean(scrollsLeft(world, spell)) && !other?.needless(patient),
      form: { only: [] },
      help: {
        kind: "magic",
        said: (who) => `${who} gets ${spoken(spell)} from the party's scroll`,
        when: (patient, now) => isOfUse(patient) && Boolean(scrollsLeft(now, spell)),
        cost: (_before, _after, ruleset) => scrollWorth(ruleset, world, spell),
      },
    };
    return [
      {
        ...move,
        label: capital(spoken(spell)),
        form: { only: ["healer"] },
        when: (patient) => !other?.needless(patient),
        healers: { skill: (caster) => Math.sign(castsADay(caster, spell)), lacking: "Nobody in the party has it." },
        help: {
          kind: "spell",
          said: (who, healer) => `${healer} casts ${spoken(spell)} on ${who}`,
          isHarmless: (patient, { settings }) => !other && magic.isHarmless(patient, spell, settings),
          shortcut,
        },
      },
      {
        ...move,
        label: `${capital(spoken(spell))} at the temple`,
        when: (patient) => priceAt(world, patient.place, spell) !== undefined && !other?.needless(patient),
        form: { only: [] },
        help: {
          kind: "magic",
          sold: spell,
          said: (who) => `The temple casts ${spoken(spell)} on ${who}`,
          when: isOfUse,
        },
      },
      ...(scrollsLeft(world, spell) === undefined ? [] : [scroll]),
    ];
  });
  // The spell that would save a life comes first.
  const urgency = (spell: string): number => magic.others?.[spell]?.urgency(recipient) ?? Number.POSITIVE_INFINITY;
  const starts = names
    .filter((spell) => !magic.others?.[spell]?.needless(recipient))
    .sort((a, b) => urgency(a) - urgency(b) || 0)
    .map((spell) => ({ fields: { spell }, ...(magic.others?.[spell] && { hint: capital(spoken(spell)) }) }));
  const scroll = { do: "cast", patient: name, spell: names[0] };
  return [
    ...moves,
    { group: "Magic", label: "Scroll or temple", verb: "Cast", action: scroll, form: { only: ["spell"], starts } },
  ];
}
