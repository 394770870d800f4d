import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

const NAMES = ["Pim", "Tobble", "Aldric", "Brannoch", "Corin", "Dagny", "Elowen", "Maud", "Fenwick", "Bartholomew"];

const delvers = (more) => [
  { maxHp: 4, hp: -5, npc: true },
  { maxHp: 5, hp: -5, npc: true },
  { maxHp: 38, hp: 21, level: 5 },
  { maxHp: 44, hp: 30, level: 5, class: "dwarf" },
  { maxHp: 24, hp: 19, level: 4, class: "thief" },
  { maxHp: 31, hp: 25, level: 4, class: "ranger" },
  { maxHp: 26, level: 5, class: "magic-user" },
  { maxHp: 28, level: 5, class: "cleric", spells: { "cure-light-wounds": 2 } },
  { maxHp: 30, level: 4, class: "paladin" },
  { maxHp: 18, hp: 3, level: 3, ...more },
];

const SHEETS = {
  "swords-wizardry": delvers({ diseases: [{ name: "grave rot", fatalAfterHours: 120 }] }),
  "old-school": delvers({}),
  shadowitz: [
    { wounds: [10], dead: true, npc: true },
    { wounds: [10], dead: true, npc: true },
    { essence: 2.5, wounds: [3, 8] },
    { wounds: [2, 5], injuries: [{ name: "cracked ribs", level: "serious" }] },
    { wounds: [6] },
    { wounds: [1, 4] },
    { sorcery: { pool: 8, method: 4, force: 5 }, drain: [3] },
    { medicine: { pool: 7, method: 4 } },
    {},
    { wounds: [7, 10], down: true },
  ],
};

/** Ten characters in two places. The first two are dead, and the last is in a bad way. */
export const tenOf = (ruleset) => ({
  ruleset,
  seed: 1,
  places: [{ name: "Camp" }, { name: "The Drowned Rat" }],
  characters: SHEETS[ruleset].map((sheet, at) => ({
    name: NAMES[at],
    ...sheet,
    ...(at === 8 && { place: "The Drowned Rat" }),
  })),
});

/** Starts a campaign from a scenario, and opens it. */
export async function open(page, server, scenario, id = "table") {
  const file = join(server.home, `${id}.json`);
  writeFileSync(file, JSON.stringify(scenario));
  const words = ["dist/bin/convalesce.js", "new", join(server.home, `${id}.campaign`), "--from", file];
  const { status, stderr } = spawnSync(process.execPath, words);
  if (status !== 0) throw new Error(String(stderr));
  await page.goto(`${server.url}#/${id}/party`);
  await page.getByRole("article").first().waitFor();
}
