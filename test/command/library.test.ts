import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../support/command.ts";
import { isFull } from "../support/effort.ts";

test("the manual's example compiles under strict TypeScript against the built package, and runs", () => {
  const cwd = scratch();
  const [, example] = /```ts\n(.*?)```/s.exec(readFileSync("docs/library.md", "utf8"));
  writeFileSync(join(cwd, "example.mts"), example);
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(resolve("."), join(cwd, "node_modules/convalesce"), "junction");
  const node = (...words) => spawnSync(process.execPath, words, { cwd, encoding: "utf8" });

  const strictly = ["--strict", "--noUncheckedIndexedAccess", "--noUnusedLocals", "--module", "nodenext"];
  // Most of the time goes on checking every declaration of ours, zod's and the DOM's.
  if (!isFull) strictly.push("--skipLibCheck");
  const compiled = node(resolve("node_modules/typescript/bin/tsc"), ...strictly, "example.mts");
  expect(compiled).toMatchObject({ stdout: "", status: 0 });
  expect(node("example.mjs").stdout).toContain("Wisp casts heal");
});
