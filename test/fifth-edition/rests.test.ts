import { describe, expect, test } from "vitest";
import { linesForPlayers } from "../../src/campaign/players.ts";
import { tonightFor } from "../../src/odds/tonight.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { hosted } from "../support/service.ts";
import { bea, die, doing, GRITTY, hit, hours, minutes, OLD, own, play, SLOW, story } from "./support.ts";

describe("damage", () => {
  test.for([
    [9, 1, "conscious"],
    [10, 0, "unconscious"],
    [109, 0, "unconscious"],
    [110, 0, "dead"],
  ])("%i against 10 of 100 hit points leaves %i, %s", ([amount, hp, status]) => {
    expect(play({}, [hit(amount)]).ash).toMatchObject({ hp, status });
  });

  test("at 0, it takes the whole maximum in one blow to kill", () => {
    expect(play({ hp: 0 }, [hit(99), hit(99)]).ash.status).toBe("unconscious");
    expect(play({ hp: 0 }, [hit(100), hours(48)]).ash).toMatchObject({ hp: 0, status: "dead" });
  });

  test.for([1, 2, 3, 4])("someone at 0 has 1 hit point after %i hours, and rests only from then", (face) => {
    const after = (more) => play({ hp: 0 }, [{ ...minutes(60 * face + more), rolls: [[face]] }]).ash.hp;
    expect([-1, 0, 479, 480].map(after)).toEqual([0, 1, 1, 100]);
  });

  test("a second fall, or a blow while down, takes a new roll", () => {
    const woken = [hours(1, [[4]]), bea("cure-wounds"), hit(50)];
    expect(play({ hp: 0 }, [...woken, hours(1, [[1]])]).ash.hp).toBe(1);
    expect(play({ hp: 0 }, [hours(1, [[2]]), hit(1), hours(2, [[3]])]).ash.hp).toBe(0);
  });

  test("six levels of exhaustion kill", () => {
    expect(play({ exhaustion: 4 }, [own("add-exhaustion")]).ash.status).toBe("conscious");
    expect(play({ exhaustion: 5 }, [own("add-exhaustion")]).ash.status).toBe("dead");
    expect(play({}, [{ do: "set", who: "Ash", exhaustion: 6 }]).ash.status).toBe("dead");
  });
});

describe("a short rest", () => {
  test("takes an hour, and then each hit die heals its roll and the modifier", () => {
    expect(() => play({}, [minutes(59), die(4)])).toThrow("not after a short rest");
    expect(play({}, [hours(1), die(4), die(8)]).ash).toMatchObject({ hp: 26, hitDice: 3 });
    expect(() => play({ level: 1 }, [hours(1), die(4), die(4)])).toThrow("no hit dice left");
    expect(() => play({}, [hours(1), die(9)])).toThrow("A d8 cannot show 9");
  });

  test("heals at least 1 a die, and in 2014 at least 0", () => {
    const hp = (more) => play({ con: -3 }, [hours(1), die(2)], more).ash.hp;
    expect([hp({}), hp(OLD)]).toEqual([11, 10]);
  });

  test.for([
    ["damage", [hit(1)]],
    ["a spell", [own("another-spell")]],
    ["light activity", [doing("light"), minutes(1), doing("rest")]],
  ])("is started again by %s, as a long one is", ([, upset]) => {
    expect(() => play({}, [minutes(30), ...upset, minutes(59), die(1)])).toThrow("short rest");
    expect(() => play({}, [hours(2), ...upset, die(1)])).toThrow("short rest");
    expect(play({}, [minutes(30), ...upset, hours(1), die(1)]).ash.hitDice).toBe(4);
    expect([479, 480].map((rest) => play({}, [hours(7), ...upset, minutes(rest)]).ash.hp === 100)).toEqual([
      false,
      true,
    ]);
  });

  test("a healing spell starts the caster's rest again, and not the patient's", () => {
    const { ash, bea: caster } = play({}, [hours(7), bea("cure-wounds"), hours(1)]);
    expect([ash.hp, caster.slots1]).toEqual([100, 3]);
  });

  test("a table can let light activity count", () => {
    expect(play({ activity: "light" }, [hours(8)], { options: { restAllows: "light" } }).ash.hp).toBe(100);
  });
});

