import { action } from "../core/action.ts";
import { wait } from "../core/actions/wait.ts";
import { deadlineAhead } from "../core/calendar.ts";
import { duration } from "../core/clock.ts";
import { dice, healer as healerField, maybe, who } from "../core/fields.ts";
import { mustFind, named, namesOf } from "../core/names.ts";
import { endOrders } from "../core/orders.ts";
import { isAllowed } from "../core/play.ts";
import { refuse, within } from "../core/refusal.ts";
import type { ActionRule, Party, Ruleset, Scene, Step, StepScene } from "../core/ruleset.ts";
import { bedside, living } from "../core/scene.ts";
import { list } from "../core/words.ts";
import { standing } from "./account.ts";
import type { Call, OwnAction } from "./actions.ts";
import { optionalShape } from "./fields.ts";
import { type Condition, conditionOf, type Formula, formulaOf } from "./formula.ts";
import { type Game, sheetScope, type TimedRule, type Timer } from "./game.ts";
import { comingIn, lengthOf } from "./pending.ts";
import { Run } from "./run.ts";
import { Frame, type OwnWorld, type Patient, Uses } from "./scope.ts";
import { eachItem } from "./shape.ts";
import { mistake, textOf } from "./syntax.ts";

type World = StepScene["world"];
type Inputs = Record<string, unknown>;

/** An action that a patient has again and again is stopped after this many. */
const MOST_REPEATS = 100;

/** Stands in for a patient in a formula that reads nobody's sheet. */
const THE_PARTY = { name: "the party" } as Patient;

/** An action for several patients at once, which can take time: a rest, or a spell for the party. */
export class ForSeveral {
  readonly own: OwnAction;
  private readonly game: Game;
  private readonly most: Formula | undefined;
  private readonly takes: Formula | undefined;
  /** The rule that they rest for. */
  private readonly rest: TimedRule | undefined;
  private readonly follow: { next: OwnAction; repeats: Condition | undefined }[];

  constructor(game: Game, own: OwnAction, actions: readonly OwnAction[]) {
    const { patients, takes, follow } = own.given;
    const fixed = (key: string, source: unknown, kind: "number" | "time"): Formula =>
      within([key], () => {
        const formula = formulaOf(source, sheetScope(game.names, `in ${key}`), kind, key);
        return formula.uses.reads.size > 0 ? mistake(`${key} can use only the settings.`) : formula;
      });
    this.game = game;
    this.own = own;
    this.most = /^all$/i.test(String(patients)) ? undefined : fixed("patients", patients, "number");
    this.rest = named(
      game.timed.filter(({ timer, list }) => timer && !list),
      String(takes),
    );
    this.takes = takes === undefined || this.rest ? undefined : fixed("takes", takes, "time");
    const { goods, fields } = own.spending;
    if (goods.length > 0 || fields.some(({ subject }) => subject !== "healer"))
      within(["uses"], () => mistake("An action for several patients can use up only what is its healer's."));
    if (own.effect.changesHealer)
      mistake('Its steps are played for each patient. Change the healer under "healerDoes".');
    const single = actions.flatMap((next) => (next.given.patients === undefined ? { name: next.title, next } : []));
    const scope = { ...own.scope, uses: new Uses(), without: { ...own.scope.without, dice: "in while" } };
    this.follow = within(["follow"], () =>
      eachItem(follow, (line) => {
        const [name = "", test] = textOf(line).split(/\s+while\s+(.*)/is);
        const { next } = mustFind(single, name, "No action for one patient is called");
        return { next, repeats: test === undefined ? undefined : conditionOf(test, scope) };
      }),
    );
  }

