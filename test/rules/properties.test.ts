import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { run } from "../../src/index.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { expectOften } from "../support/effort.ts";
import { ALL_IDS, anyAction, attempts, holds, KINDS, playThrough, scaled, stories } from "../support/stories.ts";

describe.for(ALL_IDS)("%s", (id) => {
  // A gallery game may have a fumble.
  test.runIf(KINDS[id].healing)("healing never worsens a wound", () => {
    const { healing, isNoWorse } = KINDS[id];
    let seen = 0;
    holds(scaled(id, 200), attempts(id), (scenario) => {
      playThrough(scenario, ({ ruleset, action, before, outcome }) => {
        if (!outcome || !healing.includes(action.do)) return;
        seen++;
        for (const [seat, character] of before.characters.entries()) {
          expect(isNoWorse(character, outcome.world.characters[seat], ruleset), character.name).toBe(true);
        }
      });
    });
    expectOften(seen, scaled(id, 100));
  });

  test("a refusal changes nothing, and spends no die", () => {
    let refused = 0;
    holds(scaled(id, 100), attempts(id, 25, anyAction(id)), (scenario) => {
      playThrough(scenario, ({ before, kept, outcome }) => {
        if (!outcome) refused++;
        expect(kept).toEqual(before);
      });
    });
    expectOften(refused, scaled(id, 100));
  });

  test("waiting in pieces equals waiting at once", () => {
    holds(
      scaled(id, 150),
      stories(id),
      fc.array(fc.integer({ min: 0, max: 4000 }), { minLength: 2 }),
      (story, pieces) => {
        const ending = (spans) => {
          const { world, log } = playScenario({
            ...story,
            actions: [...story.actions, ...spans.map((minutes) => ({ do: "wait", minutes }))],
          });
          return { world, log };
        };
        expect(ending(pieces)).toEqual(ending([pieces.reduce((sum, piece) => sum + piece)]));
      },
    );
  });

  test("the journal agrees with the state, and lists everyone whom it mentions", () => {
    holds(scaled(id, 200), stories(id, 25, anyAction(id)), (story) => {
      const { ruleset, world: start } = playScenario({ ...story, actions: [] });
      const { world, log } = playScenario({ ...story, actions: [...story.actions, { do: "wait", days: 12 }] });
      const told = new Map(start.characters.map((character) => [character.name, ruleset.display.tracked(character)]));
      for (const { change, characters, conditions, text } of log) {
        for (const name of told.keys()) expect(characters.includes(name) || !text.includes(name), text).toBe(true);
        for (const [name] of text.matchAll(/\b(rot|knee|ribs)\b/g)) expect(conditions, text).toContain(name);
        if (!change) continue;
        expect(change.from, text).toEqual(told.get(characters[0])[change.field]);
        told.get(characters[0])[change.field] = change.to;
      }
      expect([...told.values()]).toEqual(world.characters.map(ruleset.display.tracked));
    });
  });

  test("the seed that a run reports repeats it", () => {
    holds(scaled(id, 20), stories(id), (story) => {
      const orders = story.actions.filter((action) => ["care", "daily"].includes(action.do));
      const scenario = playThrough({ ...story, actions: [...orders, { do: "wait", days: 5 }] });
      const first = run({ ...scenario, seed: undefined });
      expect(run({ ...scenario, seed: first.seed })).toEqual(first);
    });
  });
});