describe("a long rest", () => {
  const spent = { class: "paladin", fighterLevel: 1, hitDice: 0, slots1: 0, slots2: 1, layOnHands: 3, secondWind: 0 };

  test("restores everything, and takes off a level of exhaustion", () => {
    expect(play({ ...spent, exhaustion: 2 }, [hours(8)]).ash).toMatchObject({
      ...{ hp: 100, hitDice: 5, slots1: 4, slots2: 2, layOnHands: 25, secondWind: 2, exhaustion: 1 },
    });
  });

  test("comes once in 24 hours", () => {
    const left = (span) => play({ exhaustion: 3 }, [minutes(span)]).ash.exhaustion;
    expect([479, 480, 1919, 1920, 3359, 3360].map(left)).toEqual([3, 2, 2, 1, 1, 0]);
    const hurtAgain = (span) => play({}, [hours(8), hit(5), minutes(span)]).ash.hp;
    expect([480, 1439, 1440].map(hurtAgain)).toEqual([95, 95, 100]);
  });

  test("that waits for its turn must still be unbroken", () => {
    expect(play({}, [hours(8), hit(5), hours(20), hit(1), hours(7)]).ash.hp).toBe(94);
  });

  test.for([
    [1, 1],
    [5, 2],
    [8, 4],
  ])("in 2014 gives back, at level %i, %i hit dice", ([level, hitDice]) => {
    expect(play({ level, hitDice: 0 }, [hours(8)], OLD).ash.hitDice).toBe(hitDice);
  });

  test("under gritty realism takes 7 days each time, and a short rest 8 hours", () => {
    const left = (span) => play({ exhaustion: 2 }, [hours(span)], GRITTY).ash.exhaustion;
    expect([167, 168, 335, 336].map(left)).toEqual([2, 1, 1, 0]);
    expect(() => play({}, [minutes(479), die(1)], GRITTY)).toThrow("short rest");
    expect(play({}, [hours(8), die(1)], GRITTY).ash.hp).toBe(13);
  });

  test("under slow natural healing restores no hit points, and hit dice can be spent at its end", () => {
    expect(play({ hitDice: 0, exhaustion: 1 }, [hours(8), die(5)], SLOW).ash).toMatchObject({
      ...{ hp: 17, hitDice: 4, exhaustion: 0 },
    });
    expect(play({ level: 2 }, [{ do: "long-rest", rolls: [[1], [2]] }], SLOW).ash.hp).toBe(17);
  });
});

describe("a lingering injury", () => {
  const injured = { hp: 100, injuries: [{ name: "limp", days: 2, note: "half speed" }, { name: "lost eye" }] };
  const left = (...actions) => play(injured, actions).ash.injuries.map(({ name }) => name);

  test("needs its days of rest, and a day of more than rest does not count", () => {
    expect(left(hours(47))).toEqual(["limp", "lost eye"]);
    expect(left(hours(48))).toEqual(["lost eye"]);
    expect(left(hours(24), doing("light"), hours(1), doing("rest"), hours(23))).toHaveLength(2);
    expect(left(hours(24), hit(1), hours(48))).toEqual(["lost eye"]);
  });

  test("with no days is ended only by magic", () => {
    expect(left(hours(24 * 100))).toEqual(["lost eye"]);
    expect(left(own("end-by-magic", { which: "lost eye" }))).toEqual(["limp"]);
  });

  test("is given in play with its name, its days and its note", () => {
    const { ash } = play({}, [own("lingering-injury", { called: "limp", needs: 3, effect: "half speed" })]);
    expect(ash.injuries).toMatchObject([{ name: "limp", days: 3, note: "half speed" }]);
  });
});

test("a card names what the night brings, where hit points and other things mix", () => {
  const tonight = (ash) => {
    const { ruleset, world } = playScenario(story(ash));
    return tonightFor(ruleset, world).get(world.characters[0].id).said;
  };
  expect(tonight({ hp: 0, exhaustion: 2 })).toBe("Regains 100 hit points; exhaustion 2 → 1.");
  expect(tonight({ injuries: [{ name: "lost eye" }] })).toBe("Regains 90 hit points.");
  expect(tonight({ hp: 100, injuries: [{ name: "limp", days: 3 }] })).toBe("Heals: limp: days of rest 3 → 2.");
});

