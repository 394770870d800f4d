import type { Imports } from "../../core/imports.ts";
import { foundryActor } from "../../mechanics/import-foundry.ts";
import { hitPointImports } from "../../mechanics/import-hit-points.ts";
import type { HeroWorld } from "./hero.ts";

const SCORES = ["con", "int", "wis"];

const scoresUnder = (group: string): Record<string, string> =>
  Object.fromEntries(SCORES.map((score) => [score, `${group}.${score}.value`]));

const foundry = foundryActor(
  {
    id: "swords-wizardry",
    title: "Swords & Wizardry",
    sign: "save",
    fields: { class: "class", level: "level.value", ...scoresUnder("abilities"), save: "save.value" },
  },
  {
    id: "ose",
    title: "Old-School Essentials",
    sign: "saves.death",
    fields: { class: "details.class", level: "details.level", ...scoresUnder("scores"), save: "saves.death.value" },
    finish(sheet) {
      // This system's save already holds the class's edge against poison.
      if (sheet.save) sheet.poisonBonus = 0;
    },
  },
);

export const imports: Imports<HeroWorld> = hitPointImports({
  headings: {
    con: ["CON"],
    int: ["INT"],
    wis: ["WIS"],
    save: ["Save", "Saves", "Saving throw", "Saving throws", "SV"],
    healer: ["Healer"],
    herbalist: ["Herbalist", "Alchemist"],
    healingClass: ["Healing class"],
    poisonBonus: ["Poison bonus"],
    diseases: ["Diseases", "Disease"],
  },
  classes: ({ settings }) =>
    [settings.healerClasses, settings.layOnHandsClasses, settings.healingClasses, settings.poisonBonusClasses].flat(),
  infer({ sheet, ask }) {
    for (const score of SCORES) {
      if (/^([-+−]\d|[012]$)/.test(String(sheet[score])))
        ask(score, `"${sheet[score]}" looks like a modifier, and the score is needed`);
    }
  },
  updates: ["save", "poisonBonus", "herbalist", "healingClass"],
  formats: [foundry],
});
