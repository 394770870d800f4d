import { load } from "js-yaml";
import { forecast, run } from "../../src/index.ts";

/** A game of hit points, with these lines of YAML laid over it. Fields are added to its own. */
export function gameOf(text = "") {
  const { character, ...parts } = (text && load(text)) || {};
  return { title: "Test", fit: "hp = maxHp", ...parts, character: { hp: "pool 20", ...character } };
}

const scenarioOf = (text, ada, actions, more) => ({
  ruleset: gameOf(text),
  seed: 1,
  characters: [
    { name: "Ada", ...ada },
    { name: "Bo", ...more?.bo },
  ],
  actions,
  ...more?.scenario,
});

export function played(text, ada, actions = [], more = undefined) {
  const { characters, log, ...rest } = run(scenarioOf(text, ada, actions, more));
  return { ...rest, ada: characters[0], bo: characters[1], log, lines: log.map((line) => line.text) };
}

export const oddsOf = (text, ada, options, actions = []) => forecast(scenarioOf(text, ada, actions), options);

export const wait = (days, rolls) => ({ do: "wait", days, rolls });
export const hours = (hours) => ({ do: "wait", hours });
export const act = (name, fields) => ({ do: name, patient: "Ada", ...fields });

export const toCome = (...then) => ({ then });
