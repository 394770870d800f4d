import { describe, expect, test } from "vitest";
import { run } from "../../src/index.ts";
import { cure, days, doc, heal, heroes, hit, maud, minutes, move, ox, realm, runners } from "../support/table.ts";

describe("dice", () => {
  test("neighbouring seeds give unrelated rolls", () => {
    const save = (seed) => Number(/save (\d+)/.exec(heroes({}, [ox("poison")], { seed }).text)[1]);
    const saves = Array.from({ length: 200 }, (_, seed) => save(seed));
    expect(new Set(saves).size).toBe(20);
    expect(saves.filter((face, at) => Math.abs(face - saves[at - 1]) === 1).length).toBeLessThan(40);
  });

  test("wrong dice are refused with the right count, and needless ones are ignored", () => {
    expect(() => runners({ wounds: [3] }, [heal(3, undefined, { dice: [1] })])).toThrow("6 dice (6d6)");
    expect(() => heroes({ hp: 1 }, [cure(7)])).toThrow("A d6 cannot show 7");
    expect(heroes({}, [hit("Ox", 5), maud("first-aid", { check: 100, dice: [2] }), days(1, [[9, 9]])]).Ox.hp).toBe(97);
  });

  test("a wait takes evening casts first and checks after, and can stop to name the next roll", () => {
    const orders = [maud("care", { difficult: true }), maud("daily", { spell: "cure-light-wounds" })];
    const asked = (rolls) => heroes({ hp: 10 }, [...orders, { ...days(2, rolls), ask: true }]);
    expect(asked([])).toMatchObject({
      minute: 1439,
      needs: { action: 3, minute: 1440, count: 1, sides: 6, into: "rolls" },
    });
    expect(asked([[3]]).needs).toMatchObject({ why: "Maud's competency check for Ox", sides: 100 });
    expect(asked([[3], [1]])).toMatchObject({ minute: 2879, Ox: { hp: 16 }, needs: { minute: 2880, sides: 6 } });
    expect(asked([[3], [1], [1], [99]])).toMatchObject({ minute: 2880, Ox: { hp: 19 } });
  });
});

describe("waiting", () => {
  const careful = { do: "wait", days: 9, stopForTrouble: true };

  test("a wait can stop for reopened wounds, and a round before a death", () => {
    expect(heroes({ hp: 9, activity: "light" }, [careful]).minute).toBe(1);
    const rot = ox("infect", { disease: "rot", fatalAfterHours: 30, save: 1 });
    expect(heroes({}, [rot, careful]).text).toContain("The wait stops early. Ox will die of rot in 1 minute.");
    expect(heroes({}, [rot, careful, careful])).toMatchObject({ minute: 30 * 60, Ox: { status: "dead" } });
    const alone = heroes({ hp: 0, bleeding: true, place: "Away" }, [careful]);
    expect(alone).toMatchObject({ minute: 239, Ox: { hp: -3 } });
  });

  test("a wait can last until the party is fit, or until it is clear that it will not be", () => {
    const untilFit = { do: "wait", untilFit: true };
    expect(heroes({ hp: 95 }, [untilFit]).minute).toBe(5 * 1440);
    expect(runners({ injuries: [{ name: "knee", level: "light" }] }, [untilFit]).minute).toBe(240);
    expect(runners({ wounds: [8] }, [untilFit]).text).toContain("box 8 needs lifestyle 8, or a doctor");
    expect(() => heroes({ hp: 5, npc: true }, [untilFit])).toThrow("fit already");
  });
});

