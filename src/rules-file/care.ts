import { action } from "../core/action.ts";
import { read } from "../core/read.ts";
import { type Path, refuse, within } from "../core/refusal.ts";
import type { ActionRule, Scene, StepScene } from "../core/ruleset.ts";
import { list, remembered } from "../core/words.ts";
import { withId } from "../core/world.ts";
import { careFields, orderCare, settleBeds } from "../mechanics/care.ts";
import { standing } from "./account.ts";
import { LARGEST } from "./fields.ts";
import { type Formula, formulaOf, PlacedMistake } from "./formula.ts";
import { type Game, sheetScope } from "./game.ts";
import { Frame, type OwnWorld, type Patient, type Uses, unlessFault } from "./scope.ts";
import { careShape, isBlank } from "./shape.ts";
import { mistake } from "./syntax.ts";

// Healers: who can do a thing, and who is tending a patient.

type World = StepScene["world"];

/** Such a formula is about the healer, whether or not it says so. */
const ofTheHealer = (source: unknown): unknown =>
  typeof source === "string" ? source.replace(/\bhealer\./gi, "") : source;

/** Who can do something. */
export class Skill {
  readonly reads: string[];
  private readonly formula: Formula;

  constructor(game: Game, source: unknown) {
    const scope = sheetScope(game.names, "in healer");
    const text = /^anyone$/i.test(String(source).trim()) ? "true" : ofTheHealer(source);
    this.formula = within(["healer"], () => formulaOf(text, scope));
    this.reads = [...this.formula.uses.reads];
    if (!/flag|number/.test(this.formula.kind))
      within(["healer"], () => mistake("Write a condition, a skill or anyone."));
  }

  /** With no "healer." before it, one of these or of the healer's skills would be the patient's, which may not be meant. */
  mustNotBeBareIn({ bare }: Uses, path: Path, others: readonly string[] = []): void {
    const keys = [...new Set([...this.reads, ...others])].filter((one) => bare.has(one));
    if (keys[0])
      throw new PlacedMistake(
        `Say whose ${list(keys)} ${keys[1] ? "are" : "is"} meant, as in healer.${keys[0]} or patient.${keys[0]}.`,
        path,
      );
  }

  /** Above 0 for those who can. Of those who meet a condition, the one with the most of what it reads is the best. */
  of(healer: Patient, world: World): number {
    const value = Number(this.formula.of(new Frame(healer, world)));
    if (value <= 0 || this.formula.kind === "number") return value;
    return this.reads.reduce((sum, key) => sum + Math.max(0, Number(healer[key]) || 0), 1);
  }

  mustBeInPhysician(physician: Patient, world: World, title: string): void {
    if (this.of(physician, world) > 0) return;
    const why = standing(this.formula, new Frame(physician, world));
    refuse(`${title} is beyond a hired healer: ${why}. Give them the skill under "physician" in the rules.`, "healer");
  }

  mustBeIn(healer: Patient, world: World, title: string): void {
    if (healer._isDown) refuse(`${healer.name} is down.`, "healer");
    if (this.of(healer, world) > 0) return;
    refuse(`${title} is beyond ${healer.name}: ${standing(this.formula, new Frame(healer, world))}.`, "healer");
  }
}

export class Care {
  readonly skill: Skill;
  /** The fields of a healer that the rules read. */
  readonly reads: string[];
  /** The states of the odds never change, so what each gives as a healer is kept. */
  private readonly offers = new WeakMap<Patient, string | undefined>();
  private readonly beds: Formula | undefined;
  private readonly physician: (world: World) => Patient;
  private readonly healerIn: (care: string | undefined) => Patient;

  constructor(game: Game, physician: (world: World) => Patient) {
    const { healer = "anyone", beds } = read(careShape, isBlank(game.file.care) ? {} : game.file.care);
    this.skill = new Skill(game, healer);
    for (const { uses, path } of game.timed) if (uses.reads.has("@care")) this.skill.mustNotBeBareIn(uses, path);
    this.beds =
      beds === undefined
        ? undefined
        : within(["beds"], () => formulaOf(ofTheHealer(beds), sheetScope(game.names, "in beds"), "number", "beds"));
    this.physician = physician;
    const fields = game.fields.filter(({ key }) => game.timed.some(({ uses }) => uses.reads.has(`healer.${key}`)));
    this.reads = fields.map(({ key }) => key);
    const none = fields.map(
      ({ type, usual }) => ({ list: [], flag: false, text: "", choice: usual, dice: "0" })[type as string] ?? 0,
    );
    this.healerIn = remembered((care) => {
      const values = care ? JSON.parse(care) : none;
      return Object.fromEntries(this.reads.map((key, at) => [key, values[at]])) as Patient;
    });
  }

  /** All that the rules read of the healer who is tending them, or nothing if nobody is. */
  given(patient: Patient, party: readonly Patient[], world: World, areStates = false): string | undefined {
    const by = patient.care?.healer;
    if (by === undefined) return undefined;
    const healer = typeof by === "number" ? withId(party, by) : this.physician(world);
    if (!healer || (typeof by === "number" ? healer.place : by) !== patient.place) return undefined;
    if (areStates && this.offers.has(healer)) return this.offers.get(healer);
    const isAble = (typeof by === "string" || !healer._isDown) && this.skill.of(healer, world) > 0;
    const offer = isAble ? JSON.stringify(this.reads.map((key) => healer[key])) : undefined;
    if (areStates) this.offers.set(healer, offer);
    return offer;
  }

  attend(frame: Frame, care: string | undefined): Frame {
    frame.healer = this.healerIn(care);
    frame.isTended = care !== undefined;
    return frame;
  }

  /** For reading a patient under the care that they now have. */
  frameOf(patient: Patient, world: OwnWorld): Frame {
    return this.attend(new Frame(patient, world), this.given(patient, world.characters, world));
  }

  bedsOf(healer: Patient, world: World): number {
    return unlessFault(() => Math.floor(Number(this.beds?.of(new Frame(healer, world)) ?? LARGEST)), 0);
  }

  lacksBeds(world: OwnWorld): boolean {
    const { characters } = world;
    return characters.some((one) => this.skill.of(one, world) > 0 && this.bedsOf(one, world) < characters.length - 1);
  }

  settle(scene: Scene<OwnWorld>): void {
    if (this.beds) settleBeds(scene, (healer) => this.bedsOf(healer, scene.world));
  }

  get action(): ActionRule<OwnWorld> {
    return action("Puts a patient under a healer's care.", careFields, (scene: Scene<OwnWorld>, fields) => {
      const { world } = scene;
      const { patient, by, said } = orderCare(scene, fields, {
        mustBeAble: (healer, one) => {
          if (healer === one) refuse(`${one.name} needs another healer: nobody can tend themselves.`, "healer");
          if (healer) this.skill.mustBeIn(healer, world, "Care");
          else this.skill.mustBeInPhysician(this.physician(world), world, "Care");
        },
        bedsOf: (healer) => this.bedsOf(healer, world),
      });
      scene.journal?.say("care", [patient, by], `${said}.`);
    });
  }
}
