import type { Move as AnyMove } from "../../core/ruleset.ts";
import { capital } from "../../core/words.ts";
import { careMoves, trainedHealers } from "../../mechanics/care.ts";
import { spellMoves } from "../../mechanics/cure-spells.ts";
import { dailyMoves } from "../../mechanics/daily-casts.ts";
import { isHurt, isOfClass } from "../../mechanics/hit-points.ts";
import { DRINKING, potionMoves, stockMoves } from "../../mechanics/potions.ts";
import { reopens } from "./bleeding.ts";
import { magic } from "./cures.ts";
import { competencyOf } from "./healers.ts";
import { type Hero, type HeroWorld, isGrave, isOut } from "./hero.ts";
import { canPrepare } from "./medicines.ts";
import { REMEDIES, type Remedy } from "./settings.ts";

type Move = AnyMove<HeroWorld>;

function medicineMoves({ name: patient, diseases }: Hero, world: HeroWorld): Move[] {
  const trained = trainedHealers(world);
  // The likeliest to pass a check comes first.
  const healers = {
    ...trained,
    skill: (one: Hero): number => trained.skill(one) * (1 + competencyOf(one, world.settings)),
  };
  const move = (label: string, action: string, fields: object = {}): Move => ({
    group: "Medicine",
    label,
    action: { do: action, patient, ...fields },
  });
  return [
    {
      ...move("Treat poison", "treat-poison"),
      verb: "Treat",
      healers,
      when: ({ poisoning }) => poisoning !== null,
      help: {
        kind: "medicine",
        said: (who, healer) => `${healer} treats ${who} for poison`,
        when: ({ poisoning }) => poisoning?.treated === false,
      },
    },
    {
      ...move("First aid", "first-aid"),
      verb: "Give",
      healers,
      help: {
        kind: "medicine",
        said: (who, healer) => `${healer} gives ${who} first aid`,
        when: (hero, { minute, settings }) =>
          isHurt(hero) &&
          !hero.aidedToday &&
          hero.lastWound !== null &&
          minute - hero.lastWound.minute < (settings.firstAidRounds + 1) * settings.roundMinutes,
      },
    },
    {
      ...move("Bind wounds", "bind"),
      form: { atOnce: true },
      help: {
        kind: "medicine",
        said: (who) => `Bind ${who}'s wounds`,
        when: (hero, { characters, settings }) =>
          (hero.bleedsIn > 0 || reopens(hero, settings)) &&
          characters.some((other) => other.place === hero.place && !isOut(other, settings)),
      },
    },
    ...diseases.flatMap((caught): Move[] => {
      const disease = caught.name;
      const found = (hero: Hero): Hero["diseases"][number] | undefined =>
        hero.diseases.find(({ name }) => name === disease);
      const treat = { ...move(`Treat ${disease}`, "treat-disease", { disease }), verb: "Treat", healers };
      const help: Move["help"] = {
        kind: "medicine",
        said: (who, healer) => `${healer} treats ${who}'s ${disease}`,
        when: (hero) => found(hero)?.treated === false && !found(hero)?.triedToday,
      };
      return [isGrave(caught) ? { ...treat, help } : treat, move(`Save against ${disease}`, "resist", { disease })];
    }),
  ];
}

/** A remedy helps only with a save, and only a treatment brings one. */
const isOfUse = (item: Remedy, { poisoning, diseases, doses }: Hero): boolean =>
  (item === "antitoxin" ? [poisoning] : diseases.filter(isGrave)).some((ailment) => ailment?.treated === false) &&
  !doses.some(({ remedy }) => remedy === item);

function remedyMove(patient: string, item: Remedy): Move {
  return {
    group: "Drinks",
    label: capital(item),
    verb: "Drink",
    action: { do: "drink", patient, item },
    form: DRINKING,
    help: {
      kind: "medicine",
      said: (who) => `${who} drinks the party's ${item}`,
      when: (hero, { vials }) => isOfUse(item, hero) && vials.some(({ remedy }) => remedy === item),
    },
    variants: [
      {
        kind: "medicine",
        sold: item,
        fields: { buy: true },
        said: (who) => `${who} buys and drinks ${item}`,
        when: (hero) => isOfUse(item, hero),
      },
    ],
  };
}

const makersIn = (world: HeroWorld): NonNullable<Move["healers"]> => ({
  skill: (one) => Number(canPrepare(one, world.settings)),
  lacking: "Nobody in the party is a healer or a herbalist.",
});

/** A disease leaves time to prepare its remedy. A poisoning's few rounds do not, though no rule forbids it. */
const panaceaMove = (world: HeroWorld): Move => ({
  group: "Medicine",
  label: "Prepare panacea",
  verb: "Prepare",
  action: { do: "prepare", item: "panacea" },
  healers: makersIn(world),
  form: { only: ["fresh"] },
  help: {
    kind: "medicine",
    said: (who, healer) => `${healer} prepares fresh panacea for ${who}`,
    when: (hero, { vials }) =>
      isOfUse("panacea", hero) && !vials.some(({ remedy, freshUntil }) => remedy === "panacea" && freshUntil !== null),
    cost: () => 0,
  },
});

export function moves(hero: Hero, world: HeroWorld): Move[] {
  const { settings } = world;
  const patient = hero.name;
  return [
    ...spellMoves(magic, hero, world, (caster) => isOut(caster as Hero, settings)),
    {
      group: "Magic",
      label: "Lay on hands",
      action: { do: "lay-on-hands", patient },
      healers: {
        skill: (one) => (isOfClass(one, settings.layOnHandsClasses) ? 1 + one.level : 0),
        lacking: "There is no paladin in the party.",
      },
      help: { kind: "magic", said: (who, healer) => `${healer} lays hands on ${who}`, when: isHurt },
    },
    ...medicineMoves(hero, world),
    ...(hero.diseases.some(isGrave) ? [panaceaMove(world)] : []),
    ...careMoves(hero, world, isOut, hero.care?.difficult && { difficult: true }),
    ...potionMoves(hero, world),
    ...REMEDIES.map((item) => remedyMove(patient, item)),
    { group: "Harm", label: "Poison", action: { do: "poison", patient } },
    { group: "Harm", label: "Disease", action: { do: "infect", patient }, form: { probe: { disease: "?" } } },
    ...dailyMoves(hero, world),
    {
      group: "Orders",
      label: "Prepare a remedy",
      verb: "Prepare",
      action: { do: "prepare", healer: patient, item: REMEDIES[0] },
      when: (one: Hero) => canPrepare(one, world.settings),
      form: { only: ["item", "fresh"], starts: REMEDIES.map((item) => ({ fields: { item } })) },
    },
  ] as Move[];
}

export function storeMoves(world: HeroWorld): Move[] {
  const remedies = REMEDIES.flatMap((item): Move[] => {
    const move = (verb: string): Move => ({
      group: capital(item),
      label: `${verb} ${item}`,
      verb,
      action: { do: verb.toLowerCase(), item },
    });
    return [
      { ...move("Buy"), form: { only: ["vials", "fresh"] } },
      { ...move("Prepare"), healers: makersIn(world) },
      { ...move("Discard"), form: { atOnce: true } },
    ];
  });
  return [...(stockMoves(world) as Move[]), ...remedies];
}
