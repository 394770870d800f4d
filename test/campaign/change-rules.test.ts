import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { contentsOf, MemoryStore } from "../../src/browser/storage/memory-store.ts";
import { archiveFromScenario, archiveOf } from "../../src/campaign/archive.ts";
import { Ledger, preview } from "../../src/campaign/ledger.ts";
import { linesForPlayers, worldForPlayers } from "../../src/campaign/players.ts";
import { mustBePlayable } from "../../src/campaign/stored-world.ts";
import { reasonAgainst } from "../../src/core/refusal.ts";
import { readRules } from "../../src/files/rules.ts";
import { forecast, run } from "../../src/index.ts";
import { rulesetFrom } from "../../src/rulesets/index.ts";
import { restoredFrom } from "../support/campaigns.ts";
import { marsh, TEXT } from "../support/own-rules.ts";

const ledgerOf = (archive) => new Ledger(new MemoryStore(contentsOf(archive, "stamp")));
const campaign = (scenario) => ledgerOf(archiveFromScenario({ ruleset: marsh(), seed: 1, ...scenario }, "Test"));
const under = (changes) => ({ do: "change-rules", rules: marsh(changes) });
const told = ({ entry }) => entry.lines.slice(1).map(({ text }) => text);
const ada = { name: "Ada", hp: 4, fevers: [{ name: "ague" }] };

test("values that still fit stay, and the journal names each that is dropped, changed or added", () => {
  const ledger = campaign({ characters: [ada, { name: "Bo", luck: 9 }] });
  const turn = ledger.do(
    under({ "luck: 3": "luck: { default: 3, max: 5 }\n  grit: 7", "heat: 1 }": "heat: 1, dry: no }" }),
  );
  expect(told(turn)).toEqual(["Ada (gains grit 7; ague: gains not dry).", "Bo (luck 9 → 5; gains grit 7)."]);
  expect(told(ledger.do(under({ "luck: 3": "luck: [good, bad]" })))).toEqual([
    "Ada (drops luck 3; drops grit 7; gains luck good; ague: drops not dry).",
    "Bo (drops luck 5; drops grit 7; gains luck good).",
  ]);
  expect(ledger.now().world.characters[0]).toMatchObject({ hp: 4, luck: "good", fevers: [{ name: "ague", heat: 1 }] });
});

test("a number that is out of its new bounds goes to the nearest, and a pool that was full stays full", () => {
  const ledger = campaign({ characters: [{ name: "Ada", hp: 1 }, { name: "Bo" }] });
  const { world } = ledger.do(under({ "hp: pool 10": "hp: { type: pool, min: 2, max: 4 * luck }" }));
  expect(world.characters).toMatchObject([{ hp: 2, maxHp: 12 }, { hp: 12 }]);
});

test("a track's length and fixed items follow the file, unless a sheet had its own", () => {
  const body = (length, arm) => ({
    "luck: 3": `stress: track ${length}\n  limbs: { fields: { life: pool 5 }, items: [head, ${arm}] }`,
  });
  const characters = [
    { name: "Ada", limbs: [{ name: "head", life: 2 }] },
    { name: "Bo", maxStress: 9 },
  ];
  const ledger = campaign({ ruleset: marsh(body(4, "arm, tail")), characters });
  const turn = ledger.do(under(body(6, "{ name: arm, maxLife: 7 }, wing")));
  expect(told(turn)[0]).toBe("Ada (gains wing; max stress 4 → 6; drops tail; arm: max life 5 → 7; arm: life 5 → 7).");
  expect(turn.world.characters).toMatchObject([{ limbs: [{ life: 2 }, { life: 7 }, { life: 5 }] }, { maxStress: 9 }]);
});

test("it says who becomes fit, unfit or dead, and the players read only of a death", () => {
  const ledger = campaign({
    characters: [
      { name: "Ada", hp: 9 },
      { name: "Bo", luck: 0 },
      { name: "Cy", hp: 1 },
    ],
  });
  const turn = ledger.do(under({ "hp = maxHp and": "hp > 8 and luck > 0 and", "hp <= 0": "hp <= 1" }));
  expect(told(turn)).toEqual([
    "Ada's sheet stays as it is. Ada was hurt, and is now fit.",
    "Bo's sheet stays as it is. Bo was fit, and is now hurt.",
    "Cy's sheet stays as it is. Cy was hurt, and is now dead.",
  ]);
  expect(linesForPlayers(turn.entry.lines, turn.world).map(({ text }) => text)).toEqual(["Cy dies."]);
});

