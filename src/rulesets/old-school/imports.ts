import type { Imports } from "../../core/imports.ts";
import { foundryActor } from "../../mechanics/import-foundry.ts";
import { hitPointImports } from "../../mechanics/import-hit-points.ts";
import type { DelverWorld } from "./character.ts";

const foundry = foundryActor(
  {
    id: "ose",
    title: "Old-School Essentials",
    sign: "saves.death",
    fields: { class: "details.class", level: "details.level" },
  },
  { id: "swords-wizardry", title: "Swords & Wizardry", sign: "save", fields: { class: "class", level: "level.value" } },
);

export const imports: Imports<DelverWorld> = hitPointImports({
  classes: ({ settings }) => settings.healerClasses,
  formats: [foundry],
});
