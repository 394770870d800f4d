import { expect, test } from "vitest";
import { balance } from "../../src/index.ts";
import { long } from "../support/effort.ts";
import { galleryParties } from "../support/rules-files.js";

const table = (rules) => ({
  ruleset: {
    title: "Ours",
    character: { hp: "pool", skill: 0 },
    fit: "hp = maxHp",
    rules: [{ name: "Rest", every: "night", do: "hp += 1" }],
    ...rules,
  },
  characters: [
    { name: "Ash", maxHp: 100 },
    { name: "Doc", maxHp: 100, skill: 1 },
  ],
});
const daysOf = ({ hours }) => hours / 24;
const harmCalled = (label, { harms }) => harms.find((harm) => harm.label === label);

long.for(galleryParties)("in $name, the doctor beats rest", ({ scenario }) => {
  const { medicine, rest } = balance(scenario).harms[0];
  expect(medicine.fit).toBeCloseTo(1, 3);
  expect(medicine.hours).toBeLessThan(rest.hours ?? Number.POSITIVE_INFINITY);
});

test("a remedy that comes back is given again, and a game with no magic is not told that it lacks a mage", () => {
  const found = balance(table({ actions: { Dress: { healer: "skill", limit: "once a day", do: "hp += 2" } } }));
  const { rest, medicine } = harmCalled("15 damage", found);
  expect([daysOf(rest), daysOf(medicine), found.sides]).toEqual([15, 5, ["medicine"]]);
  expect(found.verdict).toMatch(/^With the doctor, Ash heals in \d+% of the time that rest alone takes\.$/);
});

test("a harm that is rolled is averaged over the rolls that the patient lives through", () => {
  const found = balance(table({ damage: ["let die4 = 1d4", "hp -= amount * die4", { "if die4 = 4": "die" }] }));
  expect(daysOf(harmCalled("3 damage", found).rest)).toBeCloseTo(6, 9);
});

test("harms that take too long to follow are left out, and the verdict says so", () => {
  const { harms, verdict } = balance(table({}), { budget: 10_000 });
  expect(harms.length).toBeLessThan(7);
  expect(verdict).toMatch(/From \d+ damage on, there are too many rolls to follow\.$/);
});
