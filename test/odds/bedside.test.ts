import { expect, test } from "vitest";
import { balanceFor } from "../../src/odds/balance.ts";
import { bedsideOf } from "../../src/odds/bedside.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { playScenario } from "../../src/scenario/run.ts";

const withHealth = (ruleset, health) => ({ ...ruleset, hints: {}, health: { ...ruleset.health, ...health } });

const party = (hp) =>
  playScenario({
    ruleset: "old-school",
    seed: 1,
    options: { restHealing: 1 },
    characters: [{ name: "Ox", maxHp: 12, hp, level: 3 }],
  });

test.for([
  ["its own way to restore someone", {}],
  ["none", { restored: undefined }],
])("Balance ignores the patient's wounds in a ruleset with no hints, and %s", ([, health]) => {
  const [hurt, whole] = [party(4), party(12)];
  expect(balanceFor(withHealth(hurt.ruleset, health), hurt.world)).toEqual(balanceFor(whole.ruleset, whole.world));
});

test.for(RULESETS)("hints change nobody who is taken aside in $id", ({ id, sample }) => {
  const { ruleset, world } = playScenario({ ruleset: id, seed: 1, ...sample });
  const patient = world.characters.find((one) => ruleset.health.harm(one) > 0).name;
  expect(bedsideOf(withHealth(ruleset), world, { patient })).toEqual(bedsideOf(ruleset, world, { patient }));
});

test("someone who cannot be made unhurt is refused", () => {
  const { ruleset, world } = party(4);
  expect(() => balanceFor(withHealth(ruleset, { restored: (one) => one }), world)).toThrow("no way to make Ox so");
});