  get rule(): ActionRule<OwnWorld> {
    const { skill, inputs, uses, given, title } = this.own;
    const shape = {
      ...(skill && { healer: healerField }),
      who: maybe(who, this.most ? "Its patients. The worst hurt, if left out." : "Everyone, if left out."),
      ...optionalShape(inputs),
      ...(uses.rolls && { dice }),
    };
    const rule = action(given.note ?? `${title}.`, shape, (scene: Scene<OwnWorld>, call) =>
      this.perform(scene, call as Call),
    );
    rule.takesTime = given.takes !== undefined;
    return rule;
  }

  get isRest(): boolean {
    return this.rest !== undefined;
  }

  /** Whether a plan can learn it from the healer alone, and then hand it on to the others. */
  get spreads(): boolean {
    const { skill, effect } = this.own;
    return Boolean(skill) && !this.rest && this.follow.length === 0 && !effect.rolls && effect.isOfSheets;
  }

  /** The time that it takes, unless it is a rest. */
  minutesIn(world: World): number {
    return Math.max(0, Math.round(Number(this.takes?.of(new Frame(THE_PARTY, world)) ?? 0)));
  }

  /** A rest lasts until the last of those who need it has had it. */
  minutesFor(patients: readonly Patient[], world: World): number {
    const { rest } = this;
    if (!rest) return this.minutesIn(world);
    const lefts = this.leftFor(patients, world);
    const whole = patients.map((one) => lengthOf(rest.timer as Timer, new Frame(one, world), one));
    return Math.max(0, ...(lefts.length > 0 ? lefts : whole));
  }

  /** What is left of the rest, for each of them for whom it is under way once they sit down. */
  private leftFor(patients: readonly Patient[], world: World): number[] {
    return patients.flatMap((one) =>
      comingIn(this.game, new Frame({ ...one, activity: "rest" }, world)).flatMap(({ rule, left = 0, obstacle }) =>
        rule === this.rest && !obstacle ? left : [],
      ),
    );
  }

  private obstacleTo(patient: Patient, world: World, inputs: Inputs, healer?: Patient): string | undefined {
    const { own } = this;
    const frame = own.prepare(new Frame(patient, world), inputs, healer);
    const failed = own.condition.parts.find((part) => !part.of(frame));
    return failed && `${own.title} for ${patient.name} does not apply: ${standing(failed, frame)}.`;
  }

  private mostIn(world: World): number {
    return Number(this.most?.of(new Frame(THE_PARTY, world)) ?? Number.POSITIVE_INFINITY);
  }

  /** Those whom it is for when nobody is named. Someone hidden may be no friend, and so is left out. */
  usualAmong(party: readonly Patient[], world: World, inputs: Inputs = {}, healer?: Patient): Patient[] {
    const able = party.filter(
      (one) =>
        !one.dead &&
        (healer ? one.place === healer.place && (!one.hidden || healer.hidden) : !one.hidden) &&
        (!healer || !this.own.skipsTheFit || one._harm > 0) &&
        !this.obstacleTo(one, world, inputs, healer),
    );
    const worst = able.toSorted((a, b) => b._harm - a._harm).slice(0, this.mostIn(world));
    return able.filter((one) => worst.includes(one));
  }

  private namedIn(scene: Scene<OwnWorld>, names: readonly string[], inputs: Inputs, healer?: Patient): Patient[] {
    const { world } = scene;
    const patients = [...new Set(names.map((name) => living(scene, name, "who")))];
    if (patients.length > this.mostIn(world))
      refuse(`${this.own.title} is for at most ${this.mostIn(world)}, and not ${patients.length}.`, "who");
    for (const patient of patients) {
      if (healer) bedside(scene, { healer: healer.name, patient: patient.name });
      const obstacle = this.obstacleTo(patient, world, inputs, healer);
      if (obstacle) refuse(obstacle, "who");
    }
    return patients;
  }

