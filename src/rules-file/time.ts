import { DAY } from "../core/clock.ts";
import { endOrders } from "../core/orders.ts";
import type { Party, Scene, Step, StepScene, Time } from "../core/ruleset.ts";
import type { Care } from "./care.ts";
import type { Game, TimedRule } from "./game.ts";
import { leftOf, tellLostTime, tellMissed, troublesIn } from "./pending.ts";
import { applies, holdersOf, Run } from "./run.ts";
import { Frame, type Holder, type OwnWorld, type Patient } from "./scope.ts";
import { allItems } from "./statements.ts";
import { renew } from "./tries.ts";

/** A step has one input, so a number and the care that is given share it. */
type Packed = number | string;
const pack = (number: number, care: string | undefined): Packed => (care === undefined ? number : `${number} ${care}`);
const unpack = (input: Packed): [number, string | undefined] =>
  typeof input === "number" ? [input, undefined] : [Number.parseInt(input, 10), input.slice(input.indexOf(" ") + 1)];

/** Passing time under a file's rules. Those that fall due together happen in the file's order. */
export class Clockwork {
  private readonly game: Game;
  private readonly care: Care;
  private readonly timed: { rule: TimedRule; step: Step<OwnWorld, Packed> }[];

  constructor(game: Game, care: Care) {
    this.game = game;
    this.care = care;
    this.timed = game.timed.map((rule) => ({
      rule,
      step: (scene, patient, input) => this.happen(rule, scene, patient, input),
    }));
  }

  get time(): Time<OwnWorld> {
    const canKill = this.game.timed.some(({ uses }) => uses.kills);
    return {
      careFor: (patient, party, world) => this.care.given(patient, party, world),
      night: (scene, patient) => this.night(scene, patient),
      beginSpan: (scene, party) => this.beginSpan(scene, party),
      endSpan: (scene, party, minutes) => this.endSpan(scene, party, minutes),
      ...(canKill && { troubles: (world: OwnWorld) => troublesIn(this.game, this.care, world) }),
    };
  }

  private caresIn({ world }: Scene<OwnWorld>, { members }: Party<OwnWorld>): (string | undefined)[] {
    return members.map((member) => this.care.given(member, members, world));
  }

  private frameOf(scene: StepScene, patient: Patient, care: string | undefined): Frame {
    const frame = this.care.attend(new Frame(patient, scene.world, scene), care);
    frame.spend(8 + 2 * this.timed.length);
    return frame;
  }

  private nextFor(frame: Frame): number {
    let next = Number.POSITIVE_INFINITY;
    for (const rule of this.game.timed) {
      if (!rule.timer) continue;
      for (const holder of holdersOf(rule, frame.patient))
        if (applies(rule, frame, holder)) next = Math.min(next, leftOf(rule.timer, frame, holder));
    }
    return next;
  }

  private beginSpan(scene: Scene<OwnWorld>, party: Party<OwnWorld>): number {
    let span = Number.POSITIVE_INFINITY;
    if (this.game.names.timers.length === 0) return span;
    for (const [seat, care] of this.caresIn(scene, party).entries()) {
      const next = (): number => this.nextFor(this.frameOf(scene, party.members[seat] as Patient, care));
      let left = next();
      // Something has shortened a time that was already under way.
      if (left <= 0) {
        this.playDue(scene, party, seat, care, false);
        left = Math.max(1, next());
      }
      span = Math.min(span, left);
    }
    return span;
  }

  private endSpan(scene: Scene<OwnWorld>, party: Party<OwnWorld>, minutes: number): void {
    const isNight = scene.world.minute % DAY === 0;
    for (const [seat, care] of this.caresIn(scene, party).entries()) {
      if (party.members[seat]?.dead) continue;
      party.apply(seat, this.tick, pack(minutes, care));
      if (isNight && scene.journal)
        tellMissed(this.game, scene, this.frameOf(scene, party.members[seat] as Patient, care));
      this.playDue(scene, party, seat, care, isNight);
    }
  }

  private playDue(
    scene: Scene<OwnWorld>,
    party: Party<OwnWorld>,
    seat: number,
    care: string | undefined,
    isNight: boolean,
  ): void {
    const now = (): Patient => party.members[seat] as Patient;
    for (const { rule, step } of this.timed) {
      const { timer, list } = rule;
      if (!timer && !isNight) continue;
      for (const { id } of holdersOf(rule, now())) {
        const holder = list ? holdersOf(rule, now()).find((item) => item.id === id) : now();
        const isDue =
          holder &&
          (!timer || (Boolean(holder[timer.key]) && leftOf(timer, this.frameOf(scene, now(), care), holder) <= 0));
        if (isDue) party.apply(seat, step, pack(id as number, care));
      }
    }
  }

  private happen(rule: TimedRule, scene: StepScene, patient: Patient, input: Packed): void {
    const [id, care] = unpack(input);
    const { name, list, timer, step, uses } = rule;
    const holder = holdersOf(rule, patient).find((one) => one.id === id) as Holder;
    if (!applies(rule, this.frameOf(scene, patient, care), holder)) return;
    const run = new Run(this.game, scene, patient);
    this.care.attend(run.frame, care);
    const healer = care !== undefined && uses.reads.has("@care") ? patient.care?.healer : undefined;
    const play = (frame: Frame): void => {
      if (timer) ((frame.slots[0] as Holder | undefined) ?? patient)[timer.key] = timer.repeats ? 0 : null;
      step(frame);
    };
    run.play({ rule: "rule", title: name, healer }, play, list, id);
    run.finish();
  }

  /** Gives them items that can be edited. */
  private holdersIn(patient: Patient): Holder[] {
    for (const list of this.game.lists) patient[list.key] = holdersOf({ list }, patient).map((item) => ({ ...item }));
    return [patient, ...allItems(patient, this.game.lists)];
  }

  private readonly tick: Step<OwnWorld, Packed> = (scene, patient, input) => {
    const [minutes, care] = unpack(input);
    const frame = this.frameOf(scene, patient, care);
    for (const holder of this.holdersIn(patient)) {
      frame.spend(8);
      holder.sinceHurt = Math.min(this.game.names.oldest, holder.sinceHurt + minutes);
      renew(holder, minutes);
    }
    for (const rule of this.game.timed) {
      const { timer } = rule;
      if (!timer) continue;
      for (const holder of holdersOf(rule, patient)) {
        const sofar = holder[timer.key] as number | null;
        if (applies(rule, frame, holder)) holder[timer.key] = sofar === null ? null : sofar + minutes;
        else if (sofar !== 0 && !timer.pauses) {
          if (sofar !== null) tellLostTime(this.game, scene, frame, { rule, holder }, sofar);
          holder[timer.key] = 0;
        }
      }
    }
  };

  private night(scene: StepScene, patient: Patient): void {
    if ([patient, ...allItems(patient, this.game.lists)].some(({ _tries }) => Object.values(_tries).includes("day")))
      for (const holder of this.holdersIn(patient)) renew(holder, "day");
    if (patient.care && (patient._harm === 0 || patient.dead)) endOrders(scene, patient);
  }
}
