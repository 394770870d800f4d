import { describe, expect, test } from "vitest";
import { linesForPlayers, worldForPlayers } from "../../src/campaign/players.ts";
import { forecast, plan, run } from "../../src/index.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { days, doing, hit, minutes } from "../support/table.ts";

const party = (doc, actions, ash = {}, more = {}) => ({
  ruleset: "pf2e",
  seed: 1,
  places: [{ name: "Here", prices: { care: 5 } }, { name: "Away" }],
  characters: [
    { name: "Ash", level: 3, con: 2, maxHp: 300, hp: 10, ...ash },
    { name: "Doc", level: 5, maxHp: 50, medicine: { rank: "expert", modifier: 10 }, ...doc },
    { name: "Bea", maxHp: 100, hp: 20 },
    { name: "Far", maxHp: 100, hp: 20, place: "Away" },
  ],
  actions,
  ...more,
});
function play(...parts) {
  const { characters, log, ...rest } = run(party(...parts));
  const text = log.map((line) => line.text).join("\n");
  return { ...rest, ...Object.fromEntries(characters.map(({ name, hp }) => [name, hp])), text };
}
const gain = (...parts) => play(...parts).Ash - 10;
const refused = (why, ...parts) => expect(() => play(...parts)).toThrow(why);
const doc = (action, more) => ({ do: action, healer: "Doc", patient: "Ash", ...more });
const ones = (count) => ({ dice: Array(count).fill(1) });
const feat = (name, more) => doc("use-feat", { feat: name, ...more });
const drink = (item, more) => ({ do: "drink", patient: "Ash", item, ...more });
const SLEEP = { do: "sleep" };

