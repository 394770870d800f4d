import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";
import { archiveFromScenario } from "../../src/campaign/archive.ts";
import { createCampaign } from "../../src/campaign/sqlite/file.ts";

export const BIN = resolve("dist/bin/convalesce.js");

export function convalesce(...words) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...words], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr };
}

export const json = (...words) => JSON.parse(convalesce(...words, "--json").stdout);

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "convalesce-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function saved(name, contents) {
  const path = join(scratch(), name);
  writeFileSync(path, contents);
  return path;
}

export function campaignOf(scenario) {
  const path = join(scratch(), "test.campaign");
  createCampaign(path, archiveFromScenario(scenario, "Test"));
  return path;
}
