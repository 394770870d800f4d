// Importing into a party that is already in play, and the preview of it.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { outcomeOf } from "../../src/core/play.ts";
import { updatedOnImport } from "../../src/core/reimport.ts";
import { commonSheet, sheetOf } from "../../src/core/sheet.ts";
import { corrected } from "../../src/importers/corrections.ts";
import { readParty } from "../../src/importers/index.ts";
import { previewOf } from "../../src/importers/preview.ts";
import { rosterCsv } from "../../src/importers/roster.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { playScenario } from "../../src/scenario/run.ts";

function party(id, characters = []) {
  const game = playScenario({ ruleset: id, characters });
  const { ruleset } = game;
  let { world } = game;
  const play = (action) => {
    ({ world } = outcomeOf(ruleset, world, action));
  };
  /** `fixes` are made to the first row, as in the preview. */
  async function preview(csv, fixes = {}) {
    const { drafts } = readParty("party.csv", Buffer.from(csv), ruleset, world);
    const first = Object.entries(fixes).reduce((draft, fix) => corrected(draft, ...fix), drafts[0]);
    return previewOf(drafts.with(0, first), { ruleset, world });
  }
  return {
    play,
    preview,
    bring: async (...parts) => play((await preview(...parts)).action),
    sheets: () => world.characters.map((character) => sheetOf({ ruleset, world }, character)),
  };
}
const heroes = (characters) => party("swords-wizardry", characters);

describe("one figure for hit points", () => {
  test.for(["swords-wizardry", "old-school"])(
    "raises the maximum that it gave, and the damage stays: %s",
    async (id) => {
      const { bring, play, preview, sheets } = party(id);
      await bring("Name,Level,HP\nOdo,1,6\nPell,1,4\n");
      play({ do: "damage", patient: "Pell", amount: 2 });
      const next = "Name,Level,HP\nOdo,2,13\nPell,2,7\n";
      expect((await preview(next)).rows[1].changes).toEqual(["Max HP: 4 → 7", "HP: 2 → 5", "Level: 1 → 2"]);
      await bring(next);
      expect(sheets()).toMatchObject([
        { hp: 13, maxHp: 13 },
        { hp: 5, maxHp: 7 },
      ]);
    },
  );

  test("never lowers it", async () => {
    const { bring, sheets } = heroes();
    await bring("Name,HP\nOdo,9\n");
    await bring("Name,HP\nOdo,4\n");
    expect(sheets()).toMatchObject([{ hp: 9, maxHp: 9 }]);
  });
});

describe("a guess", () => {
  const save = (body, pool) => `Name,Body,Medicine\nDoc,${body},${pool}\n`;

  test("replaces an earlier guess, or a default", async () => {
    const { bring, sheets } = party("shadowitz");
    await bring("Name,Essence\nDoc,5\n");
    await bring(save(5, 4));
    await bring(save(8, 6));
    expect(sheets()).toMatchObject([{ endurance: 4, medicine: { pool: 6, method: 4 } }]);
  });

  test.for([
    ["on entering them", async ({ play }, given) => play({ do: "add", name: "Doc", ...given })],
    ["in the preview", ({ bring }, given) => bring(save(3, 4), given)],
    [
      "by an edit",
      async ({ bring, play }, given) => {
        await bring(save(3, 4));
        play({ do: "set", who: "Doc", ...given });
      },
    ],
  ])("leaves what the game master gave %s", async ([, give]) => {
    const game = party("shadowitz");
    await give(game, { endurance: 5, medicine: { pool: 4, method: 6 } });
    const [{ overruled }] = (await game.preview(save(3, 7))).rows;
    expect(overruled.map(({ field }) => field)).toEqual(["endurance", "medicine.method"]);
    for (const body of [3, 10, 7]) await game.bring(save(body, 7));
    expect(game.sheets()).toMatchObject([{ endurance: 5, medicine: { pool: 7, method: 6 } }]);
  });

  test("does not bring back a skill that the game master took away", async () => {
    const { play, sheets } = party("shadowitz");
    const guess = {
      do: "import",
      characters: [{ name: "Doc", medicine: { pool: 2, method: 4 }, guessed: ["medicine"] }],
    };
    play(guess);
    play({ do: "set", who: "Doc", medicine: null });
    play(guess);
    expect(sheets()[0].medicine).toBeNull();
  });
});