describe("the game master", () => {
  test("a healer must be with the patient, and an order sleeps while they are apart", () => {
    expect(() => heroes({ hp: 5, place: "Away" }, [cure(1)])).toThrow("must be with the patient");
    const story = [maud("care"), move("Maud", "Away"), days(1), move("Maud", "Here"), days(1)];
    expect(heroes({ hp: 5 }, story).Ox.hp).toBe(8);
  });

  test("orders are refused for the healed, and end with the healing", () => {
    expect(() => heroes({}, [maud("care")])).toThrow("is healed");
    expect(heroes({ hp: 99 }, [maud("care"), days(1), hit("Ox", 9), days(2)]).Ox.hp).toBe(92);
  });

  test("orders follow a renamed healer, and end with a removed one", () => {
    const orders = [maud("care"), maud("daily", { spell: "cure-light-wounds" })];
    expect(heroes({ hp: 5 }, [...orders, { do: "set", who: "maud", name: "Mother" }, days(1, [[1]])]).Ox.hp).toBe(9);
    expect(heroes({ hp: 5 }, [...orders, { do: "remove", who: "Maud" }, days(1)]).Ox.hp).toBe(6);
    const treated = [
      doc("treat", { injury: "knee", successes: 1 }),
      { do: "set", who: "Doc", name: "Bones" },
      minutes(60),
    ];
    expect(runners({ injuries: [{ name: "knee", level: "light" }] }, treated).Razor.injuries).toEqual([]);
  });

  test("set leaves nothing hanging on what it clears", () => {
    const story = [hit("Razor", 12), heal(10, 0), { do: "set", who: "Razor", wounds: [] }, hit("Razor", 10)];
    expect(runners({}, story).Razor).toMatchObject({ wounds: [10], tried: [], down: false });
    expect(heroes({ hp: 5, restDays: 9, bleeding: true }, [{ do: "set", who: "Ox", hp: 100 }]).Ox).toMatchObject({
      restDays: 0,
      bleeding: false,
    });
  });

  test("places can be added, changed and removed", () => {
    const story = [
      { do: "add-place", name: "Clinic", lifestyle: 2 },
      move("Razor", "clinic"),
      { do: "set-place", place: "Clinic", name: "Ward", lifestyle: "Hospital" },
      days(1),
    ];
    expect(runners({ wounds: [10] }, story).Razor).toMatchObject({ place: "Ward", wounds: [8] });
    expect(() => runners({}, [...story, { do: "remove-place", place: "Ward" }])).toThrow("Move Razor out");
  });
});

describe("bad input", () => {
  const refusal = (scenario) => {
    try {
      return run(scenario);
    } catch (error) {
      return { message: error.message, action: error.action, path: error.path };
    }
  };

  test.for([
    [{ do: "damge" }, 'Did you mean "damage"?'],
    [{ do: "damage", patient: "Ox", amont: 3 }, 'Did you mean "amount"?'],
    [{ do: "damage", patient: "Mod", amount: 3 }, 'Did you mean "Maud"?'],
    [{ do: "damage", patient: "Ox" }, "amount needs a value"],
    [{ do: "damage", patient: "Ox", amount: "1,000" }, 'not "1,000"'],
    [{ do: "damage", patient: "Ox", amount: 1.5 }, "a whole number"],
    [{ do: "activity", who: "Ox", level: "strenous" }, 'Did you mean "strenuous"?'],
    [{ do: "cast", patient: "Ox", spell: "constructor" }, "no spell called"],
    [{ do: "wait", days: 1e9 }, "past the limit"],
    [{ do: "wait" }, "how long"],
    [{ do: "toString" }, "no Swords & Wizardry action"],
    ["wait", "a group of fields"],
  ])("%j is refused with its number", ([action, message]) => {
    expect(refusal(realm({}, [days(1), action]))).toMatchObject({
      action: 2,
      message: expect.stringContaining(message),
    });
  });

  test("names are unique whatever their case or the form of their accents", () => {
    const characters = [{ name: "Çelik" }, { name: "c\u0327ELIK" }];
    expect(refusal({ ruleset: "shadowitz", characters })).toMatchObject({ path: ["characters", 1] });
  });

  test("a name like __proto__ is only a name", () => {
    const result = run(realm({ name: "__proto__" }, [hit("__proto__", 3), days(2)]));
    expect(result.characters[0]).toMatchObject({ name: "__proto__", hp: 98 });
  });

  test("the stated sizes are allowed, and beyond the limits is refused", () => {
    const crowd = (size) => Array.from({ length: size }, (_, at) => ({ name: `P${at}`, wounds: [3] }));
    expect(run({ ruleset: "shadowitz", characters: crowd(1000), actions: [days(3)] }).characters[999].wounds).toEqual(
      [],
    );
    expect(runners({ wounds: [9] }, [days(36_525)]).minute).toBe(36_525 * 1440);
    expect(refusal({ ruleset: "shadowitz", characters: crowd(2001) }).message).toContain("limit of 2,000");
    expect(refusal({ ruleset: "shadowitz", characters: crowd(2000), actions: [days(70_000)] }).action).toBe(1);
  });
});

