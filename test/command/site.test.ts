import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { convalesce, saved, scratch } from "../support/command.ts";

test("site makes its folder, and writes over an earlier site but nothing else in it", () => {
  const folder = join(scratch(), "a", "b");
  expect(convalesce("site", folder).stdout).toContain(join(folder, "convalesce.html"));
  for (const name of ["index.html", "CNAME"]) writeFileSync(join(folder, name), "earlier");
  expect(convalesce("site", folder).status).toBe(0);
  expect(readFileSync(join(folder, "index.html"), "utf8")).toContain("Content-Security-Policy");
  expect(readFileSync(join(folder, "CNAME"), "utf8")).toBe("earlier");
});

test("site leaves someone else's page alone, even beside the one file", () => {
  const folder = scratch();
  for (const name of ["index.html", "convalesce.html"]) writeFileSync(join(folder, name), "mine");
  expect(convalesce("site", folder)).toMatchObject({ status: 1, stderr: expect.stringContaining("never overwritten") });
  expect(readdirSync(folder)).toHaveLength(2);
});

test("site says so when its folder is a file", () => {
  const path = saved("site", "mine");
  expect(convalesce("site", path)).toMatchObject({ status: 1, stderr: expect.stringContaining(`${path}: `) });
});
