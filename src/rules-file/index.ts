import * as z from "zod";
import { defineRuleset } from "../core/define.ts";
import { maybe, whole } from "../core/fields.ts";
import { OWN } from "../core/rules.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { commonSheet } from "../core/sheet.ts";
import type { Character, Rules, World } from "../core/world.ts";

/** For now, every file is a game of wounds that heal by one a night. */
export function compileRules(rules: Rules): Ruleset {
  const { title = "Our rules", about = "" } = rules.data as { title?: string; about?: string };
  return defineRuleset<World<Character & { wounds: number }>>({
    id: OWN,
    title,
    rules,
    sample: { characters: [{ name: "Ada", wounds: 3 }] },
    sheet: z.strictObject({ ...commonSheet, wounds: maybe(whole(0, 1000), "How many wounds they have.", 0) }),
    sheets: { create: () => ({ wounds: 0 }) },
    health: {
      harm: ({ wounds }) => wounds,
      damage(_scene, one, amount) {
        one.wounds += amount;
      },
    },
    time: {
      night(_scene, one) {
        one.wounds = Math.max(0, one.wounds - 1);
      },
    },
    display: { blurb: about },
  }) as Ruleset;
}
