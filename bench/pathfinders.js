import { Sampler } from "../dist/lib/core/chance.js";

export const LEVELS = [2, 7, 15];
export const SIZES = [4, 5, 6];

const CLASSES = { fighter: 10, rogue: 8, wizard: 6, ranger: 10, bard: 8, barbarian: 12 };

/** By level: the main healer's Medicine and a second one's, and the chance that the first has each feat. */
const HEALERS = {
  2: {
    ranks: ["trained", "trained"],
    modifiers: [8, 5],
    feats: { "battle-medicine": 0.7, assurance: 0.4, "risky-surgery": 0.2 },
  },
  7: {
    ranks: ["master", "expert"],
    modifiers: [18, 13],
    feats: {
      "battle-medicine": 0.8,
      assurance: 0.5,
      "risky-surgery": 0.25,
      "continual-recovery": 0.85,
      "ward-medic": 0.6,
      medic: 0.25,
    },
  },
  15: {
    ranks: ["legendary", "master"],
    modifiers: [30, 25],
    feats: {
      "battle-medicine": 0.9,
      assurance: 0.6,
      "risky-surgery": 0.3,
      "continual-recovery": 1,
      "ward-medic": 0.8,
      medic: 0.35,
    },
  },
};

/**
 * A party after a fight, as a scenario with no actions. It has one healer or two, and sometimes a champion with Lay on
 * Hands. Half of it, rounded up, has lost from 30% to 90% of its hit points.
 */
export function pathfinders(level, size, seed) {
  const dice = new Sampler(1000 * seed + 10 * level + size);
  const upTo = (sides) => dice.roll({ count: 1, sides }).total;
  const happens = (chance) => upTo(100) <= 100 * chance;
  const { ranks, modifiers, feats } = HEALERS[level];
  const member = (name, perLevel) => {
    const con = upTo(3) + Math.floor(level / 7) - 1;
    return {
      name: name[0].toUpperCase() + name.slice(1),
      class: name,
      level,
      con,
      maxHp: 8 + level * (perLevel + con),
    };
  };
  const healer = (at, share) => ({
    medicine: { rank: ranks[at], modifier: modifiers[at] + upTo(3) - 2 },
    feats: Object.keys(feats).filter((feat) => happens(share * feats[feat])),
  });
  const characters = [
    { ...member("cleric", 8), ...healer(0, 1), spells: { [`heal-${Math.ceil(level / 2)}`]: 2 } },
    ...Object.entries(CLASSES).map(([name, perLevel]) => member(name, perLevel)),
  ].slice(0, size);
  if (happens(0.4)) Object.assign(characters[2], healer(1, 0.5));
  if (happens(0.35))
    characters[1] = { ...member("champion", 10), focus: level < 7 ? 1 : 2, focusHealing: "lay-on-hands" };
  const unhurt = [...characters];
  while (unhurt.length > Math.floor(size / 2)) {
    const [hurt] = unhurt.splice(upTo(unhurt.length) - 1, 1);
    hurt.hp = Math.ceil((hurt.maxHp * (9 + upTo(61))) / 100);
  }
  return { ruleset: "treat-wounds", seed, characters };
}

/** The same party with the hurt dealt out among its healers, and in the champion's focus care too. */
export function inCare({ characters, ...scenario }) {
  const hurt = characters.filter(({ hp }) => hp !== undefined).map(({ name }) => name);
  const healers = characters.filter(({ medicine }) => medicine);
  const actions = [
    ...hurt.map((patient, at) => ({ do: "care", healer: healers[at % healers.length].name, patient })),
    ...characters.filter(({ focus }) => focus).map(({ name }) => ({ do: "focus-care", healer: name, who: hurt })),
  ];
  return { ...scenario, characters, actions };
}
