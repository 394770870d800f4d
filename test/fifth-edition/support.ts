import { run } from "../../src/index.ts";
import { rulesetCalled } from "../../src/rulesets/index.ts";

export const GRITTY = { preset: "Gritty realism" };
export const SLOW = { preset: "Slow natural healing" };
export const OLD = { preset: 2014 };

/** Ash, who is hurt, and Bea, a cleric unless she is given another class. */
export const story = (ash, actions = [], { bea, others = [], ...more } = {}) => ({
  ruleset: "5e",
  seed: 1,
  characters: [
    { name: "Ash", maxHp: 100, hp: 10, level: 5, con: 2, ...ash },
    { name: "Bea", maxHp: 40, class: "cleric", level: 5, wis: 3, cha: 4, ...bea },
    ...others,
  ],
  actions,
  ...more,
});

export function play(...parts) {
  const { characters, log, ...rest } = run(story(...parts));
  const byName = Object.fromEntries(characters.map((one) => [one.name.toLowerCase(), one]));
  return { ...rest, ...byName, log, text: log.map(({ text }) => text).join("\n") };
}

export const sample = (more) => ({ ...rulesetCalled("5e").sample, ruleset: "5e", ...more });

export const hours = (hours, rolls) => ({ do: "wait", hours, rolls });
export const minutes = (minutes) => ({ do: "wait", minutes });
export const hit = (amount, patient = "Ash") => ({ do: "damage", patient, amount });
export const doing = (level, who = ["Ash"]) => ({ do: "activity", who, level });
export const own = (action, more) => ({ do: action, patient: "Ash", ...more });
export const bea = (action, more) => ({ do: action, healer: "Bea", patient: "Ash", ...more });
export const die = (face) => own("spend-a-hit-die", { dice: [face] });
