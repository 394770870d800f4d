import fc from "fast-check";
import { expect, test } from "vitest";
import { personCalled } from "../../src/campaign/journal.ts";
import { hosted } from "../support/service.ts";
import { days, hit, maud, realm } from "../support/table.ts";

const SPY = { do: "add", name: "Spy", class: "cleric", maxHp: 999, hidden: true };
const note = { do: "note", text: "Maud is a vampire" };

test("the players get the same, whatever hidden entries lie among the open ones", async () => {
  const open = fc.constantFrom(hit("Ox", 1), hit("Maud", 1), days(1), days(3), maud("care"));
  const hidden = fc.constantFrom([], [note], [hit("Spy", 1)], Array(49).fill(note), Array(210).fill(note));
  const viewOf = (actions) => {
    const { service, id } = hosted(realm({ hp: 20 }, actions));
    return service.playersView({ id });
  };
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(open, hidden), { minLength: 1, maxLength: 14, size: "max" }), async (all) => {
      const steps = all.filter(
        ([action], at) => action.do !== "care" || all.findIndex(([one]) => one.do === "care") === at,
      );
      const plain = await viewOf(steps.map(([action]) => action));
      expect(plain.lines).not.toEqual([]);
      expect(JSON.stringify(await viewOf([SPY, ...steps.flat(2)]))).toBe(JSON.stringify(plain));
    }),
    { seed: 1, numRuns: 12 },
  );
});

test("the journal and its downloads follow one character, through a rename and after they have left", async () => {
  const { service, id } = hosted(
    realm({}, [
      SPY,
      { do: "add", name: "Pell", maxHp: 50 },
      hit("Pell", 11),
      { do: "set", who: "Pell", name: "Odo" },
      hit("Odo", 12),
      { do: "remove", who: "Odo" },
      { do: "add", name: "Odo", maxHp: 50 },
      hit("Odo", 13),
      hit("Maud", 14),
    ]),
  );
  const { world } = await service.view({ id });
  const character = world.departed[0].id;
  const damageIn = (text) => text.match(/(?<=takes )\d+/g).sort();
  expect(damageIn(JSON.stringify(await service.journal({ id, character })))).toEqual(["11", "12"]);
  for (const kind of [{ format: "md" }, { format: "csv" }, { format: "md", forPlayers: true }]) {
    const file = await service.exportJournal({ id, character, ...kind });
    expect([file.name.startsWith("test-odo-journal"), damageIn(await file.text())]).toEqual([true, ["11", "12"]]);
  }
  expect([personCalled(world, "pell").id, personCalled(world, "Odo").id]).toEqual([character, character + 1]);
  const spy = personCalled(world, "Spy").id;
  await expect(service.exportJournal({ id, character: spy, format: "md", forPlayers: true })).rejects.toThrow("hidden");
});

test("the journal's pages add up to the whole of it", async () => {
  const { service, id } = hosted(realm({ maxHp: 999 }, Array(250).fill(hit("Ox", 1))));
  const sizes = [];
  for (let page = { past: undefined }; sizes.length === 0 || page.past; sizes.push(page.lines.length))
    page = await service.journal({ id, past: page.past });
  expect(sizes).toEqual([100, 100, 50]);
});