describe("the party's rest", () => {
  const rest = (more) => ({ do: "short-rest", ...more });

  test("spends dice while little is wasted, until healed, or not at all", () => {
    const left = (spend) => play({ hp: 88 }, [rest({ spend, rolls: [[4], [1], [1]] })]).ash;
    expect(left()).toMatchObject({ hp: 94, hitDice: 4 });
    expect(left("until healed")).toMatchObject({ hp: 100, hitDice: 2 });
    expect(left("none")).toMatchObject({ hp: 88, hitDice: 5 });
  });

  test("lasts as long as those who need it have left", () => {
    expect(play({}, [minutes(20), rest()]).minute).toBe(60);
    expect(play({}, [rest(), rest()]).minute).toBe(120);
    expect(play({}, [hours(3), hit(1), { do: "long-rest" }]).minute).toBe(11 * 60);
    expect(play({}, [hours(9), hit(1), { do: "long-rest" }])).toMatchObject({ minute: 32 * 60, ash: { hp: 100 } });
  });

  test("stops a march, which then goes on", () => {
    const { world } = playScenario(story({ activity: "light" }, [rest({ spend: "none" }), die(1)]));
    expect(world.characters[0]).toMatchObject({ activity: "light", hp: 13 });
  });

  test("passes over the dead and those who are down, and refuses to name the dead", () => {
    const others = [{ name: "Cy", maxHp: 9, hp: 0 }];
    const { ash, cy } = play({}, [hit(80, "Bea"), rest({ rolls: [[3], [1], [1], [1], [1], [1]] })], { others });
    expect([ash.hp, cy.hp, cy.hitDice]).toEqual([25, 0, 1]);
    expect(() => play({}, [hit(80, "Bea"), rest({ who: ["Ash", "Bea"] })])).toThrow("Bea is dead");
  });

  test("leaves out someone hidden unless they are named, and then tells the players nothing of them", () => {
    const more = { ...OLD, others: [{ name: "Spy", maxHp: 50, hp: 5, class: "bard", level: 3, hidden: true }] };
    expect(play({}, [rest()], more).spy.hitDice).toBe(3);
    const { world, log } = playScenario(story({}, [rest({ who: ["Spy", "Ash"] })], more));
    const seen = linesForPlayers(log, world).map(({ text }) => text);
    expect(world.characters[2].hitDice).toBe(0);
    expect(seen.filter((text) => text.startsWith("Ash spends a hit die"))).toHaveLength(5);
    expect(seen.join()).not.toMatch(/Spy|Song/);
  });

  test("asks for each typed die in turn, and one undo takes it all back", async () => {
    const { service, id, play: act } = hosted(story({ level: 2 }));
    const worldNow = async () => (await service.view({ id })).world;
    const before = await worldNow();
    await expect(act(rest({ ask: true, rolls: [[3]] }))).rejects.toThrow("Ash spends a hit die (15/100)");
    await act(rest({ ask: true, rolls: [[3], [8]] }));
    expect(await worldNow()).toMatchObject({ minute: 60, characters: [{ hp: 25 }, {}] });
    await service.undo({ id });
    expect(await worldNow()).toEqual(before);
  });
});

describe("someone who is at 0 when a rest begins", () => {
  const outFor = (face, action) => [hit(10), { ...action, rolls: [[face], ...Array(5).fill([])] }];

  test.for([{}, GRITTY])("is waited for in a long one, with %j", (preset) => {
    const { ash, minute } = play({}, outFor(4, { do: "long-rest" }), preset);
    expect([ash.hp, minute]).toEqual([100, 240 + (preset.preset ? 7 * 1440 : 480)]);
  });

  test("misses an hour's, and the journal says so", () => {
    const { ash, minute, text } = play({}, outFor(1, { do: "short-rest" }));
    expect([ash.hp, minute, text]).toEqual([1, 60, expect.stringContaining("Ash misses the short rest")]);
  });

  test("has a gritty one, unless the deadline comes first", () => {
    expect(play({}, outFor(3, { do: "short-rest" }), GRITTY)).toMatchObject({ minute: 660, ash: { hitDice: 0 } });
    const hurried = [{ do: "deadline", in: "8h" }, ...outFor(3, { do: "short-rest" })];
    expect(play({}, hurried, GRITTY)).toMatchObject({ minute: 480, ash: { hitDice: 5 } });
  });
});

test("hit dice can be spent for the whole party after a prayer, with no more rest", () => {
  const { ash, minute } = play({}, [{ do: "prayer-of-healing", healer: "Bea" }, { do: "spend-hit-dice" }], GRITTY);
  expect([ash.hitDice, minute]).toEqual([0, 10]);
});