test("timers and used tries go on while their rule or action does", () => {
  const actions = [
    { do: "bandage", patient: "Ada" },
    { do: "wait", days: 2 },
  ];
  const ledger = campaign({ characters: [ada], actions });
  const { world } = ledger.do(under({ "after: 5 days": "after: 3 days", "within: 1 hour, ": "" }));
  expect(() => preview(world, actions[0])).toThrow("until a new wound");
  expect(preview(world, { do: "wait", days: 1 }).world.characters[0].fevers).toEqual([]);
  expect(told(ledger.do(under({ Breaking: "Fading", "once a wound": "once every 3 hours" })))).toEqual([
    "Ada (ague: Breaking loses its 2 days so far; can have Bandage again).",
  ]);
});

test("a longer time for first aid does not make an old wound new", () => {
  const ledger = campaign({ characters: [ada], actions: [{ do: "wait", days: 2 }] });
  const { world } = ledger.do(under({ "within: 1 hour": "within: 1 day" }));
  expect(() => preview(world, { do: "bandage", patient: "Ada" })).toThrow(/too late|within/i);
});

test("the table's settings, places, stock and orders stay where they still mean something", () => {
  const ledger = campaign({
    options: { gain: 4 },
    places: [{ name: "Inn", dry: true, prices: { lodging: 1, salve: 4, tonic: 8 } }],
    stock: { salve: 1, tonic: 2 },
    characters: [ada, { name: "Bo" }],
    actions: [{ do: "care", healer: "Bo", patient: "Ada" }],
  });
  const turn = ledger.do(under({ "gain: 1, bonus: 2": "gain: 2, bonus: 3", ", tonic: 9": "" }));
  expect(turn.world).toMatchObject({ settings: { gain: 4, bonus: 3 }, characters: [{ care: { healer: 2 } }, {}] });
  expect([turn.world.stock, turn.world.places]).toEqual([
    { salve: 1 },
    [{ name: "Inn", dry: true, prices: { lodging: 1, salve: 4 } }],
  ]);
  expect(told(turn).slice(0, 3)).toEqual([
    "House rules from now on (bonus: 2 → 3).",
    "The stock drops what these rules do not have (tonic: 2 → none).",
    "Inn drops what these rules do not have (prices, tonic: 8 → none).",
  ]);
  expect(told(ledger.do(under({ "care: { healer: anyone }\n": "", "place: { dry: false }\n": "" })))).toEqual(
    expect.arrayContaining([
      "Inn drops what these rules do not have (dry: yes → none).",
      "Ada (leaves the care of Bo).",
    ]),
  );
});

test("a secret, and what was spent on it, stay unseen", () => {
  const bo = { name: "Bo" };
  const secret = campaign({
    characters: [{ ...ada, secrets: ["ague"] }, bo, { name: "Spy", hidden: true }],
    actions: [{ do: "pray", healer: "Bo", patient: "Ada" }],
  });
  const twin = campaign({ characters: [{ ...ada, fevers: [] }, bo] });
  const [seen, expected] = [secret, twin].map((ledger) => {
    const { ruleset, world, entry } = ledger.do(under({ "prayers: pool 2": "prayers: { type: pool, max: luck }" }));
    return [worldForPlayers(ruleset, world), linesForPlayers(entry.lines, world)];
  });
  expect(secret.now().world.characters).toMatchObject([{ fevers: [{ name: "ague" }] }, { prayers: 1 }, {}]);
  expect(seen).toEqual(expected);
});

test("a secret is dropped, and not shown, when its list becomes one that everyone has", () => {
  const ledger = campaign({ characters: [{ ...ada, fevers: [{ name: "ague", heat: 77 }], secrets: ["ague"] }] });
  const turn = ledger.do(under({ "item: fever": "items: [ague]", "do: remove": "do: heat = 0" }));
  expect(told(turn)).toEqual(["Ada (gains ague; drops ague)."]);
  expect(worldForPlayers(turn.ruleset, turn.world).characters[0].fevers).toMatchObject([{ heat: 1 }]);
});

