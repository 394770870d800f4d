import { describe, expect, test } from "vitest";
import { plan } from "../../src/index.ts";
import { act, gameOf, hours, oddsOf, played, toCome } from "./support.ts";

test("named steps are played where they are named, and can read what is there", () => {
  const text = `
steps: { bleed: hp -= amount, bleed twice: bleed; bleed }
damage: bleed twice`;
  expect(played(text, {}, [act("damage", { amount: 3 })]).ada.hp).toBe(14);
});

test("a bound that a step moves still holds its field", () => {
  const text = `
character: { vigour: 4, breath: pool vigour * 2, wind: pool breath }
actions: { Sap: { do: vigour -= 3 } }`;
  expect(played(text, {}, [act("sap")]).ada).toMatchObject({ maxBreath: 2, breath: 2, wind: 2 });
});

describe("an action for several patients", () => {
  const text = `
character: { skill: 0, herbs: 2, poisoned: false }
rules: [{ name: Poison, after: 30 minutes, when: poisoned, do: die }]
actions:
  Bandage: { healer: skill, limit: twice a wound, do: hp += healer.skill }
  Breather: { patients: all, takes: 1 hour, do: hp += 1d4, follow: [Bandage while maxHp - hp >= 4] }
  Tea: { patients: 2, healer: skill, uses: healer.herbs, roll: 1d6, do: hp += roll }`;
  const bo = { bo: { skill: 3, hp: 15 } };

  test("rolls for each, and follows up with the best healer as far as limits allow", () => {
    const after = played(text, { hp: 1, skill: 1 }, [{ do: "breather", rolls: [[1], [2]] }], bo);
    expect([after.minute, after.ada.hp, after.bo.hp]).toEqual([60, 8, 17]);
  });

  test("stops for a death on the way, and then does nothing", () => {
    const after = played(text, { hp: 1, poisoned: true }, [{ do: "breather" }], bo);
    expect([after.minute, after.ada.hp, after.ada.status, after.bo.hp]).toEqual([29, 1, "dying", 15]);
  });

  test("is a step to come only if it takes no time", () => {
    const tea = { do: "tea", healer: "Ada" };
    expect(oddsOf(text, { hp: 15, skill: 1 }, { days: 1, ...toCome(hours(1), tea) }).party.fitBy[1]).toBeCloseTo(2 / 6);
    expect(() => oddsOf(text, {}, toCome({ do: "breather" }))).toThrow("cannot be a step to come");
  });

  test("is planned with its one roll for all", () => {
    const characters = [
      { name: "Ada", hp: 16 },
      { name: "Bo", hp: 15 },
      { name: "Cy", skill: 1, herbs: 1 },
    ];
    const advice = plan({ ruleset: gameOf(text), characters }, { by: 0, avoid: [{ do: "bandage" }] });
    expect(advice.next).toEqual({ do: "tea", healer: "Cy" });
    expect(advice.chance).toBeCloseTo(2 / 6);
  });
});

test.for([
  ["steps: { a: b, b: a }\ndamage: a", "lead back to themselves"],
  ["character: { x: { follows: 2 } }\ndamage: x = 1", "cannot be set"],
  ["character: { x: { type: pool, max: 3, follows: 2 } }", "can follow a formula"],
  ["rules: [{ name: A, every: night, limit: once every 2 days, do: hp += 1 }]", "can have a limit"],
  ["rules: [{ name: A, every: 1 hour, limit: twice a day, do: hp += 1 }]", "is a length of time"],
  ["actions: { A: { like: B }, B: { do: hp += 1 } }", "No earlier action"],
  ["actions: { A: { takes: 1 hour, do: hp += 1 } }", 'Only an action with "patients"'],
  ["actions: { A: { patients: all, limit: once a day, do: hp += 1 } }", "has no limit"],
  ["actions: { A: { patients: all, follow: [A] } }", "No action for one patient"],
  ["actions: { A: { patients: hp, do: hp += 1 } }", "only the settings"],
  ["actions: { A: { patients: 2, healer: anyone, do: healer.hp -= 1 } }", "healerDoes"],
  ["actions: { A: { patients: 2, healer: anyone, roll: hp, do: hp += roll } }", "once for all"],
  ["actions: { A: { healerDoes: hp -= 1, do: hp += 1 } }", "has no healer"],
  ["actions: { A: { worth: hp, do: hp += 1 } }", "only the inputs"],
])("%s is refused", ([text, message]) => {
  expect(() => played(text, {})).toThrow(message);
});

test("named steps that double are refused as they are read", () => {
  const steps = Array.from(
    { length: 9 },
    (_, at) =>
      `s${at}: ${Array(9)
        .fill(`s${at + 1}`)
        .join("; ")}`,
  );
  expect(() => played(`steps: { ${steps.join(", ")}, s9: nothing }\ndamage: s0`, {})).toThrow("past the limit");
});

test("an action that takes time comes to nothing if what it uses has gone by then", () => {
  const text = `
character: { mana: pool 2 }
rules: [{ name: Ebb, after: 5 minutes, when: mana > 0, do: mana = 0 }]
actions: { Chant: { patients: 2, healer: anyone, takes: 1 hour, uses: healer.mana, do: hp += 5 } }`;
  const { ada, lines } = played(text, { hp: 1 }, [{ do: "chant", healer: "Ada" }]);
  expect(ada).toMatchObject({ hp: 1, mana: 0 });
  expect(lines.at(-1)).toBe("Chant comes to nothing: Ada has no mana left.");
});

test("a pool that pays for both the healer and the patient stops at 0", () => {
  const text = `
character: { mana: pool 3 }
actions: { Link: { healer: anyone, uses: { mana: 2, healer.mana: 2 }, do: hp += 1 } }`;
  expect(played(text, { hp: 1 }, [act("link", { healer: "Ada" })]).ada.mana).toBe(0);
});

test("like and a shared roll are read in any letter case", () => {
  const text = `
actions:
  Tea: { patients: 2, healer: anyone, Roll: 1d6, do: hp += roll }
  Broth: { Like: Tea, Do: hp += 2 * roll }`;
  const { ada, bo } = played(text, { hp: 1 }, [{ do: "broth", healer: "Ada", dice: [3] }], { bo: { hp: 2 } });
  expect([ada.hp, bo.hp]).toEqual([7, 8]);
});
