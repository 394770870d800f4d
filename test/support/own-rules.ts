import { readRules } from "../../src/files/rules.ts";

/** A small game with one of each thing that a campaign has to carry. */
export const TEXT = `# A note for the game master alone.
title: Marsh rules
character:
  hp: pool 10
  luck: 3
  prayers: pool 2
  fevers: { item: fever, fields: { heat: 1 } }
fit: hp = maxHp and count(fevers) = 0
dead: hp <= 0
settings: { gain: 1, bonus: 2 }
place: { dry: false }
goods: { salve: 5, tonic: 9 }
care: { healer: anyone }
rules:
  - { name: Rest, every: night, when: rested, do: hp += gain }
  - { name: Breaking, each: fevers, after: 5 days, do: remove }
actions:
  Bandage: { limit: once a wound, within: 1 hour, do: hp += 1 }
  Pray: { healer: anyone, each: fevers, uses: healer.prayers, do: heat += bonus }
sample:
  - { name: The traitor, hp: 4 }
`;

/** The text with some of its words replaced, each of which it must have. */
export const edited = (changes) =>
  Object.entries(changes).reduce((text, [from, to]) => {
    if (!text.includes(from)) throw new Error(`The rules do not have ${from}`);
    return text.replace(from, to);
  }, TEXT);

export const marsh = (changes = {}) => readRules(edited(changes), "marsh.yaml");