test("it is one undo, and the history on both sides survives an export", () => {
  const ledger = campaign({ characters: [ada], actions: [{ do: "damage", patient: "Ada", amount: 1 }] });
  const [first, journal] = [ledger.now().world, ledger.journal()];
  const turn = ledger.do(under({ "luck: 3": "grit: 7", "gain: 1, ": "", "+= gain": "+= 2" }));
  expect(told(turn)).toContain("Today's damage can no longer be taken back.");
  const last = ledger.do({ do: "wait", days: 2 }).world;
  expect(ledger.journal().slice(0, journal.length)).toEqual(journal);

  const copy = ledgerOf(restoredFrom(archiveOf(ledger)));
  copy.undo();
  expect(copy.undo().world).toEqual(first);
  const again = ledgerOf(restoredFrom(archiveOf(copy)));
  expect(again.undo().world.characters[0]).toMatchObject({ hp: 4, luck: 3 });
  for (const _ of [1, 2, 3]) again.redo();
  expect(again.now().world).toEqual(last);
});

test("only a change of rules stores them in its entry", () => {
  const ledger = campaign({ characters: [ada] });
  expect(JSON.stringify(ledger.do({ do: "wait", days: 1 }).entry)).not.toContain("Marsh rules");
});

test.each([
  ["a pool with no size", under({ "luck: 3": "mana: pool", "hp: 4 }": "maxMana: 1 }" }), "Ada would have no max mana"],
  ["a mistake", under({ "hp += gain": "hp += gian" }), 'Did you mean "gain"'],
  ["no rules", { do: "change-rules" }, "rules needs a value"],
  ["a path", { do: "change-rules", rules: "rules/hit-points.yaml" }, "Give the new rules"],
  ["a step of a sequence", { do: "sequence", steps: [under({})] }, "by an action of its own"],
])("%s is refused, and nothing changes", (_, action, message) => {
  const ledger = campaign({ characters: [ada] });
  const before = ledger.now();
  expect(() => ledger.do(action)).toThrow(message);
  expect(ledger.now()).toEqual(before);
});

test("it is refused in a scenario, in steps to come and in a built-in game", () => {
  const scenario = { ruleset: marsh(), characters: [ada] };
  expect(() => run({ ...scenario, actions: [under({})] })).toThrow("only in a campaign");
  // biome-ignore lint/suspicious/noThenProperty: it is the option's public name
  expect(() => forecast(scenario, { then: [under({})] })).toThrow("only in a campaign");
  expect(() => campaign({ ruleset: "shadowitz" }).do(under({}))).toThrow("is built in");
});

const GAMES = ["rules", "test/house-rules"].flatMap((folder) =>
  readdirSync(folder)
    .filter((file) => file.endsWith(".yaml"))
    .map((file) => readFileSync(`${folder}/${file}`, "utf8"))
    .filter((text) => /^fit:/m.test(text))
    .map((text) => readRules(text, folder)),
);

test.each(GAMES.map((rules) => [rules.data.title, rules]))("%s can go over to itself, and to any other", (_, rules) => {
  const ledger = campaign({ ...rulesetFrom(rules).sample, ruleset: rules });
  const { world } = ledger.do({ do: "wait", hours: 30, stopForTrouble: false });
  expect(preview(world, { do: "change-rules", rules }).world).toEqual({ ...world, hits: [], accepted: [] });
  for (const other of GAMES) {
    const reason = reasonAgainst(() => {
      const changed = JSON.parse(JSON.stringify(preview(world, { do: "change-rules", rules: other }).world));
      mustBePlayable(changed);
      mustBePlayable(preview(changed, { do: "wait", days: 3 }).world);
    });
    expect(reason ?? "would have no").toContain("would have no");
  }
});

test("a pool and a list that are renamed keep what they hold", () => {
  const ledger = campaign({ characters: [ada] });
  const text = TEXT.replaceAll("fevers", "ills")
    .replace(/\bhp\b/g, "life")
    .replace("maxHp", "maxLife");
  const turn = ledger.do({ do: "change-rules", rules: readRules(text, "marsh.yaml") });
  expect(told(turn)).toEqual(["Ada (hp is now life; fevers is now ills)."]);
  expect(turn.world.characters[0]).toMatchObject({ life: 4, maxLife: 10, ills: [{ name: "ague" }] });
});
