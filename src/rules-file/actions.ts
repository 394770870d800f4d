import type * as z from "zod";
import { action } from "../core/action.ts";
import { dice, healer as healerField, maybe, patient as patientField, reference } from "../core/fields.ts";
import { priceAt, purchase } from "../core/money.ts";
import { entryOf, mustFind, slug, squashed } from "../core/names.ts";
import { endOrders } from "../core/orders.ts";
import { read } from "../core/read.ts";
import { type Path, refuse, refuseAs, within } from "../core/refusal.ts";
import type { ActionRule, Scene, StepScene } from "../core/ruleset.ts";
import { bedside, limit, living } from "../core/scene.ts";
import { isSecret } from "../core/secrets.ts";
import { forSeveral } from "../core/several.ts";
import { capital, remembered, spoken } from "../core/words.ts";
import { buyFirst } from "../mechanics/potions.ts";
import { standing } from "./account.ts";
import { Skill } from "./care.ts";
import { canWound, hurting, WOUND_FIELDS } from "./damage.ts";
import { itemLabel, LARGEST, LONGEST, optionalShape, plainNumber, readFields, timeSaid } from "./fields.ts";
import { type Condition, conditionOf, type Formula, formulaOf } from "./formula.ts";
import { canHeal, followed, type Game, sheetScope } from "./game.ts";
import { fieldTerm } from "./names.ts";
import { withLocal } from "./results.ts";
import { bodyOf, listOf } from "./rules.ts";
import { Run } from "./run.ts";
import {
  type Field,
  Frame,
  type Holder,
  type Item,
  itemsOf,
  type Kept,
  NO_TRIES,
  type OwnWorld,
  type Patient,
  type Scope,
  type Step,
  Uses,
  unlessFault,
  type Value,
} from "./scope.ts";
import { actionShape, words } from "./shape.ts";
import { store } from "./statements.ts";
import { blockOf } from "./steps.ts";
import { mistake } from "./syntax.ts";
import { keysOf, type Limit, limitOf, spendTry, waitFor, waitSaid } from "./tries.ts";
import { type Goods, Spending } from "./uses.ts";

/** A plan chooses afresh at each, so more would make it slow. */
const MOST_RETRIES = 12;

const FOR_ONE = ["each", "limit", "within", "costs", "hurts"] as const;
const FOR_SEVERAL = ["takes", "follow"] as const;

export interface Call {
  patient: string;
  healer?: string | undefined;
  which?: string | undefined;
  buy?: boolean | undefined;
  called?: string | undefined;
  hidden?: boolean | undefined;
  if?: string | undefined;
  [input: string]: unknown;
}

interface Obstacle {
  said: string;
  /** The game master can lift it. */
  isLimit?: boolean;
}

/** Something that people can do, as a file gives it. */
export class OwnAction {
  readonly key: string;
  readonly title: string;
  readonly path: Path;
  readonly given: z.infer<typeof actionShape>;
  readonly list: Field | undefined;
  readonly inputs: Field[];
  readonly skill: Skill | undefined;
  readonly spending: Spending;
  readonly uses = new Uses();
  readonly skipsTheFit: boolean;
  /** What its `when` and its steps touch, apart from what it uses up and what the healer does. */
  readonly effect = new Uses();
  readonly healerDoes: { step: Step; uses: Uses } | undefined;
  readonly worth: Formula | undefined;
  /** Where its formulas are compiled. */
  readonly scope: Scope;
  /** For several patients, the roll that is made once for them all. */
  readonly shared: Kept | undefined;
  readonly step: Step;
  private readonly game: Game;
  private readonly physician: (world: StepScene["world"]) => Patient;
  private readonly inputSlot: number;
  readonly condition: Condition;
  readonly limit: Limit | undefined;
  private readonly within: Formula | undefined;
  private readonly costs: Formula | undefined;
  private readonly proviso: (text: string) => Condition;

