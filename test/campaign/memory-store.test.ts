import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { contentsOf, MemoryStore, upToDate } from "../../src/browser/storage/memory-store.ts";
import { archiveOf } from "../../src/campaign/archive.ts";
import { Ledger } from "../../src/campaign/ledger.ts";
import { withCampaign } from "../../src/campaign/sqlite/file.ts";
import { reasonAgainst } from "../../src/core/refusal.ts";
import { campaignOf } from "../support/command.ts";
import { hosted } from "../support/service.ts";

const plain = (value) => JSON.parse(JSON.stringify(value, (key, part) => (key === "at" ? undefined : part)));

test("the browser's store keeps the same books as a file", () => {
  const steps = fc.array(fc.tuple(fc.constantFrom("do", "do", "undo", "redo"), fc.integer({ min: 1, max: 12 })), {
    minLength: 10,
  });
  const property = fc.property(steps, (steps) =>
    withCampaign(
      campaignOf({ ruleset: "swords-wizardry", seed: 1, characters: [{ name: "Ox", maxHp: 40 }] }),
      (file) => {
        const memory = new Ledger(new MemoryStore(contentsOf(archiveOf(file), "stamp")));
        for (const [verb, number] of steps) {
          // The same number again is a retry.
          const guard = { request: `${verb} ${number}` };
          const [expected, found] = [file, memory].map((ledger) => [
            reasonAgainst(() =>
              verb === "do" ? ledger.do({ do: "damage", patient: "Ox", amount: number }, guard) : ledger[verb](guard),
            ),
            plain([archiveOf(ledger), ledger.latest(2, number), ledger.toRedo()]),
          ]);
          expect(found).toEqual(expected);
        }
      },
    ),
  );
  fc.assert(property, { seed: 1, numRuns: 10 });
});

test.each(["shadowitz", "swords-wizardry"])(
  "the browser's store migrates an old %s campaign as a file does",
  (name) => {
    const old = JSON.parse(readFileSync(`test/fixtures/format-1/${name}.export.json`, "utf8"));
    const { state, rows } = contentsOf(old, "stamp");
    const upgraded = new Ledger(new MemoryStore(upToDate({ state: { ...state, version: 1 }, rows })));
    expect(plain(archiveOf(upgraded))).toEqual(
      plain(withCampaign(`test/fixtures/format-1/${name}.campaign`, archiveOf)),
    );
  },
);

test("the served app opens a campaign's file too, and names a damaged one as it was sent", async () => {
  const { service, storage } = hosted();
  const open = (path) =>
    service.createFromFile({ request: path, file: new File([readFileSync(path)], "sent.campaign") });
  const path = "test/fixtures/format-1/shadowitz.campaign";
  expect(plain(await storage.open((await open(path)).id, archiveOf))).toEqual(plain(withCampaign(path, archiveOf)));
  await expect(open("test/fixtures/damaged/one-flipped-bit.campaign")).rejects.toThrow(/^sent.campaign: .* damaged/);
});
