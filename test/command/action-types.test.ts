import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { RULESETS } from "../../src/rulesets/index.ts";
import { scratch } from "../support/command.ts";

/** A table with exactly the ruleset's actions as its keys compiles only if the type has the same ones. */
const everyAction = ({ id, actions }) =>
  `({ ${Object.keys(actions).map((name) => `"${name}": 0`)} }) satisfies Record<Action<"${id}">["do"], 0>;`;

const PROGRAM = `
import { type Action, run } from "convalesce";

const actions: Action<"shadowitz">[] = [
  { do: "heal", healer: "Wisp", patient: "Razor", box: 3, dice: [1, 2], override: true },
  { do: "set", who: "Wisp", sorcery: { force: 2 }, wounds: [1] },
  { do: "care", healer: "Doc", who: ["Razor", "Wisp"] },
  { do: "wait", days: 1, rolls: [[1], []] },
  // @ts-expect-error a misspelt field
  { do: "damage", patient: "Razor", amount: 1, amuont: 1 },
  // @ts-expect-error a missing field
  { do: "damage", patient: "Razor" },
  // @ts-expect-error a wrong value
  { do: "activity", who: ["Razor"], level: "sprint" },
  // @ts-expect-error another game's action
  { do: "bind", patient: "Razor" },
];
const cast: Action = { do: "cast", patient: "Ox", spell: "cure-light-wounds" };
run({ ruleset: "shadowitz", actions: [...actions, cast] });
const own: Action<"own"> = { do: "poultice", patient: "Ada", strength: 2 };
const [ada] = run({ ruleset: { title: "Ours" }, actions: [own] }).characters;
const [name, bruises]: [string | undefined, unknown] = [ada?.name, ada?.bruises];
const rest: Action<"5e"> = { do: "short-rest" };
const hitDice: unknown = run({ ruleset: "5e", actions: [rest] }).characters[0]?.hitDice;
// @ts-expect-error a built-in game's report has only its own fields
run({ ruleset: "shadowitz" }).characters[0]?.bruises;
${RULESETS.map(everyAction).join("\n")}
`;

test("the library's Action type knows each ruleset's actions and their fields", () => {
  const cwd = scratch();
  writeFileSync(join(cwd, "program.mts"), PROGRAM);
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(resolve("."), join(cwd, "node_modules/convalesce"), "junction");
  // library.test.ts checks the declarations themselves.
  const words = [
    resolve("node_modules/typescript/bin/tsc"),
    "--strict",
    "--skipLibCheck",
    "--noEmit",
    "--module",
    "nodenext",
  ];
  const compiled = spawnSync(process.execPath, [...words, "program.mts"], { cwd, encoding: "utf8" });
  expect(compiled).toMatchObject({ stdout: "", status: 0 });
});