test("set changes one part of a group or a table, and keeps the rest", () => {
  const spells = [{ do: "set", who: "Maud", spells: { "cure-serious-wounds": 1, "cure-disease": 0 } }, cure(1)];
  expect(heroes({ hp: 5 }, spells).Ox.hp).toBe(7);
  expect(() => heroes({}, [spells[0], maud("cast", { spell: "cure-disease" })])).toThrow("does not have");
  expect(runners({ wounds: [9] }, [{ do: "set", who: "Wisp", sorcery: { pool: 9 } }, heal(9, 9)]).Razor.wounds).toEqual(
    [4],
  );
  expect(() => runners({}, [{ do: "set", who: "Doc", sorcery: { pool: 9 } }])).toThrow("method needs a value");
});

test("a misspelt spell in the house rules is not taken for a new one", () => {
  expect(() => heroes({}, [], { options: { spells: { "cure-light-wound": "1d8" } } })).toThrow(
    'Did you mean "cure-light-wounds"?',
  );
});

test("a folded line never reaches past something else that happened to its character", () => {
  const { log } = heroes({ hp: 4, activity: "light" }, [days(4)]);
  expect(log.map(({ rule, days = 1 }) => `${rule} ${days}`).slice(0, 6)).toEqual([
    "reopen 4",
    "bleed 3",
    "bind 3",
    "lost-day 3",
    "bind 1",
    "lost-day 1",
  ]);
});

test("percentile dice can be typed as 00, and dice as the journal prints them", () => {
  expect(heroes({}, [hit("Ox", 5), maud("first-aid", { difficult: true, check: "00" })]).text).toContain("check 100");
  expect(runners({ wounds: [3] }, [heal(3, undefined, { dice: ["1 1 6 6 6 6"] })]).Razor.wounds).toEqual([1]);
});

test("an edit raises the dead only when it says so, or undoes a death by wounds", () => {
  const poisoned = [ox("poison", { save: 1 }), minutes(4)];
  const after = (fields) => heroes({}, [...poisoned, { do: "set", who: "Ox", ...fields }]).Ox.status;
  expect([after({ maxHp: 18 }), after({ hp: 5 }), after({ dead: false })]).toEqual(["dead", "dead", "conscious"]);
});

test("a changed death point applies at once, and the journal says so", () => {
  expect(heroes({ hp: -2 }, [{ do: "house-rules", options: { deathAt: "zero" } }]).text).toContain("Ox dies");
  expect(heroes({ hp: -3 }, [{ do: "set", who: "Ox", level: 2 }]).Ox.status).toBe("dead");
});

test("a renamed injury keeps its time and its spent cast", () => {
  const story = [
    heal(undefined, 0, { injury: "kne" }),
    minutes(239),
    { do: "set", who: "Razor", injuries: [{ name: "knee", level: "light" }] },
  ];
  const razor = { injuries: [{ name: "kne", level: "light" }] };
  expect(() => runners(razor, [...story, heal(undefined, 3, { injury: "knee" })])).toThrow("is spent");
  expect(runners(razor, [...story, minutes(1)]).Razor.injuries).toEqual([]);
});
