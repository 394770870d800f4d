import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { convalesce } from "../support/command.ts";
import { hosted } from "../support/service.ts";

const party = (...names) => ({ ruleset: "swords-wizardry", characters: names.map((name) => ({ name, maxHp: 30 })) });

test("an action on several people names them when it is undone", async () => {
  const { play } = hosted(party("Ox", "Maud", "Finn"));
  const { view } = await play({ do: "damage", who: ["Ox", "Maud", "Finn"], amount: 5 });
  expect(JSON.stringify(view)).toMatch(/"undo":"Ox takes 5 damage[^"]* Also Maud and Finn\."/);
});

test("edits are told in sentences, and only what the game master did", async () => {
  const { play } = hosted(party("Vexmoor"));
  const said = async (who, fields) => (await play({ do: "set", who, ...fields })).lines.map(({ text }) => text);
  expect(await said("Vexmoor", { hidden: true })).toEqual(["The game master hides Vexmoor from the players."]);
  expect(await said("Vexmoor", { name: "Grey" })).toEqual(["The game master renames Vexmoor to Grey."]);
  expect(await said("Grey", { hidden: false })).toEqual(["The game master shows Grey to the players."]);
  expect(await said("Grey", { level: 2 })).toEqual(["The game master edits Grey (level: 1 → 2)."]);
  expect(await said("Grey", { dead: true })).toEqual(["Grey dies on the game master's word."]);
  expect(await said("Grey", { dead: false })).toEqual(["The game master brings Grey back to life."]);
});

test("the backup from before an upgrade is listed as such", async () => {
  const { service, home, id, play } = hosted(undefined);
  copyFileSync("test/fixtures/format-1/shadowitz.campaign", join(home, `${id}.campaign`));
  await play({ do: "note", text: "Upgraded" });
  expect((await service.backups({ id })).backups.filter(({ isUpgrade }) => isUpgrade)).toHaveLength(1);
});

test("the command says first that someone may have been renamed, and its advice doubles nothing", async () => {
  const { service, home, path, id } = hosted(party());
  const bring = (name, ...words) => {
    writeFileSync(join(home, "party.csv"), `Name,HP,Gold\nPip,9/9,\n${name},12/12,300\n`);
    return convalesce("import", join(home, "party.csv"), "--into", path, ...words).stdout;
  };
  bring("Sly");
  const warned = bring("Sly the Grey", "--dry-run");
  expect(warned).toMatch(/^Sly the Grey is new, and Sly is in the party but not in this import/);
  bring("Sly the Grey", "--set", /--set "(.*)"/.exec(warned)[1]);
  expect(bring("Sly the Grey")).not.toContain("is new");
  const { world } = await service.view({ id });
  expect([world.characters.length, world.purse]).toEqual([2, 300]);
});
