import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeWhole } from "../../src/files/disk.ts";
import { scratch } from "../support/command.ts";

test("a file is replaced only by a whole one, and nothing is left beside it", () => {
  const folder = scratch();
  const path = join(folder, "party.csv");
  const found = () => [readFileSync(path, "utf8"), readdirSync(folder)];
  writeFileSync(path, "old");
  const failing = (partial) => {
    writeFileSync(partial, "ne");
    throw new Error("The disk is full.");
  };
  expect(() => writeWhole(path, failing)).toThrow("full");
  expect(found()).toEqual(["old", ["party.csv"]]);
  writeWhole(path, (partial) => writeFileSync(partial, "new"));
  expect(found()).toEqual(["new", ["party.csv"]]);
});
