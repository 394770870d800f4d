import { run } from "../../src/index.ts";

/** Plays a scenario, and gives its characters by name beside the result. */
function play(scenario) {
  const result = run(scenario);
  const text = result.log.map((line) => line.text).join("\n");
  return { ...result, ...Object.fromEntries(result.characters.map((one) => [one.name, one])), text };
}

export const WISP = { name: "Wisp", sorcery: { pool: 6, method: 4, force: 5 } };
export const DOC = { name: "Doc", medicine: { pool: 7, method: 4 } };
export const MAUD = {
  name: "Maud",
  class: "cleric",
  level: 5,
  int: 13,
  wis: 12,
  maxHp: 20,
  spells: { "cure-light-wounds": 3, "neutralize-poison": 1, "cure-disease": 1 },
};

const places = [{ name: "Here" }, { name: "Away" }];

export const sprawl = (razor, actions = [], more = {}) => ({
  ruleset: "shadowitz",
  seed: 1,
  places,
  characters: [{ name: "Razor", ...razor }, WISP, DOC],
  actions,
  ...more,
});

export const realm = (ox, actions = [], more = {}) => ({
  ruleset: "swords-wizardry",
  seed: 1,
  places,
  characters: [{ name: "Ox", level: 4, maxHp: 100, save: 14, ...ox }, MAUD],
  actions,
  ...more,
});

export const runners = (...parts) => play(sprawl(...parts));
export const heroes = (...parts) => play(realm(...parts));

export const days = (amount, rolls) => ({ do: "wait", days: amount, rolls });
export const minutes = (amount) => ({ do: "wait", minutes: amount });
export const hit = (patient, amount) => ({ do: "damage", patient, amount });
export const doing = (who, level) => ({ do: "activity", who, level });
export const move = (who, place) => ({ do: "move", who, place });

export const heal = (box, successes, more) => ({
  do: "heal",
  healer: "Wisp",
  patient: "Razor",
  box,
  successes,
  ...more,
});
export const doc = (action, more) => ({ do: action, healer: "Doc", patient: "Razor", ...more });
export const maud = (action, more) => ({ do: action, healer: "Maud", patient: "Ox", ...more });
export const ox = (action, more) => ({ do: action, patient: "Ox", ...more });
export const cure = (face) => maud("cast", { spell: "cure-light-wounds", dice: [face] });
