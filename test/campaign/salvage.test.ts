// Format 1 was played without a look at its old entries, so a file can have lived with a damaged one for months.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { archiveOf } from "../../src/campaign/archive.ts";
import { listBackups } from "../../src/campaign/sqlite/backups.ts";
import { withCampaign } from "../../src/campaign/sqlite/file.ts";
import { copied, restoredFrom, spoil } from "../support/campaigns.ts";

const FIXTURE = "test/fixtures/format-1/swords-wizardry.campaign";
const textsOf = (ledger) => ledger.journal().map(({ text }) => text);

/** The world after each undo, as far back as that goes. */
function pastOf(ledger, steps) {
  return Array.from({ length: steps }, () => ledger.undo().world);
}

function spoiled(text, into) {
  const path = copied(FIXTURE);
  // A page keeps a stale copy of the rows that have left it.
  while (readFileSync(path).includes(text)) spoil(path, text, into);
  return path;
}

test.for([
  ["a field's name", '[["minute"],0,1440', '[["minuet"],0,1440', 15, 0],
  ["its JSON", '"item":"healing-potion","dice":[6]', '"item":"healing-potion","dice"?[6]', 17, 1],
  // Either this entry or the next to change those hit points is wrong, so neither is undone.
  ["a figure", '"hp"],14,17', '"hp"],14,18', 10, 0],
])("with damage to %s in an old entry, the campaign is played on, and undone as far as that", (row) => {
  const [, text, into, undos, linesLost] = row;
  const [path, sound] = [spoiled(text, into), copied(FIXTURE)];
  const damaged = readFileSync(path);
  const [texts, whole] = [path, sound].map((one) => withCampaign(one, textsOf));
  expect(texts.pop()).toMatch(/history was damaged/);
  expect([whole.filter((one) => texts.includes(one)), texts.length]).toEqual([texts, whole.length - linesLost]);
  expect(withCampaign(path, (ledger) => ledger.now().world)).toEqual(withCampaign(sound, (one) => one.now().world));
  expect(readFileSync(path).equals(damaged)).toBe(true);

  expect(withCampaign(path, (ledger) => pastOf(ledger, undos))).toEqual(
    withCampaign(sound, (one) => pastOf(one, undos)),
  );
  expect(() => withCampaign(path, (ledger) => ledger.undo())).toThrow("cannot be undone");
  expect(listBackups(path)).toMatchObject([{ isUpgrade: true }]);
  withCampaign(path, (ledger) => ledger.do({ do: "wait", days: 1 }));
  expect(restoredFrom(withCampaign(path, archiveOf)).entries).toHaveLength(25);
});

test("damage to an entry that was undone costs only its redo", () => {
  withCampaign(spoiled('[["minute"],10081,10261', '[["minute"],10082,10261'), (ledger) => {
    expect(ledger.toRedo()).toBeUndefined();
    expect(pastOf(ledger, 22).at(-1).minute).toBe(0);
  });
});
