import { describe, expect, test } from "vitest";
import { titleIn } from "../../src/web/editor/drafts.ts";
import { newLine, shifted } from "../../src/web/editor/indenting.ts";
import { packed, unpacked } from "../../src/web/ui/packed.ts";

test.each([
  ["title: Slow", ""],
  ["rules:", "  "],
  ["rules:\n  - name: Rest", "    "],
  ["rules:\n  - success:", "      "],
  ["levels:\n  - light", "  "],
  ["  about: >", "    "],
  ["  # as follows:", "  "],
])("a new line after %j starts with %j", (text, indent) => {
  expect(newLine(text, text.length, text.length).put).toBe(`\n${indent}`);
});

test("Tab moves the lines that are chosen, and not the one that the choice ends before", () => {
  expect(shifted("a\n b\nc\n", 0, 5, false)).toEqual({ from: 0, to: 4, put: "  a\n   b" });
  expect(shifted("a\n b\n   c", 3, 9, true)).toEqual({ from: 2, to: 9, put: "b\n c" });
  expect(shifted("\na", 0, 0, false)).toEqual({ from: 0, to: 0, put: "  " });
});

test.each([
  ["# Ours\ntitle: Slow and painful  # for now\nrules: [", "Slow and painful"],
  ['title: "Wounds: a table"', "Wounds: a table"],
  ["title: The healers' guild", "The healers' guild"],
  ['{"version":1,"title":"Harm","about":"A clock"}', "Harm"],
  ['{\n  "title": "Harm",\n  "rules": []\n}', "Harm"],
  ["sample:\n  title: Not this", "Untitled rules"],
])("the draft %j is listed as %j", (text, title) => {
  expect(titleIn(text)).toBe(title);
});

describe("a link", () => {
  test("gives back its text, in any script", async () => {
    const text = Array.from({ length: 9000 }, (_, at) => `傷 ${at * at} 🩹`).join("\n");
    const link = await packed(text);
    expect(link).toMatch(/^[\w-]+$/);
    expect(await unpacked(link, text.length)).toBe(text);
  });

  test("is refused if it is cut short, or holds too much", async () => {
    const link = await packed("x".repeat(20_000_000));
    await expect(unpacked(link, 1000)).rejects.toThrow(RangeError);
    await expect(unpacked((await packed("title: Slow and painful")).slice(0, -4), 1000)).rejects.toThrow();
  });
});
