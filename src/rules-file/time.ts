import { DAY } from "../core/clock.ts";
import { endOrders } from "../core/orders.ts";
import type { Party, Scene, Step, StepScene, Time } from "../core/ruleset.ts";
import type { Care } from "./care.ts";
import { LONGEST } from "./fields.ts";
import type { Game, TimedRule } from "./game.ts";
import { leftOf, lengthOf, tellLostTime, tellMissed, troublesIn } from "./pending.ts";
import { applies, detach, holdersOf, Run } from "./run.ts";
import { allowForDay, Frame, type Holder, type OwnWorld, type Patient } from "./scope.ts";
import { allItems, retime } from "./statements.ts";
import { renew } from "./tries.ts";

/** A step has one input, so a number and the care that is given share it. */
type Packed = number | string;
const pack = (number: number, care: string | undefined): Packed => (care === undefined ? number : `${number} ${care}`);
const unpack = (input: Packed): [number, string | undefined] =>
  typeof input === "number" ? [input, undefined] : [Number.parseInt(input, 10), input.slice(input.indexOf(" ") + 1)];

/** What is in store for a character under some care. Each part is worked out when it is first needed. */
interface Schedule {
  care: string | undefined;
  /** The same character's, under other care. */
  other: Schedule | undefined;
  /** The minutes until the first timer runs out. */
  next: number | undefined;
  /** By rule, the input of each step that is due. */
  due: (readonly Packed[] | undefined)[];
}

const NO_CARE: readonly undefined[] = [];
const NONE: readonly Packed[] = [];

/** Passing time under a file's rules. Those that fall due together happen in the file's order. */
export class Clockwork {
  private readonly game: Game;
  private readonly care: Care;
  private readonly schedules = new WeakMap<Patient, Schedule>();
  private readonly timed: { rule: TimedRule; step: Step<OwnWorld, Packed> }[];

  constructor(game: Game, care: Care) {
    this.game = game;
    this.care = care;
    this.timed = game.timed.map((rule) => ({
      rule,
      step: (scene, patient, input) => this.happen(rule, scene, patient, input),
    }));
  }

  get time(): Omit<Time<OwnWorld>, "careFor"> {
    const canKill = this.game.timed.some(({ uses }) => uses.kills);
    return {
      night: (scene, patient) => this.night(scene, patient),
      beginSpan: (scene, party) => this.beginSpan(scene, party),
      endSpan: (scene, party, minutes) => this.endSpan(scene, party, minutes),
      ...(canKill && { troubles: (world: OwnWorld) => troublesIn(this.game, this.care, world) }),
    };
  }

  private caresIn({ world, meter }: Scene<OwnWorld>, { members }: Party<OwnWorld>): readonly (string | undefined)[] {
    if (!this.game.names.hasCare) return NO_CARE;
    return members.map((member) => this.care.given(member, members, world, meter !== undefined));
  }

  private frameOf(scene: StepScene, patient: Patient, care: string | undefined): Frame {
    const frame = this.care.attend(new Frame(patient, scene.world, scene), care);
    frame.spend(8 + 2 * this.timed.length);
    return frame;
  }

  /** In the odds, which have a meter, a member is a state that never changes, so what is found of them is kept. */
  private scheduleOf(scene: StepScene, patient: Patient, care: string | undefined): Schedule {
    const known = scene.meter && this.schedules.get(patient);
    for (let one = known; one; one = one.other) if (one.care === care) return one;
    const schedule = { care, other: known, next: undefined, due: [] };
    if (scene.meter) this.schedules.set(patient, schedule);
    return schedule;
  }

  private nextFor(scene: StepScene, patient: Patient, care: string | undefined): number {
    const schedule = this.scheduleOf(scene, patient, care);
    if (schedule.next !== undefined) return schedule.next;
    const frame = this.frameOf(scene, patient, care);
    let next = Number.POSITIVE_INFINITY;
    for (const rule of this.game.timed) {
      if (!rule.timer) continue;
      for (const holder of holdersOf(rule, patient))
        if (applies(rule, frame, holder)) next = Math.min(next, leftOf(rule.timer, frame, holder));
    }
    schedule.next = next;
    return next;
  }

  private dueFor(scene: StepScene, patient: Patient, care: string | undefined, at: number): readonly Packed[] {
    const { due } = this.scheduleOf(scene, patient, care);
    if (due[at]) return due[at];
    const rule = this.game.timed[at] as TimedRule;
    const { timer } = rule;
    const frame = this.frameOf(scene, patient, care);
    const holders = holdersOf(rule, patient).filter(
      (holder) =>
        (!timer || holder[timer.key]) && applies(rule, frame, holder) && (!timer || leftOf(timer, frame, holder) <= 0),
    );
    due[at] = holders.length > 0 ? holders.map(({ id }) => pack(id as number, care)) : NONE;
    return due[at];
  }

