import * as z from "zod";
import { commonPlace } from "../../core/actions/places.ts";
import { flag, label, maybe, whole } from "../../core/fields.ts";
import { LIMITS } from "../../core/limits.ts";
import { counterpart, mustBeUnique, namesOf } from "../../core/names.ts";
import { refuse } from "../../core/refusal.ts";
import { commonSheet } from "../../core/sheet.ts";
import type { Character } from "../../core/world.ts";
import { fill } from "./damage.ts";
import { injuryLevel, newInjury } from "./injuries.ts";
import { isDown, type Runner, type Scene } from "./runner.ts";
import { BOXES, boxesOf, has, only } from "./track.ts";

const boxes = z.array(whole(1, BOXES)).max(BOXES);
const skill = {
  pool: whole(0, LIMITS.pool).describe("Dice in the pool."),
  method: whole(1, 20).describe("A die that rolls this or less succeeds."),
};

export const sheet = z.strictObject({
  ...commonSheet,
  essence: maybe(z.number().min(0).max(100), "Only dice that roll this or less can heal them.", 6),
  endurance: maybe(whole(0, 100), "The boxes that wounds slide down in a day of rest.", 2),
  wounds: maybe(boxes, "The filled boxes. A box given twice rolls up."),
  injuries: maybe(
    z.array(z.strictObject({ name: label, level: injuryLevel })).max(100),
    "Each with its name and level.",
  ),
  sorcery: maybe(
    z.strictObject({ ...skill, force: whole(1, 100).describe("The most boxes that one cast heals.") }).nullable(),
    "The heal spell, if they have it.",
  ),
  medicine: maybe(z.strictObject(skill).nullable(), "Their doctoring, if they have any."),
  tried: maybe(boxes, "The wounds that have had their cast."),
  drain: maybe(boxes, "The filled boxes of the drain track."),
  down: flag("Out of action, until box 10 is empty."),
});

type Sheet = z.infer<typeof sheet>;

export const place = z.strictObject({
  ...commonPlace,
  lifestyle: z
    .union([whole(0, 100), label], "A lifestyle is a name, or a rating from 0 to 100.")
    .optional()
    .meta({ refers: "lifestyle", default: "low", description: "A lifestyle's name, or its rating." }),
});

export const enrol = (character: Character): Runner => ({
  essence: 6,
  endurance: 2,
  sorcery: null,
  medicine: null,
  wounds: 0,
  tried: 0,
  drain: 0,
  downFromWounds: false,
  downFromDrain: false,
  injuries: [],
  doctored: null,
  // Last, so that all runners share one shape, which is much faster to read.
  ...character,
});

export function edit({ world }: Scene, runner: Runner, sheet: Sheet): void {
  runner.essence = sheet.essence ?? runner.essence;
  runner.endurance = sheet.endurance ?? runner.endurance;
  if (sheet.sorcery !== undefined) runner.sorcery = sheet.sorcery;
  if (sheet.medicine !== undefined) runner.medicine = sheet.medicine;
  for (const track of ["wounds", "drain"] as const) {
    if (sheet[track]) runner[track] = 0;
    for (const box of sheet[track] ?? []) fill(runner, track, box);
  }
  if (sheet.tried) {
    const stray = sheet.tried.find((box) => !has(runner.wounds, box));
    if (stray && world.settings.oncePer === "wound")
      refuse(`Box ${stray} cannot have had its cast: it holds no wound.`, "tried");
    runner.tried = sheet.tried.reduce((track, box) => track | only(box), 0);
  }
  if (sheet.down !== undefined) {
    runner.downFromWounds = sheet.down && has(runner.wounds, BOXES);
    runner.downFromDrain = sheet.down && !runner.downFromWounds && has(runner.drain, BOXES);
    if (sheet.down && !isDown(runner)) refuse("Only someone with box 10 filled can be down.", "down");
  }
  if (sheet.injuries) {
    mustBeUnique(namesOf(sheet.injuries), "injuries", "injuries");
    runner.injuries = sheet.injuries.map(({ name, level }, at, all) => {
      const known = counterpart(runner.injuries, all, at);
      return known?.level === level ? { ...known, name } : newInjury(name, level, world);
    });
  }
}

export function sheetOf(runner: Runner): Omit<Sheet, "name"> {
  const { essence, endurance, sorcery, medicine } = runner;
  return {
    essence,
    endurance,
    wounds: boxesOf(runner.wounds),
    injuries: runner.injuries.map(({ name, level }) => ({ name, level })),
    sorcery,
    medicine,
    tried: boxesOf(runner.tried),
    drain: boxesOf(runner.drain),
    down: isDown(runner),
  };
}