  constructor(game: Game, name: string, source: unknown, goods: Goods, physician: OwnAction["physician"]) {
    const { names } = game;
    const given = read(actionShape, source);
    const isForSeveral = given.patients !== undefined;
    const misfit = (isForSeveral ? FOR_ONE : FOR_SEVERAL).find((key) => given[key] !== undefined);
    if (misfit)
      within([misfit], () =>
        mistake(
          isForSeveral
            ? `An action for several patients has no ${misfit}.`
            : `Only an action with "patients" has "${misfit}".`,
        ),
      );
    this.game = game;
    this.given = given;
    this.physician = physician;
    this.key = slug(spoken(name).replace(/['’]/g, ""));
    this.title = capital(/\s/.test(name) ? name : spoken(name));
    this.list = listOf(game, given);
    this.skill = given.healer === undefined ? undefined : new Skill(game, given.healer);
    this.inputs = within(["inputs"], () => readFields(given.inputs, "input", [...names.taken]));
    this.inputSlot = names.slots++;
    const base = sheetScope(names, "", this.list, this.uses);
    const locals = new Map<string, Kept>();
    const scope: Scope = { ...base, locals, without: this.skill ? {} : { healer: 'here. Give the action a "healer"' } };
    const sure = (where: string): Scope => ({ ...scope, without: { ...scope.without, dice: `in ${where}` } });
    this.scope = scope;
    for (const field of this.inputs) {
      if (field.given.follows !== undefined)
        field.follows = within(["inputs", field.key, "follows"], () => followed(field, sure("follows")));
      const term = fieldTerm(scope, field, (frame) => frame.slots[this.inputSlot] as object);
      locals.set(field.key, { store() {}, term: () => term, choices: field.given.choices, readers: 0 });
    }
    const part = <T>(key: keyof typeof given, make: (source: never, scope: Scope) => T): T | undefined =>
      given[key] === undefined ? undefined : within([key], () => make(given[key] as never, sure(key)));
    this.condition = within(["when"], () => conditionOf(given.when, { ...sure("when"), uses: this.effect }));
    this.limit = part("limit", limitOf);
    this.within = part("within", (text, own) => formulaOf(text, own, "time", "within"));
    if (this.within) names.oldest = Math.max(names.oldest, Math.floor(Number(this.within.constant ?? LONGEST - 1)) + 1);
    this.costs = part("costs", (text, own) => formulaOf(text, own, "number", "costs"));
    this.spending = within(["uses"], () => new Spending(given.uses, sure("uses"), goods));
    this.worth = part("worth", (text, own) => formulaOf(text, { ...own, uses: new Uses() }, "number", "worth"));
    if (this.worth?.uses.reads.size)
      within(["worth"], () => mistake("worth can use only the inputs and the settings."));
    this.healerDoes = part("healerDoes", (steps) => {
      if (!this.skill) mistake("This action has no healer.");
      const uses = new Uses();
      const step = blockOf(steps, {
        ...scope,
        uses,
        without: { healer: "in healerDoes, where bare names are theirs" },
      });
      game.uses.add(uses);
      for (const key of uses.writes) this.uses.writes.add(`healer.${key}`);
      return { step, uses };
    });
    const inner = { ...scope, uses: this.effect };
    const isShared = isForSeveral && this.skill && given.roll !== undefined;
    this.shared = isShared ? within(["roll"], () => this.sharedRoll(scope)) : undefined;
    const step = this.shared
      ? bodyOf(
          Object.fromEntries(Object.entries(source as object).filter(([key]) => squashed(key) !== "roll")),
          withLocal(inner, "roll", this.shared),
        )
      : bodyOf(source, inner, isForSeveral);
    this.uses.add(this.effect);
    this.path = ["actions", name];
    this.step = given.hurts ? hurting(game, step) : step;
    this.skipsTheFit = !given.hurts && !given.always && canHeal(game, this.uses);
    // A call's own condition must leave the game as it was compiled.
    this.proviso = remembered((text) =>
      conditionOf(text, {
        ...sure("if"),
        uses: new Uses(),
        without: { ...sure("if").without, age: "in if" },
        names: { ...names, size: 0 },
      }),
    );
    game.uses.add(this.uses);
  }

  /** It is kept among the inputs, so that each patient's frame has it. */
  private sharedRoll(scope: Scope): Kept {
    const roll = formulaOf(this.given.roll, scope, "number", "A roll for several patients");
    const odd = [...roll.uses.reads].find((key) => !/^(healer\.|@care)/.test(key));
    if (odd)
      mistake("It is rolled once for all the patients, so it can use only the healer, the inputs and the settings.");
    const value = (frame: Frame): number => this.inputsIn(frame).roll as number;
    return {
      readers: 0,
      term: () => ({ kind: "number", of: value, said: (frame) => String(value(frame)) }),
      store: (frame) => {
        this.inputsIn(frame).roll = roll.told(frame);
      },
    };
  }

  inputsIn(frame: Frame): Record<string, Value> {
    return frame.slots[this.inputSlot] as Record<string, Value>;
  }

  /** As in "Ada casts Mend at level 2 on Bo", if the file has words for it. */
  said(inputs: Readonly<Record<string, unknown>>, patient: string, healer: string): string | undefined {
    const says = this.given.says?.replace(/\{(\w+)\}/g, (whole, key) => String(entryOf(inputs, key) ?? whole));
    return says && (this.skill ? `${healer} ${says} ${patient}` : `${patient} ${says}`);
  }

  get rule(): ActionRule<OwnWorld> {
    const { list, skill, spending, given, title, game, uses } = this;
    const shape = {
      ...(skill && {
        healer: maybe(healerField, "Who does it. Left out, it is paid for where the place has a price for it."),
      }),
      patient: patientField,
      ...(list && {
        which: maybe(reference(`item ${list.key}`, ""), "The first that it can be done for, if left out.").meta({
          title: capital(itemLabel(list)),
        }),
      }),
      ...(canWound(game, uses) && given.hurts && { called: WOUND_FIELDS.called }),
      ...optionalShape(this.inputs),
      ...(spending.goods.length > 0 && { buy: buyFirst }),
      ...(canWound(game, uses) && {
        hidden: given.hurts ? WOUND_FIELDS.hidden : WOUND_FIELDS.hidden.meta({ rare: true }),
      }),
      ...(uses.rolls && { dice }),
      if: words.optional().meta({
        unasked: true,
        description: "A condition. As a step to come, it is passed over where this fails.",
      }),
    };
    const rule = action(given.note ?? `${title}.`, shape, (scene: Scene<OwnWorld>, call) =>
      this.perform(scene, call as Call),
    );
    return skill || list ? rule : (forSeveral(rule as ActionRule) as ActionRule<OwnWorld>);
  }

  /** A frame in which its formulas can be worked out for a call. */
  prepare(frame: Frame, call: Readonly<Record<string, unknown>>, healer = frame.patient): Frame {
    frame.healer = healer;
    frame.isTended = frame.patient.care !== null;
    frame.title = this.title;
    const inputs = {} as Holder;
    frame.slots[this.inputSlot] = inputs;
    if (this.shared) inputs.roll = call.roll;
    for (const field of this.inputs) {
      const { key, usual, follows, given } = field;
      inputs[key] = call[key] ?? usual;
      if (!follows || call[key] !== undefined) continue;
      store(frame, field, inputs, frame.patient, follows.of(frame));
      if (typeof inputs[key] === "number")
        inputs[key] = Math.min(
          plainNumber(given.max) ?? LARGEST,
          Math.max(plainNumber(given.min) ?? -LARGEST, inputs[key]),
        );
    }
    return frame;
  }

  /** The healer's part, where it is played apart from the patient's. */
  playHealer(frame: Frame): void {
    this.spending.takeFields(frame);
    this.healerDoes?.step(frame);
  }

  private tryKeys(healer: Patient): string[] {
    return this.limit ? keysOf(this.key, this.limit, healer.id) : [];
  }

  waitOf(holder: Holder | undefined, healer: Patient): ReturnType<typeof waitFor> {
    return holder && holder._tries !== NO_TRIES ? waitFor(holder, this.tryKeys(healer)) : undefined;
  }

  /** The minutes from now at which it could be tried, again and again, if it has to wait between tries. */
  retriesFor(holder: Holder | undefined, patient: Patient, world: OwnWorld, inputs: Record<string, unknown>): number[] {
    const renewal = this.limit?.renewal;
    if (!holder || typeof renewal !== "object") return [];
    const frame = this.prepare(new Frame(patient, world), inputs);
    frame.slots[0] = holder;
    const between = unlessFault(() => Math.ceil(Number(renewal.of(frame))), 0);
    const [first = 0] = Object.entries(holder._tries).flatMap(([key, wait]) =>
      key.startsWith(`${this.key} `) ? Number(wait) || [] : [],
    );
    return Array.from({ length: MOST_RETRIES }, (_, at) => first + at * between);
  }

  private obstaclesIn(frame: Frame, holder: Holder, call: Call, world: OwnWorld): Obstacle[] {
    const { patient, healer } = frame;
    const what = `${this.title} for ${patient.name}${this.list ? ` (${holder.name})` : ""}`;
    frame.slots[0] = holder;
    const parts = [
      ...this.condition.parts,
      ...(call.if ? within(["if"], () => this.proviso(call.if as string)).parts : []),
    ];
    const failed = parts.find((part) => !part.of(frame));
    const said = failed
      ? `${what} does not apply: ${standing(failed, frame)}.`
      : this.spending.lack(frame, world, call.buy === true);
    if (said) return [{ said }];
    const wait = this.waitOf(holder, healer);
    const window = Number(this.within?.of(frame));
    return [
      ...(holder.sinceHurt > window
        ? [`${what} comes too late: it must be within ${timeSaid(window)} of the wound.`]
        : []),
      ...(wait !== undefined
        ? [
            `${what} has been tried${this.limit?.isPerHealer ? ` by ${healer.name}` : ""}, and cannot be again ${waitSaid(wait, world.settings.roundMinutes)}.`,
          ]
        : []),
    ].map((one) => ({ said: one, isLimit: true }));
  }

  private holderFor(frame: Frame, call: Call, world: OwnWorld): Holder {
    const { list } = this;
    const { patient } = frame;
    if (!list) return patient;
    const items = itemsOf(patient, list);
    if (call.which !== undefined)
      return mustFind(items, call.which, `${patient.name} has no ${itemLabel(list)} called`, "which");
    const obstacles = items.map((item) => this.obstaclesIn(frame, item, call, world));
    const at = [
      obstacles.findIndex((some) => some.length === 0),
      obstacles.findIndex((some) => some[0]?.isLimit),
      0,
    ].find((one) => one >= 0);
    return items[at as number] ?? refuse(`${patient.name} has no ${list.label}.`, "patient");
  }

  private peopleIn(scene: Scene<OwnWorld>, call: Call): { patient: Patient; healer: Patient; fee?: number } {
    const { world } = scene;
    if (this.skill && call.healer !== undefined) {
      const people = bedside(scene, { healer: call.healer, patient: call.patient });
      this.skill.mustBeIn(people.healer, world, this.title);
      return people;
    }
    const patient = living(scene, call.patient);
    if (!this.skill) return { patient, healer: patient };
    const fee =
      priceAt(world, patient.place, this.key) ??
      refuseAs("missing", `Name a healer: ${patient.place} has no price for ${this.title}.`, "healer");
    this.skill.mustBeInPhysician(this.physician(world), world, this.title);
    return {
      patient,
      fee,
      healer: { ...this.physician(world), name: `the physician at ${patient.place}`, place: patient.place },
    };
  }

  /** Returns the name of its first result. */
  perform(scene: Scene<OwnWorld>, call: Call): string | undefined {
    const { game, list, title, key, spending, skill } = this;
    const { world } = scene;
    const { patient, healer, fee } = this.peopleIn(scene, call);
    if (this.skipsTheFit && patient._harm === 0) refuse(`${patient.name} is fit.`, "patient");
    const before = this.prepare(new Frame(patient, world, scene), call, healer);
    const holder = this.holderFor(before, call, world);
    for (const { said, isLimit } of this.obstaclesIn(before, holder, call, world)) {
      if (isLimit) limit(scene, [patient], said);
      else refuse(said);
    }
    const isUnseen =
      patient.hidden || call.hidden === true || (list !== undefined && isSecret(patient, holder as Item));
    purchase(scene, (fee ?? 0) + Math.max(0, Number(this.costs?.of(before) ?? 0)), `${title} for ${patient.name}`, [
      patient,
    ]);
    spending.takeGoods(scene, before, call.buy === true, isUnseen);

    const inputs = this.inputsIn(before);
    const [run, other] = [
      new Run(game, scene, patient),
      healer === patient
        ? undefined
        : new Run(game, fee === undefined ? scene : { ...scene, journal: undefined }, healer),
    ];
    run.frame.wound = call;
    const play = (frame: Frame): void => {
      this.prepare(frame, inputs, healer);
      if (this.limit)
        spendTry((frame.slots[0] as Holder | undefined) ?? patient, this.tryKeys(healer), this.limit, frame);
      spending.takeFields(frame);
      if (this.healerDoes) {
        const own = other
          ? Object.assign(this.prepare(other.frame, inputs), { story: frame.story, why: frame.why })
          : frame;
        this.healerDoes.step(own);
      }
      this.step(frame);
    };
    const by = !this.skill ? undefined : fee === undefined ? healer.id : patient.place;
    const head = scene.journal && this.said(inputs, skill && !other ? "themselves" : patient.name, healer.name);
    const { main } = game;
    // Whoever rolls one die after another can see how far they have come.
    const why = head && main?.maximum ? `${head} (${patient[main.key]}/${patient[main.maximum.key]})` : head;
    run.play(
      { rule: key, title, head, why, healer: by, isAct: true },
      { step: play, list, uses: this.uses },
      holder.id as number,
    );
    const { result } = run.frame;
    run.finish();
    if (patient._harm === 0 || patient.dead) endOrders(scene, patient);
    other?.play({ rule: key, title, patient }, {});
    other?.finish({ isUnseen });
    return result;
  }
}
