import { expect, test } from "vitest";
import { archiveIn } from "../../src/campaign/from-file.ts";
import { hosted } from "../support/service.ts";
import { days, hit, realm } from "../support/table.ts";

test("the players' latest lines are in the game master's order", async () => {
  const { service, id } = hosted(realm({ hp: 20 }, [hit("Ox", 1), days(2), hit("Ox", 2), hit("Maud", 3)]));
  const textsOf = ({ lines }) => lines.map(({ text }) => text);
  expect(textsOf(await service.playersView({ id }))).toEqual(textsOf(await service.view({ id })));
});

test.each([
  ["party.csv", "Name,HP\nPip,2"],
  ["party.txt", "Name,HP\nPip,2"],
  ["party.md", "| Name | HP |\n|---|---|\n| Pip | 2 |"],
  ["pip.json", '{"name": "Pip"}'],
])("%s, given as a campaign, is sent to Import", (name, text) => {
  expect(() => archiveIn(name, Buffer.from(text), "Party")).toThrow("start a campaign and use Import");
});