  private perform(scene: Scene<OwnWorld>, call: Call): void {
    const { own } = this;
    const { world, isPartial, journal } = scene;
    const healer = own.skill && living(scene, String(call.healer), "healer");
    if (healer) own.skill?.mustBeIn(healer, world, own.title);
    const frame = own.prepare(new Frame(healer ?? THE_PARTY, world), call);
    const inputs = own.inputsIn(frame);
    const lack = own.spending.lack(frame, world, false);
    if (lack) refuse(lack, "healer");
    const names = call.who as string[] | undefined;
    if (healer && isPartial && !names && this.spreads) {
      healer._spreads = JSON.stringify([own.key, this.begin(scene, healer, inputs, [])]);
      return;
    }
    const patients = names
      ? this.namedIn(scene, names, inputs, healer)
      : this.usualAmong(world.characters, world, inputs, healer);
    if (patients.length === 0 && !isPartial) refuse(`${own.title} would be for nobody.`, "who");
    // The odds pass the time themselves.
    if (!isPartial && !this.pass(scene, patients, healer)) return;
    const hitch = healer?._isDown ? `${healer.name} is down.` : own.spending.lack(frame, world, false);
    if (hitch) return void journal?.say(own.key, [healer, ...patients], `${own.title} comes to nothing: ${hitch}`);
    const rolled = healer ? this.begin(scene, healer, inputs, patients) : inputs;
    for (const patient of patients) {
      journal?.beginEvent();
      if (!patient.dead) this.treat(scene, patient, rolled, healer);
      for (const { next, repeats } of this.follow) {
        const holds = (): boolean => repeats?.holds(own.prepare(new Frame(patient, world), rolled, healer)) ?? true;
        for (let times = 0; times < (repeats ? MOST_REPEATS : 1) && holds() && give(scene, next, patient); ) times++;
      }
    }
  }

  /** Lets its time pass. False if the wait has stopped early, just before or after a death. */
  private pass(scene: Scene<OwnWorld>, patients: readonly Patient[], healer: Patient | undefined): boolean {
    const { world, journal } = scene;
    const minutes = this.minutesFor(patients, world);
    if (minutes === 0) return true;
    for (const hidden of healer ? [] : [false, true]) {
      const some = patients.filter((one) => one.hidden === hidden);
      if (some.length > 0)
        journal?.say(this.own.key, some, `${this.own.title} for ${list(namesOf(some))}: ${duration(minutes)}.`);
      journal?.beginEvent();
    }
    const resting = this.rest ? patients : [];
    const late = resting.filter((one) => one._isDown);
    const activities = resting.map(({ activity }) => activity);
    for (const one of resting) one.activity = "rest";
    const isWhole = waitFor(scene, minutes) && this.waitForLate(scene, late, minutes);
    for (const [at, one] of resting.entries()) one.activity = activities[at] as Patient["activity"];
    journal?.beginEvent();
    return isWhole;
  }

  /** Those who were down begin a rest late. The party waits for them, unless that is half as long again, or past the deadline. */
  private waitForLate(scene: Scene<OwnWorld>, late: readonly Patient[], minutes: number): boolean {
    const { world, journal } = scene;
    const { key, title } = this.own;
    const most = Math.min(minutes / 2, (deadlineAhead(world)?.minute ?? Number.POSITIVE_INFINITY) - world.minute);
    const isDue = world.deadline?.minute === world.minute;
    const lacks = (one: Patient): number =>
      one._isDown ? Number.POSITIVE_INFINITY : Math.max(0, ...this.leftFor([one], world));
    const living = late.filter((one) => !one.dead && lacks(one) > 0);
    const waited = living.filter((one) => !isDue && lacks(one) <= most);
    for (const one of living) {
      journal?.beginEvent();
      if (waited.includes(one))
        journal?.say(
          key,
          [one],
          `${one.name} began the ${title.toLowerCase()} late, and needs ${duration(lacks(one))} more.`,
        );
      else
        journal?.say(key, [one], `${one.name} misses the ${title.toLowerCase()} for being down.`, { tone: "danger" });
    }
    journal?.beginEvent();
    return waitFor(scene, Math.max(0, ...waited.map(lacks)));
  }

