import { expect, test } from "vitest";
import { linesForPlayers } from "../../src/campaign/players.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { days, hit, maud, realm } from "../support/table.ts";

const mole = { do: "add", name: "Mole", maxHp: 30, hp: 1, hidden: true };

function told(...steps) {
  const { world, log } = playScenario(realm({ hp: 50 }, [mole, { do: "sequence", steps }]));
  return linesForPlayers(log, world);
}

test.for([
  ["care", maud("care", { patient: "Mole" })],
  ["a potion", { do: "drink", patient: "Mole", item: "healing-potion" }],
  ["a move", { do: "move", who: "Mole", place: "Away" }],
])("%s for someone hidden, in the midst of a sequence, does not part the players' run of days", ([, secret]) => {
  expect(told(days(2), secret, days(3))).toEqual(told(days(5)));
});

test("what is done in the open does part it", () => {
  expect(told(days(2), hit("Maud", 1), days(3)).filter(({ ids }) => ids[0] === 1)).toHaveLength(2);
});

test("a sequence's days are not folded into those before it", () => {
  const { log } = playScenario(realm({ hp: 50 }, [days(2), { do: "sequence", steps: [days(3)] }]));
  expect(log.map((line) => line.days)).toEqual([2, 3]);
});
