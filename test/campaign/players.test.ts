import { expect, test } from "vitest";
import { linesForPlayers, worldForPlayers } from "../../src/campaign/players.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { days, heal, hit, ox, realm, sprawl } from "../support/table.ts";

function seen(scenario) {
  const { ruleset, world, log } = playScenario(scenario);
  const lines = linesForPlayers(log, world);
  return { texts: lines.map(({ text }) => text), all: JSON.stringify([worldForPlayers(ruleset, world), lines]) };
}

const plague = ox("infect", { disease: "plague", fatalAfterHours: 5, hidden: true, save: 1 });

test("a secret stays one under a new name", () => {
  expect(seen(realm({}, [plague, { do: "set", who: "Ox", diseases: [{ name: "curse" }] }])).all).not.toMatch(
    /plague|curse/,
  );
});

test("a newcomer does not inherit the secrets of someone who had their name", () => {
  const story = [plague, { do: "remove", who: "Ox" }, { do: "add", name: "Ox", maxHp: 9 }];
  expect(seen(realm({}, story)).texts).toEqual(["Ox leaves the party.", "Ox joins the party at Here."]);
});

test("a death is told without its secret cause", () => {
  expect(seen(realm({}, [plague, days(1)])).texts).toEqual(["Ox dies."]);
});

test("the drain of a cast on something hidden does not give it away", () => {
  const burn = { do: "injure", patient: "Razor", injury: "burn", level: "deadly", hidden: true };
  expect(seen(sprawl({}, [burn, heal(undefined, 0, { injury: "burn" })])).texts).toEqual([]);
  expect(seen(sprawl({ hidden: true }, [hit("Razor", 9), heal(9, 0)])).texts).toEqual([]);
});