describe("a correction", () => {
  const chummer = (rating, magic) =>
    `<character><name>Wisp</name><totaless>6</totaless><magenabled>True</magenabled>
    <attributes><attribute><name>MAG</name><totalvalue>${magic}</totalvalue></attribute>
    <attribute><name>BOD</name><totalvalue>3</totalvalue></attribute></attributes>
    <skills><skill><name>Spellcasting</name><rating>${rating}</rating></skill></skills>
    <spells><spell><name>Heal</name></spell></spells></character>`;

  test("of one part of a guess leaves the other parts to follow the file", async () => {
    const { bring, sheets } = party("shadowitz");
    await bring(chummer(5, 4), { sorcery: { pool: 5, method: "6", force: 4 } });
    await bring(chummer(7, 5));
    expect(sheets()[0].sorcery).toEqual({ pool: 7, method: 6, force: 5 });
  });

  test("outlasts the file that it corrected", async () => {
    const { bring, preview, sheets } = heroes();
    await bring("Name,Max HP,CON,Level\nOdo,9,31,1\n", { con: "13" });
    const next = "Name,Max HP,CON,Level\nOdo,14,31,2\n";
    expect((await preview(next)).rows[0].overruled).toMatchObject([{ field: "con", isNew: false }]);
    await bring(next);
    expect(sheets()).toMatchObject([{ maxHp: 14, con: 13, level: 2 }]);
  });
});

describe("a value that the game master has changed", () => {
  const file = (level, rank, modifier) => `Name,Max HP,Level,Rank,Medicine\nPell,50,${level},${rank},${modifier}\n`;

  test("is kept and asked about if the file has changed it too, part by part", async () => {
    const { bring, play, preview, sheets } = party("pf2e");
    await bring(file(5, "trained", 10));
    play({ do: "set", who: "Pell", medicine: { modifier: 12 } });
    const next = file(6, "expert", 13);
    expect((await preview(next)).rows[0].overruled).toMatchObject([{ field: "medicine.modifier", isNew: true }]);
    await bring(next);
    expect(sheets()).toMatchObject([{ level: 6, medicine: { rank: "expert", modifier: 12 } }]);
    expect((await preview(next)).rows[0].overruled).toMatchObject([{ isNew: false }]);
  });

  test("follows the file again, once the file's is taken", async () => {
    const { bring, play, sheets } = party("pf2e");
    await bring(file(5, "trained", 10));
    play({ do: "set", who: "Pell", level: 9 });
    await bring(file(6, "trained", 10));
    expect(sheets()[0].level).toBe(9);
    await bring(file(6, "trained", 10), { level: 6 });
    await bring(file(7, "trained", 10));
    expect(sheets()[0].level).toBe(7);
  });

  test("is not taken away by a file that has none, whether they came from it or were typed in", async () => {
    const medicine = { rank: "expert", modifier: 13 };
    const [imported, typed] = [party("pf2e"), party("pf2e", [{ name: "Pell", maxHp: 50, medicine }])];
    await imported.bring(file(5, "untrained", 1));
    imported.play({ do: "set", who: "Pell", medicine });
    for (const { bring, sheets } of [imported, typed]) {
      await bring(file(6, "untrained", 1));
      expect(sheets()).toMatchObject([{ level: 6, medicine }]);
    }
  });

  test("never gives way, whatever the file and the game master do in turn", () => {
    const turn = fc.tuple(fc.constantFrom("file", "guess", "edit"), fc.constantFrom("pool", "force"), fc.nat(3));
    fc.assert(
      fc.property(fc.array(turn, { maxLength: 12 }), (turns) => {
        const { play, sheets } = party("shadowitz");
        const sorcery = { pool: 1, method: 4, force: 1 };
        const given = {};
        play({ do: "import", characters: [{ name: "Wisp", sorcery }] });
        for (const [who, part, value] of turns) {
          // The game master's values are from 11 up, and the file's below.
          if (who === "edit") play({ do: "set", who: "Wisp", sorcery: Object.assign(given, { [part]: 11 + value }) });
          else {
            sorcery[part] = 1 + value;
            play({
              do: "import",
              characters: [{ name: "Wisp", sorcery, guessed: who === "guess" ? ["sorcery"] : [] }],
            });
          }
          expect(sheets()[0].sorcery).toMatchObject({ ...(who === "file" && sorcery), ...given });
        }
      }),
      { seed: 1, numRuns: 100 },
    );
  });
});

test("a cell that cannot be read is listed for someone who has no use for it", async () => {
  const [row] = (await heroes([{ name: "Odo", maxHp: 9 }]).preview("Name,Max HP,Rest days\nOdo,9,a few\n")).rows;
  expect(row).toMatchObject({ problems: [], unread: [{ field: "restDays" }] });
});

