import { expect, test } from "vitest";
import { campaignOf, convalesce, saved } from "../support/command.ts";

test("dates, a deadline and the books, from the command", () => {
  const path = campaignOf({ ruleset: "swords-wizardry", places: [{ name: "Inn", prices: { lodging: 2 } }] });
  const said = (command, ...words) => {
    const { stdout, stderr, status } = convalesce(command, ...(command === "import" ? [] : [path]), ...words);
    expect(status, stderr).toBe(0);
    return stdout;
  };
  const roster = saved("party.csv", 'Name,Max HP,HP,GP,Potions\nAnn,20,4,"1,200 gp",2 healing\n');
  expect(said("import", roster, "--into", path)).toMatch(/carries +1,200 gp and 2 healing potions/);
  said("do", "calendar", "today=3 March 2027");
  said("do", "deadline", "name=The caravan leaves", "on=the 14th");
  said("do", "ready", "travel=yes");
  said("do", "wait", "days=3");
  expect(said("import", roster, "--into", path)).toContain("not counted again");

  const shown = said("show");
  expect(shown).toContain("Saturday 6 March 2027, 06:00");
  expect(shown).toContain("The caravan leaves: Sunday 14 March 2027, at dawn (in 8 days)");
  expect(shown).toContain("Ready means: able to travel");
  expect(shown).toContain("1,194 gp in the purse; 2 healing potions");
  expect(said("log", "--money")).toMatch(/\+1,200 +1,200 .*\nWed 3 Mar – Fri 5 Mar +−6 +1,194 /);
  expect(said("log", "--format", "md")).toContain("## Wednesday 3 March 2027");
  expect(said("log", "--money", "--players")).toBe("");
});
