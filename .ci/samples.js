// Holds `convalesce import` against the real files in ../shared/samples and their right values.
import { deepStrictEqual, match } from "node:assert";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const FOLDER = "../shared/samples";
const expectedIn = (folder) => Object.entries(JSON.parse(readFileSync(`${folder}/expected.json`, "utf8")));
// How they heal, which expected.json leaves out. These were worked out from the files, and not confirmed in the tools.
const medicine = (rank, modifier) => ({ medicine: { rank, modifier } });
const HEALING = {
  "alase-summoner20.json": { focusHealing: "lay-on-hands" },
  "goel-cleric10.json": { spells: { "heal-1": 1, "heal-5": 5 }, refocusesWhileTreating: true },
  "vassora-druid7.json": { ...medicine("master", 18), spells: { "heal-2": 2 } },
  "kyra.json": { ...medicine("expert", 13), feats: ["battle-medicine", "healing-hands"], spells: { "heal-3": 5 } },
  "seelah.json": { medicine: null, focus: 1, focusHealing: "lay-on-hands" },
  "feiya.json": {
    ...medicine("expert", 12),
    focus: 3,
    focusHealing: "life-boost",
    spells: { "soothe-1": 1, "soothe-2": 1 },
  },
  "quinn.json": medicine("trained", 8),
};
const expected = [
  ...expectedIn(FOLDER),
  ...["pathbuilder", "foundry-pf2e"].flatMap((tool) =>
    expectedIn(`${FOLDER}/${tool}`).map(([name, character]) => [
      `${tool}/${name}`,
      { ruleset: "treat-wounds", character: { ...character, ...HEALING[name] } },
    ]),
  ),
];

for (const [name, { ruleset, character, asks }] of expected) {
  const words = ["dist/bin/convalesce.js", "import", `${FOLDER}/${name}`, "--ruleset", ruleset, "--json"];
  const { status, stdout, stderr } = spawnSync(process.execPath, words, { encoding: "utf8" });
  deepStrictEqual(status, asks ? 1 : 0, `${name}: ${stderr}`);
  const [read] = JSON.parse(stdout).characters;
  if (asks) match(stderr, new RegExp(`needs ${asks}`));
  for (const [field, value] of Object.entries(character ?? { [asks]: null })) {
    deepStrictEqual(read[field] ?? null, value, `${name}: ${field}`);
  }
}
console.log(`samples: ${expected.length} passed, 0 failed`);
