// Holds `convalesce import` against the real files in ../shared/samples and their right values.
import { deepStrictEqual, match } from "node:assert";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const FOLDER = "../shared/samples";
const expectedIn = (folder) => Object.entries(JSON.parse(readFileSync(`${folder}/expected.json`, "utf8")));
const expected = [
  ...expectedIn(FOLDER),
  ...expectedIn(`${FOLDER}/pathbuilder`).map(([name, character]) => [
    `pathbuilder/${name}`,
    { ruleset: "treat-wounds", character },
  ]),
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