describe("the table of healing", () => {
  test.for([
    ["life-boost", 5, 0, 24],
    ["Hymn of Healing", 6, 0, 24],
    ["life-boost", 7, 0, 32],
    ["cornucopia", 5, 3, 3 + 12],
    ["lay-on-hands", 20, 0, 60],
  ])("%s at level %i rolls %i dice, and heals %i on ones", ([focusHealing, level, count, healed]) => {
    expect(gain({ level, focus: 1, focusHealing }, [doc("focus-heal", count && ones(count))])).toBe(healed);
  });

  test.for([
    ["oceans-balm", 1, 1, 8, 1],
    ["oceans-balm", 5, 3, 8, 3],
    ["fresh-produce", 1, 1, 4, 2],
    ["fresh-produce", 6, 3, 4, 3 + 11],
    ["torrent-in-the-blood", 6, 3, 8, 3],
    ["torrent-in-the-blood", 7, 3, 8, 3],
    ["torrent-in-the-blood", 20, 10, 8, 10],
  ])("%s at level %i rolls %id%i, and heals %i on ones", ([name, level, count, sides, healed]) => {
    const { Ash, text } = play({ level, feats: [name] }, [feat(name, ones(count))]);
    expect([Ash - 10, text]).toEqual([healed, expect.stringContaining(`${count}d${sides}`)]);
  });

  test("an impulse is had once in ten minutes by each patient, apart from any other", () => {
    const kineticist = { feats: ["Ocean's Balm", "fresh produce"] };
    const balm = feat("oceans-balm", ones(3));
    refused("Ash cannot have Ocean's Balm again for 1 minute", kineticist, [balm, minutes(9), balm]);
    const both = [balm, { ...balm, patient: "Bea" }, feat("fresh-produce", ones(3)), minutes(10), balm];
    expect(play(kineticist, both)).toMatchObject({ Ash: 10 + 3 + 14 + 3, Bea: 23 });
    expect(gain(kineticist, [balm, { ...balm, override: true }])).toBe(6);
    refused("does not have the feat Ocean's Balm", {}, [balm]);
    refused("needs level 6", { feats: ["torrent-in-the-blood"] }, [feat("torrent-in-the-blood")]);
  });

  test("what is for everyone is one roll for all who are there, and passes over those who have just had it", () => {
    const torrent = { do: "use-feat", healer: "Doc", feat: "torrent-in-the-blood", dice: [2, 3, 4] };
    const yoon = { level: 6, hp: 30, feats: ["torrent-in-the-blood"] };
    expect(play(yoon, [torrent])).toMatchObject({ Ash: 19, Doc: 39, Bea: 29, Far: 20 });
    const joins = { do: "move", who: ["Far"], place: "Here" };
    expect(play(yoon, [torrent, joins, torrent])).toMatchObject({ Ash: 19, Doc: 39, Far: 29 });
    refused("again for 10 minutes", yoon, [torrent, torrent]);
  });

  test("heal in three actions is for everyone, and Healing Hands makes any heal's dice d10s", () => {
    const cleric = { spells: { "heal-2": 1, "soothe-2": 1 } };
    const heal = { do: "cast", healer: "Doc", spell: "heal-2", actions: 3, dice: [8, 3] };
    expect(play(cleric, [heal])).toMatchObject({ Ash: 21, Bea: 31, Far: 20 });
    refused("has used today's 1 cast", cleric, [heal, heal]);
    refused("cannot show 10", cleric, [{ ...heal, dice: [10, 1] }]);
    const hands = { ...cleric, feats: ["healing-hands"] };
    expect(play(hands, [{ ...heal, dice: [10, 1] }]).Bea).toBe(31);
    expect(gain(hands, [doc("cast", { spell: "heal-2", dice: [10, 1] })])).toBe(27);
    expect(gain(cleric, [doc("cast", { spell: "soothe-2", dice: [10, 1] })])).toBe(19);
    expect(play(cleric, [{ ...heal, patient: "Ash", actions: 1 }])).toMatchObject({ Ash: 21, Bea: 20 });
    refused('Did you mean "heal-2"', cleric, [{ ...heal, spell: "heal" }]);
    refused("no three action soothe", cleric, [{ ...heal, spell: "soothe-2" }]);
    const scroll = { do: "cast", patient: "Ash", spell: "heal-1", scroll: true, actions: 3, dice: [5] };
    expect(play({}, [scroll], {}, { stock: { "scroll-of-heal-1": 1 } })).toMatchObject({ Ash: 15, Bea: 25 });
  });

  test.for([
    ["minor", 1, 0, 3],
    ["lesser", 3, 6, 30],
    ["moderate", 5, 12, 150],
    ["greater", 7, 18, 600],
    ["major", 8, 21, 1300],
    ["true", 10, 27, 8000],
  ])("a %s elixir of life heals %id6+%i, at %i gp", ([kind, count, added, spent]) => {
    const drunk = play({}, [drink(`${kind}-elixir-of-life`, { buy: true, ...ones(count) })]);
    expect(drunk).toMatchObject({ Ash: 10 + count + added, spent });
  });

  test("Forensic Medicine adds the healer's level to Battle Medicine alone, and makes it hourly", () => {
    const quinn = { feats: ["battle-medicine", "forensic-medicine"] };
    const battle = doc("battle-medicine", { check: 12, ...ones(2) });
    expect(gain(quinn, [battle, minutes(60), battle])).toBe(14);
    refused("again for 1 minute", quinn, [battle, minutes(59), battle]);
    expect(gain(quinn, [doc("treat-wounds", { check: 12, ...ones(2) })])).toBe(2);
    expect(gain(quinn, [doc("battle-medicine", { check: 1, bonus: -10, dice: [3] })])).toBe(-3);
  });

  test.for([
    [doc("cast", { spell: "heal-1" }), false, false],
    [doc("focus-heal"), false, false],
    [feat("oceans-balm"), false, false],
    [drink("minor-healing-potion"), false, false],
    [drink("minor-elixir-of-life"), true, false],
    [doc("cast", { spell: "soothe-1" }), true, true],
  ])("%j helps void healing: %s, and the undead: %s", ([action, ...helps]) => {
    const all = {
      focus: 1,
      focusHealing: "life-boost",
      feats: ["oceans-balm"],
      spells: { "heal-1": 1, "soothe-1": 1 },
    };
    expect([{ voidHealing: true }, { undead: true }].map((ash) => gain(all, [action], ash) > 0)).toEqual(helps);
  });

  test("the undead have Treat Wounds only with Stitch Flesh, and a heal for everyone passes them by", () => {
    const treat = doc("treat-wounds", { check: 12, ...ones(2) });
    for (const action of [treat, doc("care"), { do: "care", patient: "Ash" }])
      refused("only from a healer with Stitch Flesh", {}, [action], { undead: true });
    expect(gain({ feats: ["stitch-flesh"] }, [treat], { undead: true })).toBe(2);
    expect(gain({}, [treat], { voidHealing: true })).toBe(2);
    expect(gain({}, [doc("care"), { do: "set", who: "Ash", undead: true }, minutes(120)])).toBe(0);
    const heal = doc("cast", { spell: "heal-1", actions: 3, dice: [4] });
    expect(play({ spells: { "heal-1": 1 } }, [heal], { undead: true })).toMatchObject({
      Ash: 10,
      Bea: 24,
      text: expect.stringContaining("nothing for Ash, who is undead"),
    });
  });

  test("a table adds its own: how much, for whom, how often and at what cost", () => {
    const otherHealing = {
      "Nymph's Song": { costs: "nothing", heals: "1d4+1", more: "2", for: "everyone", every: "1 hour" },
      goodberry: { costs: "focus-point", heals: "1d6+4", more: "1d6+4" },
      harm: { costs: "spell-slot", heals: "1d8+8", more: "1d8+8", wastedOn: "living" },
      "oil-of-unlife": { costs: "item", heals: "1d8", price: 4, wastedOn: "nobody" },
    };
    const druid = { feats: ["nymphs song"], focus: 1, focusHealing: "goodberry", spells: { "harm-2": 1 } };
    const story = (actions, ash) => play(druid, actions, ash, { options: { otherHealing } });
    const song = feat("Nymph's Song", ones(1));
    expect(story([song, doc("focus-heal", ones(3))])).toMatchObject({ Ash: 10 + 6 + 15, Bea: 26 });
    expect(() => story([song, minutes(59), song])).toThrow("again for 1 minute");
    const unholy = [doc("cast", { spell: "harm-2", ...ones(2) }), drink("oil of unlife", { buy: true, ...ones(1) })];
    expect(story(unholy, { undead: true })).toMatchObject({ Ash: 29, spent: 4 });
    expect(story([unholy[0]]).text).toContain("does nothing for Ash, who is living");
    const dropped = { do: "house-rules", options: { otherHealing: { goodberry: null } } };
    expect(() => story([dropped])).toThrow("Goodberry cannot be taken away while Doc's sheet names it");
  });

  test.for([
    [{ aura: { costs: "nothing", heals: "1" } }, "needs a time between uses"],
    [{ aura: { costs: "item", heals: "1", for: "everyone" } }, "is for one patient"],
    [{ aura: { costs: "focus-point", heals: "1d4", more: "1d6" } }, "the same sides"],
    [{ aura: { costs: "focus-point", heals: "lots", more: "1d6" } }, "a number, dice"],
    [{ heal: { costs: "spell-slot", heals: "1" } }, "has a rule of its own"],
    [{ medic: { costs: "battle-medicine", heals: "1" } }, "has a rule of its own"],
  ])("the row %j is refused: %s", ([otherHealing, why]) => refused(why, {}, [], {}, { options: { otherHealing } }));

  test("a slip in a feat or a focus spell is refused, with the nearest name", () => {
    refused(/life-boost/, { focusHealing: "life bost" }, []);
    refused(/stitch-flesh/, { feats: ["stich flesh"] }, []);
    refused("dice such as", { focusHealing: "2d+4" }, []);
  });
});

