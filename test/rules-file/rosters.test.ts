import { expect, test } from "vitest";
import { rosterCsv } from "../../src/importers/roster.ts";
import { run } from "../../src/index.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { reading } from "../importers/support.ts";
import { GALLERY } from "../support/games/gallery.ts";
import { rulesetFor } from "../support/stories.ts";
import { gameOf } from "./support.ts";

async function imported(ruleset, text) {
  const { drafts } = await reading(ruleset, text);
  expect(drafts.flatMap(({ asks, leftOut }) => [...asks, ...leftOut])).toEqual([]);
  return run({ ruleset, characters: drafts.map(({ sheet }) => sheet) }).characters;
}

test.for(Object.keys(GALLERY))("the roster of %s reads back as it was", async (id) => {
  const { rules, sample } = rulesetFor(id);
  const blow = { do: "damage", patient: sample.characters[1].name, amount: 2 };
  const { ruleset, world } = playScenario({ ...sample, ruleset: rules, actions: [blow] });
  const reports = world.characters.map((one) => ruleset.display.report(one, world));
  expect(await imported(rules, rosterCsv(ruleset, world))).toEqual(reports);
});

test("wounds are read as people type them", async () => {
  const text = 'Name,Wounds\nAda,"sword cut 3; gash 6 bleeding; burn (2)"\nBo,"3, 1"\n';
  const [ada, bo] = await imported(GALLERY["separate-wounds"].rules, text);
  expect(ada.wounds).toMatchObject([
    { name: "sword cut", points: 3, bleeding: false },
    { name: "gash", points: 6, bleeding: true },
    { name: "burn", points: 2 },
  ]);
  expect(bo.wounds).toMatchObject([{ points: 3 }, { points: 1 }]);
});

test("any pool can be written with its maximum", async () => {
  const [ada] = await imported(GALLERY["injury-table"].rules, "Name,HP,Prayers\nAda,5/9,1/3\n");
  expect(ada).toMatchObject({ hp: 5, maxHp: 9, prayers: 1, maxPrayers: 3 });
});

test.for([
  ["5e", "2 pp 3 gp", 23],
  ["5e", "1 platinum", 10],
  [gameOf(), "2 pp", 10],
  [gameOf("coin: crowns\ncoins: { Marks: 0.25 }"), "3 crowns 2 marks", 3.5],
])("a file says what its coins are worth (%#)", async ([ruleset, money, coin]) => {
  const { drafts } = await reading(ruleset, `Name,Max HP,Money\nAda,9,${money}\n`);
  expect(drafts[0].carries).toMatchObject({ coin });
});

test("a field keeps its own column, and a field of dice its dice", async () => {
  const game = gameOf("character: { trained: false, spells: pool 3, lvl: 0, level: 1, hitDie: 1d8, luckDice: pool 4 }");
  const [ada] = await imported(game, "Name,Spells,Lvl,Hit die,Luck dice\nAda,2,7,2d6,3d6\n");
  expect(ada).toMatchObject({ spells: 2, level: 1, lvl: 7, hitDie: "2d6", luckDice: 3 });
});
