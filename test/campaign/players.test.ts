import { expect, test } from "vitest";
import { linesForPlayers, worldForPlayers } from "../../src/campaign/players.ts";
import { cardOf } from "../../src/core/card.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { cure, days, doc, heal, hit, maud, move, ox, realm, sprawl } from "../support/table.ts";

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

const set = (who, fields) => ({ do: "set", who, ...fields });

test.for([
  ["from the start", [{ do: "add", name: "Count", maxHp: 9, place: "Away", hidden: true }]],
  ["just after joining", [{ do: "add", name: "Count", maxHp: 9, place: "Away" }, set("Count", { hidden: true })]],
])("someone hidden %s is renamed, moved and revealed with no past", ([, entrance]) => {
  const story = [
    ...entrance,
    set("Count", { name: "Vasili" }),
    move("Vasili", "Here"),
    set("Vasili", { hidden: false }),
  ];
  const { texts, all } = seen(realm({}, [...story, hit("Vasili", 1)]));
  expect(texts).toEqual(["Vasili takes 1 damage: 9 → 8 of 9 hit points."]);
  expect(all).not.toMatch(/Count|Away/);
});

test("someone who is renamed in the open keeps their story", () => {
  expect(seen(realm({}, [hit("Ox", 1), set("Ox", { name: "Bull" })])).texts).toHaveLength(1);
});

test("a hidden healer's cure tells nothing, by day or in the evening", () => {
  const story = [set("Maud", { hidden: true }), cure(3), maud("daily", { spell: "cure-light-wounds" }), days(1)];
  const { texts, all } = seen(realm({ hp: 50 }, story));
  expect(texts).toEqual([expect.stringMatching(/^Ox rests for 1 hit point/)]);
  expect(all).not.toMatch(/Maud|moves/);
});

test("the game master's edits, and what follows from them, are not told", () => {
  const edits = [
    set("Ox", { hp: 100, level: 9 }),
    { do: "house-rules", options: { beds: 1 } },
    { do: "purse", add: 9 },
  ];
  expect(seen(realm({ hp: 50 }, edits)).texts).toEqual([]);
});

test("the story of a dead character outlives their removal", () => {
  const story = [hit("Ox", 200)];
  const { texts, all } = seen(realm({}, [...story, { do: "remove", who: "Ox" }]));
  expect(texts).toEqual([...seen(realm({}, story)).texts, "Ox leaves the party."]);
  expect(JSON.parse(all)[0].departed).toMatchObject([{ name: "Ox" }]);
});

test("a secret treatment that a move breaks off does not hide an open one", () => {
  const treated = (injury) => doc("treat", { injury, successes: 3 });
  const injuries = ["burn", "knee"].map((name) => ({ name, level: "serious" }));
  const story = [treated("burn"), treated("knee"), move("Doc", "Away")];
  expect(seen(sprawl({ injuries, secrets: ["burn"] }, story)).texts.at(-1)).toMatch(/knee by Doc comes to nothing/);
});

test("the end of a hidden caster's order hides no other's", () => {
  const spell = "cure-light-wounds";
  const open = [ox("daily", { spell })];
  const both = [...open, maud("daily", { spell })];
  for (const end of [ox("end-daily"), hit("Ox", 200)]) {
    const told = (orders) => seen(realm({ hp: 50 }, [set("Maud", { hidden: true }), ...orders, end])).texts;
    expect(told(both)).toEqual(told(open));
  }
});

test("a known doctor's nights are not folded into a hidden one's", () => {
  const spy = { do: "add", name: "Spy", hidden: true, medicine: { pool: 1, method: 4 } };
  const story = [spy, doc("care"), doc("doctor", { healer: "Spy" }), days(2, [Array(7).fill(6)])];
  expect(seen(sprawl({ wounds: [10] }, story)).texts.at(-1)).toMatch(/Doc rolls no success/);
});

test("on the players' cards, someone whose only trouble is secret is fit", () => {
  const burn = { do: "injure", patient: "Razor", injury: "burn", level: "deadly", hidden: true };
  for (const scenario of [realm({}, [plague]), sprawl({}, [burn])]) {
    const { ruleset, world } = playScenario(scenario);
    const cardIn = (one) => cardOf(ruleset, one, one.characters[0]);
    expect(cardIn(world).status).not.toBe("fit");
    expect(cardIn(worldForPlayers(ruleset, world))).toMatchObject({ status: "fit", notes: [] });
  }
});

test("a doctor who leaves does not give away that they were at work on a secret", () => {
  const razor = { injuries: [{ name: "burn", level: "serious" }], secrets: ["burn"] };
  const story = [doc("treat", { injury: "burn", keepTrying: true, successes: 0 }), { do: "remove", who: "Doc" }];
  expect(seen(sprawl(razor, story)).texts).toEqual(["Doc leaves the party."]);
});

test("a hidden patient who goes without a cure does not hide that another does", () => {
  const orders = ["Mole", "Ox"].map((patient) => maud("daily", { patient, spell: "cure-light-wounds" }));
  const story = [{ do: "add", name: "Mole", maxHp: 9, hp: 1, hidden: true }, ...orders, move("Maud", "Away"), days(1)];
  expect(seen(realm({ hp: 50 }, story)).texts).toContainEqual(expect.stringMatching(/^Ox goes without/));
});

test("a hidden healer whose care makes no difference does not show in the rate", () => {
  const told = (...orders) => seen(realm({ hp: 99 }, [set("Maud", { hidden: true }), ...orders, days(1)])).texts;
  expect(told(maud("care"))).toEqual(told());
});