  private beginSpan(scene: Scene<OwnWorld>, party: Party<OwnWorld>): number {
    let span = Number.POSITIVE_INFINITY;
    if (this.game.names.timers.length === 0) return span;
    const cares = this.caresIn(scene, party);
    for (let seat = 0; seat < party.members.length; seat++) {
      let left = this.nextFor(scene, party.members[seat] as Patient, cares[seat]);
      // Something has shortened a time that was already under way.
      if (left <= 0) {
        this.playDue(scene, party, seat, cares[seat], false);
        left = Math.max(1, this.nextFor(scene, party.members[seat] as Patient, cares[seat]));
      }
      span = Math.min(span, left);
    }
    return span;
  }

  private endSpan(scene: Scene<OwnWorld>, party: Party<OwnWorld>, minutes: number): void {
    const isNight = scene.world.minute % DAY === 0;
    const cares = this.caresIn(scene, party);
    for (let seat = 0; seat < party.members.length; seat++) {
      const care = cares[seat];
      if (party.members[seat]?.dead) continue;
      const next = this.nextFor(scene, party.members[seat] as Patient, care);
      party.apply(seat, this.tick, pack(minutes, care));
      if (isNight && scene.journal)
        tellMissed(this.game, scene, this.frameOf(scene, party.members[seat] as Patient, care));
      if (isNight || minutes >= next) this.playDue(scene, party, seat, care, isNight);
    }
  }

  private playDue(
    scene: Scene<OwnWorld>,
    party: Party<OwnWorld>,
    seat: number,
    care: string | undefined,
    isNight: boolean,
  ): void {
    for (let at = 0; at < this.timed.length; at++) {
      const { rule, step } = this.timed[at] as Clockwork["timed"][number];
      if (!rule.timer && !isNight) continue;
      for (const input of this.dueFor(scene, party.members[seat] as Patient, care, at)) party.apply(seat, step, input);
    }
  }

  private happen(rule: TimedRule, scene: StepScene, patient: Patient, input: Packed): void {
    const [id, care] = unpack(input);
    const { name, list, timer, step, uses } = rule;
    const holder = holdersOf(rule, patient).find((one) => one.id === id);
    // What has just happened to another item may have put an end to it.
    if (!holder || (timer && !holder[timer.key]) || !applies(rule, this.frameOf(scene, patient, care), holder)) return;
    const run = new Run(this.game, scene, patient);
    this.care.attend(run.frame, care);
    const healer = care !== undefined && uses.reads.has("@care") ? patient.care?.healer : undefined;
    const play = (frame: Frame): void => {
      const own = (frame.slots[0] as Holder | undefined) ?? patient;
      if (timer) retime(own, timer.key, () => (timer.repeats ? 0 : null));
      if (timer?.limit) own[timer.limit.key] = Math.min(LONGEST, lengthOf(timer.limit, frame, own));
      step(frame);
    };
    run.play({ rule: "rule", title: name, healer }, { step: play, list, uses }, id);
    run.finish();
  }

  /** The character and their items, ready to be edited. */
  private holdersIn(frame: Frame): Holder[] {
    detach(this.game, frame);
    return [frame.patient, ...allItems(frame.patient, this.game.lists)];
  }

  private readonly tick: Step<OwnWorld, Packed> = (scene, patient, input) => {
    const [minutes, care] = unpack(input);
    const frame = this.frameOf(scene, patient, care);
    for (const holder of this.holdersIn(frame)) {
      holder.sinceHurt = Math.min(this.game.names.oldest, holder.sinceHurt + minutes);
      renew(holder, minutes);
    }
    for (const rule of this.game.timed) {
      const { timer } = rule;
      if (!timer) continue;
      for (const holder of holdersOf(rule, patient)) {
        const sofar = holder[timer.key] as number | null;
        const { limit } = timer;
        if (limit) holder[limit.key] = Math.max(0, Number(holder[limit.key]) - minutes);
        // Time that only waits for the limit is all alike.
        const most = limit ? lengthOf(timer, frame, holder) : Number.POSITIVE_INFINITY;
        if (applies(rule, frame, holder))
          retime(holder, timer.key, (time) => (time === null ? null : Math.min(most, time + minutes)));
        else if (!timer.pauses) {
          if (sofar) tellLostTime(this.game, scene, frame, { rule, holder }, sofar);
          retime(holder, timer.key, () => 0);
        }
      }
    }
  };

  private night(scene: StepScene, patient: Patient): void {
    allowForDay(scene);
    patient._hurtToday = "no";
    if ([patient, ...allItems(patient, this.game.lists)].some(({ _tries }) => Object.values(_tries).includes("day")))
      for (const holder of this.holdersIn(this.frameOf(scene, patient, undefined))) renew(holder, "day");
    if (patient.care && (patient._harm === 0 || patient.dead)) endOrders(scene, patient);
  }
}