  /** The healer's part. Returns the inputs, with the roll among them. */
  private begin(scene: Scene<OwnWorld>, healer: Patient, inputs: Inputs, patients: readonly Patient[]): Inputs {
    const { own, game } = this;
    const { key, title, uses } = own;
    const run = new Run(game, scene, healer);
    const step = (frame: Frame): void => {
      own.prepare(frame, inputs);
      frame.why = `${healer.name}'s ${title}`;
      own.playHealer(frame);
      own.shared?.store(frame);
    };
    const seen = patients.filter(({ hidden }) => !hidden || healer.hidden);
    const names = list((seen.length > 0 ? seen : patients).map((one) => (one === healer ? "themselves" : one.name)));
    const head = own.said(inputs, names, healer.name) ?? `${healer.name} uses ${title} on ${names}`;
    if (seen.length === 0) scene.journal?.beginEvent({ gmOnly: true });
    run.play({ rule: key, title, head, isAct: true, others: seen }, { step, uses });
    run.finish({ isUnseen: patients.length > 0 && seen.length === 0 });
    return own.inputsIn(run.frame);
  }

  private treat(scene: StepScene, patient: Patient, inputs: Inputs, healer: Patient | undefined): void {
    const { own, game } = this;
    const run = new Run(game, scene, patient);
    const step = (frame: Frame): void => own.step(own.prepare(frame, inputs, healer));
    run.play({ rule: own.key, title: own.title, healer: healer?.id }, { step, uses: own.uses });
    run.finish();
    if (patient._harm === 0 || patient.dead) endOrders(scene, patient);
  }

  /** Hands on to the others what a plan has learned from the healer alone. */
  spread(party: Party<OwnWorld>, world: World, healer: Patient, inputs: Inputs): void {
    const read = Object.entries(healer).filter(([key]) => this.own.effect.reads.has(`healer.${key}`));
    const input = JSON.stringify([inputs, Object.fromEntries(read)]);
    for (const one of this.usualAmong(party.members, world, inputs, healer))
      party.apply(party.members.indexOf(one), this.reach, input);
  }

  private readonly reach: Step<OwnWorld, string> = (scene, patient, input) =>
    this.treat(scene, patient, ...(JSON.parse(input) as [Inputs, Patient]));
}

/** False if it has had to stop for a death. */
function waitFor(scene: Scene<OwnWorld>, minutes: number): boolean {
  const end = scene.world.minute + minutes;
  wait.perform(scene as Scene, { minutes, stopForTrouble: true, accept: true } as never);
  return scene.world.minute === end;
}

/** Gives a patient an action, from the best healer at hand if it takes one. False if the rules do not allow it. */
function give(scene: Scene<OwnWorld>, next: OwnAction, patient: Patient): boolean {
  const { world, ruleset, journal } = scene;
  const { skill, key } = next;
  const healers = skill
    ? world.characters
        .filter((one) => (!one.hidden || patient.hidden) && skill.of(one, world) > 0)
        .sort((a, b) => skill.of(b, world) - skill.of(a, world))
    : [undefined];
  const call = healers
    .map((healer) => ({ do: key, patient: patient.name, ...(healer && { healer: healer.name }) }))
    .find((one) => isAllowed(ruleset as Ruleset, world, one));
  journal?.beginEvent();
  if (call) next.perform({ ...scene, override: false }, call);
  return call !== undefined;
}

function forget(_scene: StepScene, healer: Patient): void {
  healer._spreads = "";
}

export const spreaderOf =
  (all: readonly ForSeveral[]) =>
  (party: Party<OwnWorld>, world: World): void => {
    const seat = party.members.findIndex(({ _spreads }) => _spreads);
    if (seat < 0) return;
    const [key, inputs] = JSON.parse(party.members[seat]?._spreads as string) as [string, Inputs];
    party.apply(seat, forget, undefined);
    all.find(({ own }) => own.key === key)?.spread(party, world, party.members[seat] as Patient, inputs);
  };