describe("standing focus healing", () => {
  test("uses impulses each ten minutes and the focus spell too, and several healers can give it", () => {
    const options = { otherHealing: { "oceans-balm": { heals: "2", more: "0" } } };
    const bea = { do: "set", who: "Bea", focus: 1, focusHealing: 5 };
    const orders = [bea, doc("focus-care"), doc("focus-care", { healer: "Bea" })];
    const kineticist = { feats: ["oceans-balm"], focus: 1, focusHealing: "life-boost" };
    const gained = (...more) => gain(kineticist, [...orders, ...more], {}, { options });
    expect([gained(minutes(9)), gained(minutes(10)), gained(minutes(25))]).toEqual([31, 62, 93]);
    expect(gained(doc("end-focus-care"), minutes(10))).toBe(10);
    expect(gained({ do: "end-focus-care", patient: "Ash" }, minutes(10))).toBe(0);
    refused("Ash gains nothing from Ocean's Balm or Life Boost", kineticist, orders, { undead: true });
  });

  test("a witch with Life Boost is well in ten minutes", () => {
    const characters = [{ name: "Wyn", level: 5, maxHp: 50, hp: 5, focus: 1, focusHealing: "life-boost" }];
    const { expectedMinutes, next } = plan({ ruleset: "pf2e", characters });
    expect([expectedMinutes, next.healer]).toEqual([10, "Wyn"]);
  });

  test("refocusing and treating go together only for those who can do both", () => {
    const cleric = { focus: 1, focusHealing: "lay-on-hands" };
    const holy = { ...cleric, refocusesWhileTreating: true };
    const [spend, refocus] = [doc("focus-heal"), { do: "refocus", healer: "Doc" }];
    const treat = doc("treat-wounds", { check: 12, ...ones(2) });
    refused("busy treating", cleric, [spend, treat, refocus]);
    refused("busy refocusing", cleric, [spend, refocus, treat]);
    for (const both of [
      [treat, refocus],
      [refocus, treat],
    ])
      expect(gain(holy, [spend, ...both, minutes(10), spend])).toBe(38);
    const orders = [doc("care"), doc("focus-care"), { ...minutes(10), rolls: [[12], [1, 1]] }];
    expect([gain(cleric, orders), gain(holy, orders)]).toEqual([18 + 12, 18 + 12 + 18]);
  });
});

