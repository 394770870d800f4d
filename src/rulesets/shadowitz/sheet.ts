import * as z from "zod";
import { commonPlace } from "../../core/actions/places.ts";
import type { Definition } from "../../core/define.ts";
import { flag, label, maybe, time, whole } from "../../core/fields.ts";
import { LIMITS } from "../../core/limits.ts";
import { counterpart, mustBeUnique, namesOf } from "../../core/names.ts";
import { endOrders } from "../../core/orders.ts";
import { refuse, within } from "../../core/refusal.ts";
import { newConditionId } from "../../core/secrets.ts";
import { assignFields, commonSheet, commonState, stateField } from "../../core/sheet.ts";
import { list } from "../../core/words.ts";
import { type Healer, NOBODY, nameOf } from "../../core/world.ts";
import { fill } from "./damage.ts";
import { injuryLevel, injuryNote, mend, newInjury } from "./injuries.ts";
import { afterHealing, type Injury, isDown, type Runner, type RunnerWorld, ratingOf, type Scene } from "./runner.ts";
import { BOXES, boxesOf, boxesSaid, has, only } from "./track.ts";
import { interruptTreatments } from "./treatment.ts";

const boxes = z.array(whole(1, BOXES)).max(BOXES);
const skill = {
  pool: whole(0, LIMITS.pool).describe("Dice in the pool."),
  method: whole(1, 20).describe("A die that rolls this or less succeeds."),
};

const injury = { name: label, level: injuryLevel };

export const sheet = z.strictObject({
  ...commonSheet,
  essence: maybe(z.number().min(0).max(100), "Only dice that roll this or less can heal them.", 6),
  endurance: maybe(whole(0, 100), "The boxes that wounds slide down in a day of rest.", 2),
  wounds: maybe(boxes, "The filled boxes. A box given twice rolls up."),
  injuries: maybe(z.array(z.strictObject(injury)).max(100), "Each with its name and level."),
  sorcery: maybe(
    z.strictObject({ ...skill, force: whole(1, 100).describe("The most boxes that one cast heals.") }).nullable(),
    "The heal spell, if they have it.",
  ),
  medicine: maybe(z.strictObject(skill).nullable(), "Their doctoring, if they have any."),
  tried: maybe(boxes, "The wounds that have had their cast.").meta({ title: "Cast spent on" }),
  drain: maybe(boxes, "The filled boxes of the drain track."),
  down: flag("Out of action, until box 10 is empty."),
  dead: flag("They are dead, which is for the game master to say."),
});

const minutes = (least: number): z.ZodNumber => time("minutes", whole(least, 1e9));

export const state = z.strictObject({
  ...commonState,
  injuries: maybe(
    z
      .array(
        z.strictObject({
          ...injury,
          note: injuryNote,
          tried: stateField(z.boolean(), "Cast spent", "It has had its cast."),
          age: stateField(minutes(0), "Fading for", "How long it has been fading."),
          doneIn: stateField(minutes(1), "Treatment ends in", "How long its treatment still takes."),
          retryIn: stateField(minutes(0), "Next roll in", "How long until a doctor may roll again."),
        }),
      )
      .max(100),
    "Each with its name and level.",
  ),
  doctored: stateField(
    whole(0, 2 * LIMITS.pool).nullable(),
    "Today's doctor's roll",
    "Its successes. With none, it can be made again.",
  ),
});

type Fields = Partial<Omit<z.infer<typeof sheet>, "injuries"> & z.infer<typeof state>>;

export const place = z.strictObject({
  ...commonPlace,
  lifestyle: z
    .union([whole(0, 100), label], "A lifestyle is a name, or a rating from 0 to 100.")
    .optional()
    .meta({ refers: "lifestyle", default: "low", description: "A lifestyle's name, or its rating." }),
  medicine: maybe(
    z.strictObject(skill).nullable(),
    "Its physician's skill, where it has a price for care. A street doctor's if left out.",
  ),
});

function editTracks({ world, journal }: Scene, runner: Runner, fields: Fields): void {
  const marks = runner.tried & runner.wounds;
  const before = runner.wounds;
  for (const track of ["wounds", "drain"] as const) {
    if (fields[track]) runner[track] = 0;
    for (const box of fields[track] ?? []) fill(runner, track, box);
  }
  if (fields.tried) {
    const stray = fields.tried.find((box) => !has(runner.wounds, box));
    if (stray && world.settings.oncePer === "wound")
      refuse(`Box ${stray} cannot have had its cast: it holds no wound.`, "tried");
    runner.tried = fields.tried.reduce((track, box) => track | only(box), 0);
  } else if (marks & ~runner.wounds && runner.wounds & ~before) {
    const [lost, added] = [marks & ~runner.wounds, runner.wounds & ~before].map((track) => boxesSaid(boxesOf(track)));
    journal?.say(
      "set",
      [runner],
      `The cast that was spent on ${runner.name}'s ${lost} no longer counts, so ${added} can have one.`,
      { tone: "bad" },
    );
  }
  if (fields.down === false || (fields.down && !isDown(runner))) {
    runner.downFromWounds = fields.down && has(runner.wounds, BOXES);
    runner.downFromDrain = fields.down && !runner.downFromWounds && has(runner.drain, BOXES);
    if (fields.down && !isDown(runner)) refuse("Only someone with box 10 filled can be down.", "down");
  }
}

