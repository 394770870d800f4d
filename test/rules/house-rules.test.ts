import { describe, expect, test } from "vitest";
import { fieldsOf } from "../../src/core/forms.ts";
import { run } from "../../src/index.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { KINDS } from "../support/stories.ts";
import { days, hit, realm, sprawl } from "../support/table.ts";

const hurt = { hp: 50 };
/** Stories for the settings that every game has, unless its entry has its own. */
function commonRules({ id, sample }) {
  const story = (...actions) => ({ ...sample, ruleset: id, seed: 1, actions });
  return {
    woundDayHeals: [true, story(hit(sample.characters[0].name, 1), days(1))],
    roundMinutes: [2, story({ do: "wait", rounds: 1 })],
    dawnHour: [5, story()],
  };
}

/** The state alone: a change in the journal's wording is no change in the outcome. */
function outcome(scenario) {
  try {
    const { log, ...state } = run(scenario);
    return state;
  } catch (error) {
    if (!error.action) throw error;
    return "refused";
  }
}

describe.for(RULESETS)("$id", (ruleset) => {
  const stories = { ...commonRules(ruleset), ...KINDS[ruleset.id].houseRules };

  test.for(fieldsOf(ruleset.settings))("$key is explained, and changes an outcome", ({ key, help, mark, usual }) => {
    expect([help.length > 0, ["source", "base game", "ruling"].includes(mark)]).toEqual([true, true]);
    const [value, story] = stories[key];
    expect(outcome({ ...story, options: { [key]: value } })).not.toEqual(outcome(story));
    expect(outcome({ ...story, options: { [key]: usual } })).toEqual(outcome(story));
  });

  test.for(ruleset.presets)("the preset $name is valid, and changes something", ({ options }) => {
    const { text } = run({ ruleset: ruleset.id, actions: [{ do: "house-rules", options }] }).log[0];
    for (const key of Object.keys(options))
      expect(text).toMatch(new RegExp(ruleset.settings.shape[key].meta().title, "i"));
  });
});

test("a table can add a lifestyle, and cannot remove one that is in use", () => {
  const palace = {
    options: { lifestyles: { "Corp Clinic": 9 } },
    places: [{ name: "Ward", lifestyle: "corp clinic" }],
  };
  expect(run(sprawl({ wounds: [9] }, [days(1)], palace)).characters[0].wounds).toEqual([7]);
  const removal = { do: "house-rules", options: { lifestyles: { "corp-clinic": null } } };
  expect(() => run(sprawl({}, [removal], palace))).toThrow("no lifestyle called");
});

test("a change of house rules applies from then on", () => {
  const story = realm(hurt, [days(1), { do: "house-rules", options: { restHitPoints: 5 } }, days(1)]);
  expect(run(story).characters[0].hp).toBe(56);
});