describe("the check's DC", () => {
  const assured = (more) => doc("treat-wounds", { assurance: true, ...ones(2), ...more });
  const doctor = { feats: ["assurance"] };

  test("an adjustment must be met by Assurance too, and leaves the amounts", () => {
    expect([4, 5].map((dcAdjustment) => gain(doctor, [assured({ dcAdjustment })]))).toEqual([2, 0]);
    const easier = play(doctor, [assured({ dc: 20, dcAdjustment: -1 })]);
    expect([easier.Ash, easier.text]).toEqual([22, expect.stringContaining("at DC 19")]);
    refused("To raise or lower one, give dcAdjustment", doctor, [assured({ dc: 17 })]);
  });

  test("as a house rule it holds for standing care and the advice, until a check gives its own", () => {
    const storm = { options: { dcAdjustment: 5 } };
    expect(gain(doctor, [assured()], {}, storm)).toBe(0);
    expect(gain(doctor, [assured({ dcAdjustment: 0 })], {}, storm)).toBe(2);
    expect(play(doctor, [doc("care"), minutes(1)], {}, storm).text).toMatch(/at DC 2[05]: d20/);
  });

  test("without level, Assurance is 10 and the rank", () => {
    const options = { proficiencyWithoutLevel: true };
    expect(play(doctor, [assured()], {}, { options }).text).toContain("14 with Assurance, a failure");
  });

  test("care can keep to one DC", () => {
    expect(play({}, [doc("care", { dc: 15 }), minutes(1)]).text).toContain("wounds at DC 15");
    expect(play({}, [doc("care"), minutes(1)]).text).toContain("wounds at DC 20");
    refused("needs the rank of master", {}, [doc("care", { dc: 30 })]);
  });
});

describe("sleep", () => {
  const hours = (count) => minutes(60 * count);
  const cleric = { spells: { "heal-1": 1 } };
  const heal = doc("cast", { spell: "heal-1", patient: "Bea" });

  test("passes eight hours, gives the plain amount and the spells back, and takes the place of the dawn's", () => {
    expect(play(cleric, [heal, SLEEP, heal])).toMatchObject({ minute: 480, Ash: 16 });
    expect(gain({}, [SLEEP, hours(16)])).toBe(6);
    refused("has used today's", cleric, [SLEEP, heal, hours(16), heal]);
    expect(gain({}, [SLEEP, hours(40)])).toBe(6 + 12);
  });

  test.for([16, 17, 23])(
    "a night that begins %i hours after dawn counts once, and the next night counts too",
    (late) => {
      expect(gain({}, [hours(late), SLEEP])).toBe(6);
      expect(gain({}, [hours(late), SLEEP, hours(16), SLEEP])).toBe(12);
    },
  );

  test("helps once in 24 hours, and only those who sleep", () => {
    refused("nothing from more sleep for 1 hour", {}, [SLEEP, hours(15), SLEEP]);
    expect(gain({}, [SLEEP, { ...SLEEP, override: true }])).toBe(12);
    expect(play({}, [{ ...SLEEP, who: ["Bea"] }])).toMatchObject({ Ash: 10, Bea: 21 });
    expect(play({}, [{ ...SLEEP, who: ["Bea"] }, SLEEP])).toMatchObject({ Ash: 16, Bea: 21 });
  });

  test("a healer who sleeps treats nobody, and one who keeps watch does", () => {
    expect(gain({}, [doc("care"), SLEEP])).toBe(6);
    expect(gain({}, [doc("care"), { ...SLEEP, who: ["Ash"] }])).toBeGreaterThan(30);
  });

  test("a day of overexertion has no night's rest", () => {
    const march = [heal, doing(["Ash", "Doc"], "overexertion"), days(1)];
    expect(gain(cleric, march)).toBe(0);
    refused("has used today's", cleric, [...march, heal]);
  });

  test("can be among a forecast's steps to come", () => {
    const story = party({}, [], { hp: 295 });
    const then = [minutes(10), SLEEP];
    const { fitBy } = forecast(story, { steps: 50, then }).characters[0];
    expect(fitBy.slice(48)).toEqual([0, 1, 1]);
  });
});

