import { commonActions } from "../../core/actions/index.ts";
import { namesOf } from "../../core/names.ts";
import { within } from "../../core/refusal.ts";
import type { Modelled } from "../../search/model.ts";
import { damage } from "./damage.ts";
import { glance, hindrance, report, tonight } from "./describe.ts";
import { care, doctor } from "./doctoring.ts";
import { heal } from "./heal.ts";
import { imports } from "./imports.ts";
import { endInjuries, injure, interrupt, interruptTreatments, treat, untilAnInjuryEnds } from "./injuries.ts";
import { model } from "./model.ts";
import { endDay } from "./rest.ts";
import { afterHealing, isDown, type Runner, type RunnerWorld, ratingOf, type Scene } from "./runner.ts";
import { sample } from "./sample.ts";
import { presets, settings } from "./settings.ts";
import { edit, enrol, place, sheet, sheetOf } from "./sheet.ts";
import { boxesOf } from "./track.ts";

function replaceHealer(scene: Scene, from: string, to: string | null): void {
  // A doctor who has left keeps their name on today's roll, so that it stays spent.
  if (to === null) interruptTreatments(scene);
  else renameHealer(scene.world, from, to);
}

function renameHealer(world: RunnerWorld, from: string, to: string): void {
  for (const patient of world.characters) {
    if (patient.doctored?.healer === from) patient.doctored = { ...patient.doctored, healer: to };
    patient.injuries = patient.injuries.map((injury) =>
      injury.treatment?.healer === from ? { ...injury, treatment: { ...injury.treatment, healer: to } } : injury,
    );
  }
}

function settle(scene: Scene, changed: readonly Runner[]): void {
  for (const runner of changed) {
    if (scene.world.settings.oncePer === "wound") runner.tried &= runner.wounds;
    afterHealing(scene, runner);
  }
  interruptTreatments(scene);
}

function verify({ places, settings }: RunnerWorld): void {
  for (const [at, place] of places.entries()) within(["places", at], () => ratingOf(place, settings));
}

export const shadowitz: Modelled<RunnerWorld> = {
  id: "shadowitz",
  title: "Shadowitz",
  aliases: [],
  settings,
  presets,
  sheet,
  place,
  imports,
  sample,
  actions: { damage, heal, doctor, injure, treat, interrupt, care, ...commonActions(sheet, place) },

  found: (world) => world as RunnerWorld,
  enrol,
  edit,
  sheetOf,
  verify,
  replaceHealer,
  settle,
  conditions: ({ injuries }) => namesOf(injuries),
  concealed: (runner, isShown, isSecret) => ({
    ...runner,
    doctored: runner.doctored && isShown(runner.doctored.healer) ? runner.doctored : null,
    injuries: runner.injuries
      .filter(({ name }) => !isSecret(name))
      .map((injury) =>
        injury.treatment && !isShown(injury.treatment.healer) ? { ...injury, treatment: null } : injury,
      ),
  }),

  choices: (refers, { settings }, runner) =>
    refers === "lifestyle" ? Object.keys(settings.lifestyles) : namesOf(runner?.injuries ?? []),

  isDead: () => false,
  isOut: isDown,
  isHealed: (runner) => runner.wounds === 0,
  isFit: (runner) => runner.wounds === 0 && runner.injuries.length === 0,

  beginSpan: untilAnInjuryEnds,
  endSpan: endInjuries,
  endDay,
  troubles: () => [],

  report,
  reportStock: () => ({}),
  tracked: (runner) => ({ wounds: boxesOf(runner.wounds), drain: boxesOf(runner.drain) }),
  glance,
  placeNote: (place, world) => `lifestyle ${ratingOf(place, world.settings)}`,
  stockNotes: () => [],
  tonight,
  hindrance,

  model,
};