describe("someone who was renamed", () => {
  const FILE = "Name,HP\nOdo,5/9\n";

  test("in play is matched", async () => {
    const { bring, play, sheets } = heroes([{ name: "Odo", maxHp: 6 }]);
    play({ do: "set", who: "Odo", name: "Sir Odo" });
    await bring(FILE);
    expect(sheets()).toMatchObject([{ name: "Sir Odo", maxHp: 9 }]);
  });

  test("in the preview is matched the next time, whether they were new or not", async () => {
    for (const characters of [[], [{ name: "Sir Odo", maxHp: 6 }]]) {
      const { bring, sheets } = heroes(characters);
      await bring(FILE, { name: "Sir Odo" });
      await bring("Name,HP\nodo,12/12\n");
      expect(sheets()).toMatchObject([{ name: "Sir Odo", maxHp: 12 }]);
    }
  });

  test("gives way to a row with their present name", async () => {
    const { bring, sheets } = heroes();
    await bring(FILE, { name: "Sir Odo" });
    await bring(`${FILE}Sir Odo,20/20\n`);
    expect(sheets()).toMatchObject([
      { name: "Sir Odo", maxHp: 20 },
      { name: "Odo", hp: 5 },
    ]);
  });

  test("is asked about, if two have had the name", async () => {
    const { bring, preview } = heroes();
    await bring(FILE, { name: "Al" });
    await bring(FILE, { name: "Bo" });
    expect((await preview(FILE)).rows[0].problems[0].why).toContain("Al and Bo were each once called Odo");
  });

  test("to tell them from a namesake keeps the file's wounds", async () => {
    const { bring, sheets } = heroes([{ name: "Odo", maxHp: 6 }]);
    await bring(FILE, { name: "Odo II" });
    expect(sheets()).toMatchObject([
      { name: "Odo", hp: 6 },
      { name: "Odo II", hp: 5, maxHp: 9 },
    ]);
  });
});

describe("an import reveals nothing", () => {
  const count = {
    name: "Count",
    maxHp: 9,
    hidden: true,
    secrets: ["lycanthropy"],
    diseases: [{ name: "lycanthropy" }],
  };

  test("whatever the action says", () => {
    const given = fc.record(
      {
        hidden: fc.boolean(),
        secrets: fc.subarray(["Lycanthropy"]),
        diseases: fc.constant([{ name: "bite" }]),
      },
      { requiredKeys: [] },
    );
    fc.assert(
      fc.property(given, (fields) => {
        const { play, sheets } = heroes([count]);
        play({ do: "import", characters: [{ name: "count", ...fields }] });
        expect(sheets()).toMatchObject([{ ...count, secrets: expect.arrayContaining(count.secrets) }]);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  test("a secret that has been cured since is passed over, and a misspelt one is refused", () => {
    const { play, sheets } = heroes([count]);
    play({ do: "cast", patient: "Count", spell: "cure-disease" });
    play({ do: "import", characters: [count] });
    expect(sheets()).toMatchObject([{ diseases: [], secrets: [] }]);
    expect(() => play({ do: "import", characters: [{ ...count, secrets: ["lycantropy"] }] })).toThrow("lycantropy");
  });

  test("but can hide, and the journal then says so", () => {
    const { ruleset, world } = playScenario({ ruleset: "old-school", characters: [{ name: "Odo", maxHp: 4 }] });
    const { lines } = outcomeOf(ruleset, world, { do: "import", characters: [{ name: "Odo", hidden: true }] });
    expect(lines).toMatchObject([{ text: expect.stringContaining("from the players"), gmOnly: true }]);
  });

  test("and a column of backstory is left out", async () => {
    const { bring, sheets } = heroes([count]);
    await bring(`Name,HP,Hidden,Secrets\nCount,9/9,no,Was a prince once.\nOdo,4/4,yes,${"long ago ".repeat(20)}\n`);
    expect(sheets()).toMatchObject([count, { hidden: true, secrets: [] }]);
  });
});

test("the preview says what is not given, what is kept, and what the rules make of a change", async () => {
  const { preview } = heroes([{ name: "Odo", maxHp: 20, hp: 2 }]);
  const { rows } = await preview("Name,HP,Spells\nYsolde,5/9,CLW\nOdo,20/20,\n");
  expect(rows).toMatchObject([{ defaults: expect.arrayContaining(["class", "level"]) }, { changes: [], kept: ["hp"] }]);
  const { consequences } = await heroes([{ name: "Odo", maxHp: 20, hp: -3, level: 5 }]).preview("Name,Level\nOdo,1\n");
  expect(consequences.join()).toContain("Odo dies");
});

describe("a ruleset that declares no imports", () => {
  test.for(RULESETS.map((ruleset) => [ruleset.id, ruleset]))("has a roster from its sheet: %s", ([id, full]) => {
    const ruleset = { ...full, imports: undefined };
    const { world } = playScenario({ ruleset: id, ...full.sample });
    const empty = { ...world, characters: [] };
    const { drafts } = readParty("party.csv", Buffer.from(rosterCsv(ruleset, world)), ruleset, empty);
    expect(previewOf(drafts, { ruleset, world: empty }).rows.map(({ after }) => after)).toEqual(
      world.characters.map((character) => sheetOf({ ruleset, world }, character)),
    );
  });

  test("keeps all that play may have changed", () => {
    const figure = (usual) => z.int().optional().meta({ default: usual });
    const sheet = z.object({ ...commonSheet, grit: z.int(), rank: figure(1), scars: figure(0), gritLeft: figure() });
    expect(updatedOnImport({ sheet })).toEqual(["npc", "grit", "rank"]);
  });
});