test("someone at 0 hit points stays there until woken, with 1, and is still wounded", () => {
  const wake = { do: "wake", patient: "Ash" };
  const down = [hit("Ash", 10), minutes(720)];
  expect(run(party({}, down)).characters[0]).toMatchObject({ hp: 0, status: "unconscious" });
  expect(run(party({}, [...down, wake])).characters[0]).toMatchObject({ hp: 1, status: "conscious", wounded: 1 });
  refused("not at 0 hit points", {}, [wake]);
});

test("a heal for everyone tells the players of nobody hidden, though it is cast for them", () => {
  const heal = doc("cast", { spell: "heal-1", actions: 3, dice: [4] });
  const { ruleset, world, log } = playScenario(party({ spells: { "heal-1": 1 } }, [heal], { hidden: true }));
  expect(world.characters.map(({ hp }) => hp)).toEqual([14, 50, 24, 20]);
  const seen = JSON.stringify([linesForPlayers(log, world), worldForPlayers(ruleset, world)]);
  expect(seen).toContain("Doc casts three-action heal 1");
  expect(seen).not.toContain("Ash");
});

function seenOf(...parts) {
  const { world, log } = playScenario(party(...parts));
  return JSON.stringify(linesForPlayers(log, world));
}

test("an order for someone hidden, which heals everyone, is told as a use on those whom the players see", () => {
  const torrent = { level: 6, feats: ["torrent-in-the-blood"] };
  const seen = seenOf(torrent, [doc("focus-care"), minutes(1)], { hidden: true });
  expect(seen).toContain("Doc uses Torrent in the Blood on everyone there");
  expect(seen).not.toContain("Ash");
});

test("a heal for everyone that helps only someone hidden is not given away by the undead whom it passes by", () => {
  const heal = doc("cast", { spell: "heal-1", actions: 3 });
  const story = [{ spells: { "heal-1": 1 } }, [{ do: "set", who: "Bea", undead: true }, heal], { hidden: true }];
  expect(play(...story).text).toContain("does nothing for Bea");
  expect(seenOf(...story)).not.toContain("does nothing");
});

test("what is for everyone is refused for that reason, though it has just healed its healer", () => {
  const torrent = { do: "use-feat", healer: "Doc", feat: "torrent-in-the-blood" };
  refused("Nobody there would gain", { level: 6, hp: 49, feats: ["torrent-in-the-blood"] }, [torrent, torrent]);
});

test("a healer who has lain down since being felled sleeps on when that is taken back", () => {
  const hour = doc("treat-wounds", { hour: true, check: 10, ...ones(2) });
  const felled = [hour, hit("Doc", 50), { ...SLEEP, who: ["Doc"], begin: true }, { do: "take-back", patient: "Doc" }];
  expect(play({ hp: 30 }, [...felled, minutes(480)]).Doc).toBe(35);
});

test("Lay on Hands can be cast at level 20 under the most that its house rule takes", () => {
  const paladin = { level: 20, focus: 1, focusHealing: "lay-on-hands" };
  expect(play(paladin, [doc("focus-heal")], {}, { options: { layOnHands: 1000 } }).text).toContain("heals 10000");
});

test("the players see the wait for an impulse only if someone whom they know has it", () => {
  const waitsWith = (hidden) => {
    const { ruleset, world } = playScenario(party({ feats: ["oceans-balm"], hidden }, [feat("oceans-balm")]));
    return worldForPlayers(ruleset, world).characters[0].cooldowns;
  };
  expect([waitsWith(false), waitsWith(true)]).toEqual([{ "oceans-balm": 10 }, {}]);
});

test("a table's own spells and potions keep their meaning, whatever else has their names", () => {
  const spells = { "three-action-heal": "3", "lay-on-hands": "4", berry: "5", "soothe-1": "6" };
  const options = { spells, potions: { berry: "7", "minor-elixir-of-life": "8" } };
  const caster = {
    level: 1,
    focus: 1,
    focusHealing: "lay-on-hands",
    spells: Object.fromEntries(Object.keys(spells).map((spell) => [spell, 1])),
  };
  const actions = [
    ...Object.keys(spells).map((spell) => doc("cast", { spell })),
    ...[drink("berry"), drink("minor-elixir-of-life"), doc("focus-heal")],
  ];
  expect(actions.map((action) => gain(caster, [action], {}, { options }))).toEqual([3, 4, 5, 6, 7, 8, 6]);
});