function editInjuries(scene: Scene, runner: Runner, injuries: NonNullable<Fields["injuries"]>): void {
  mustBeUnique(namesOf(injuries), "injuries", "injuries");
  runner.injuries = injuries.map(({ name, level, tried, age, doneIn, retryIn, ...given }, at) => {
    const known = counterpart(runner.injuries, injuries, at);
    const { note = known?.note } = given;
    const noted = ({ note: _, ...plain }: Injury): Injury => (note ? { ...plain, note } : plain);
    if (known && known.level !== level) {
      const treated = known.treatment ? `its treatment by ${nameOf(scene.world, known.treatment.healer)} ends` : "";
      const lost = list([treated, known.tried ? "its cast can be tried again" : ""].filter(Boolean));
      const text = `As a ${level} injury, ${runner.name}'s ${name} starts afresh${lost && `: ${lost}`}.`;
      scene.journal?.say("set", [runner], text, { tone: "bad", condition: { id: known.id, name } });
      return noted(newInjury(known.id, name, level));
    }
    const old = known ?? newInjury(newConditionId(runner), name, level);
    if (doneIn && !old.treatment) refuse(`Nobody is treating ${runner.name}'s ${name}.`, "injuries", at, "doneIn");
    const treatment = old.treatment && { ...old.treatment, doneIn: doneIn ?? old.treatment.doneIn };
    return noted({
      ...old,
      name,
      tried: tried ?? old.tried,
      age: age ?? old.age,
      treatment,
      retryIn: retryIn ?? old.retryIn,
    });
  });
}

function editDeath(scene: Scene, runner: Runner, dead: boolean): void {
  const { name } = runner;
  runner.dead = dead;
  const text = dead ? `${name} dies.` : `${name} is alive after all.`;
  scene.journal?.say(dead ? "death" : "revival", [runner], text, { tone: dead ? "danger" : "good", forPlayers: text });
  if (!dead) return;
  runner.doctored = null;
  endOrders(scene, runner);
}

export const sheets: Definition<RunnerWorld>["sheets"] = {
  create: () => ({
    essence: 6,
    endurance: 2,
    sorcery: null,
    medicine: null,
    wounds: 0,
    tried: 0,
    drain: 0,
    downFromWounds: false,
    downFromDrain: false,
    dead: false,
    injuries: [],
    doctored: null,
  }),

  edit(scene, runner, fields: Fields) {
    const { essence, endurance, sorcery, medicine, injuries, doctored } = fields;
    assignFields(runner, { essence, endurance, sorcery, medicine });
    editTracks(scene, runner, fields);
    if (injuries) editInjuries(scene, runner, injuries);
    if (doctored === null) runner.doctored = null;
    else if (doctored !== undefined) {
      const roll = runner.doctored ?? refuse(`No doctor has rolled for ${runner.name} today.`, "doctored");
      runner.doctored = { ...roll, successes: doctored };
    }
    if (fields.dead !== undefined && fields.dead !== runner.dead) editDeath(scene, runner, fields.dead);
  },

  read: (runner) => ({
    wounds: boxesOf(runner.wounds),
    injuries: runner.injuries.map(({ name, level, note, tried, age, treatment, retryIn }) => ({
      name,
      level,
      ...(note && { note }),
      tried,
      age,
      ...(treatment && { doneIn: treatment.doneIn }),
      retryIn,
    })),
    tried: boxesOf(runner.tried),
    drain: boxesOf(runner.drain),
    down: isDown(runner),
    doctored: runner.doctored?.successes ?? null,
  }),

  settle(scene, changed) {
    for (const runner of changed) {
      if (scene.world.settings.oncePer === "wound") runner.tried &= runner.wounds;
      if (runner.injuries.length > 0) mend(scene, runner, 0);
      afterHealing(scene, runner);
    }
    interruptTreatments(scene);
  },

  verify({ places, settings }) {
    for (const [at, place] of places.entries()) within(["places", at], () => ratingOf(place, settings));
  },

  choices: (refers, { settings }, runner) =>
    refers === "lifestyle" ? Object.keys(settings.lifestyles) : namesOf(runner?.injuries ?? []),

  reassign(runner, to) {
    const moved = <T extends { healer: Healer }>(order: T | null): T | null => {
      const healer = order ? to(order.healer, "medicine") : undefined;
      return order && healer !== undefined ? { ...order, healer } : null;
    };
    const { doctored, injuries } = runner;
    const hasDoctor = doctored && doctored.healer !== NOBODY;
    if (!hasDoctor && injuries.length === 0) return undefined;
    return {
      // Today's roll stays spent, whoever made it.
      doctored: hasDoctor ? (moved(doctored) ?? { ...doctored, healer: NOBODY }) : doctored,
      injuries: injuries.map((one) => ({ ...one, treatment: moved(one.treatment), keptTrying: moved(one.keptTrying) })),
    };
  },
};
