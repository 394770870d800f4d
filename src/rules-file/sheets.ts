import * as z from "zod";
import { typedBriefly } from "../core/brief.ts";
import { flag, label, time } from "../core/fields.ts";
import { LIMITS } from "../core/limits.ts";
import { counterpart, mustBeUnique, mustFind, named, namesOf } from "../core/names.ts";
import { endOrders } from "../core/orders.ts";
import { read } from "../core/read.ts";
import { refuse, within } from "../core/refusal.ts";
import type { Scene, StepScene } from "../core/ruleset.ts";
import { isSecret, newConditionId } from "../core/secrets.ts";
import { assignFields, commonSheet, commonState, pickFields } from "../core/sheet.ts";
import { capital } from "../core/words.ts";
import { NOBODY, newcomer } from "../core/world.ts";
import { standing } from "./account.ts";
import { follow } from "./bounds.ts";
import { isGauge, isOpenList, itemLabel, LARGEST, LONGEST, schemaOf } from "./fields.ts";
import type { Game } from "./game.ts";
import { appraise, Run } from "./run.ts";
import {
  type Field,
  Frame,
  type Holder,
  type Item,
  itemsOf,
  maxOf,
  NO_TRIES,
  type OwnWorld,
  type Patient,
  unlessFault,
} from "./scope.ts";
import { eachItem } from "./shape.ts";
import { allItems, blankOf, boundsOf, freeName, newItem, store } from "./statements.ts";
import { renew } from "./tries.ts";

type Values = Record<string, unknown>;
type Shape = Record<string, z.ZodType>;

const minutes = time("minutes", z.int().min(0).max(LONGEST));

/** A file's characters: their schemas, and how they are made, edited and shown. */
export class OwnSheets {
  readonly sheet: z.ZodObject;
  readonly state: z.ZodObject;
  private readonly game: Game;
  private readonly blank: Values;

  constructor(game: Game, spreads: boolean) {
    const { fields, names, lists } = game;
    this.game = game;
    this.sheet = z.strictObject({
      ...commonSheet,
      ...this.shapeOf(fields, undefined, false),
      dead: flag("They have died."),
    });
    const state = this.shapeOf(lists, undefined, true);
    this.state = z.strictObject({ ...commonState, ...state });
    const timers = names.timers.filter(({ list }) => !list);
    this.blank = {
      ...blankOf(fields, timers),
      dead: false,
      _harm: 0,
      _penalty: 0,
      _isDown: false,
      _isDying: false,
      _hurtToday: "no",
      ...(fields.some(({ follows }) => follows) && { _given: [] }),
      ...(spreads && { _spreads: "" }),
    };
    for (const list of lists.filter((one) => !isOpenList(one)))
      this.blank[list.key] = within([...list.path, "items"], () => this.fixedItems(list));
  }

  /** A state has the timers too. */
  private shapeOf(fields: readonly Field[], list: Field | undefined, isState: boolean): Shape {
    const { names } = this.game;
    const shape: Shape = {};
    for (const field of fields.filter(({ derived }) => derived === undefined)) {
      const isNeeded = field.isMaximum && field.usual === undefined && !list;
      shape[field.key] =
        field.type === "list"
          ? this.listSchema(field, isState)
          : isNeeded
            ? schemaOf(field)
            : schemaOf(field).optional();
    }
    if (!isState) return shape;
    if (names.oldest > 0) shape.sinceHurt = minutes.optional().meta({ title: "Time since the wound", rare: true });
    for (const { key, name, isLimit } of names.timers.filter((timer) => timer.list === list))
      shape[key] = minutes
        .nullable()
        .optional()
        .meta({ title: `${name}: ${isLimit ? "time until it is allowed again" : "time so far"}`, rare: true });
    return shape;
  }

  private listSchema(list: Field, isState: boolean): z.ZodType {
    const item = typedBriefly(z.strictObject({ name: label.optional(), ...this.shapeOf(list.fields, list, isState) }));
    return z
      .array(item)
      .max(LIMITS.listItems)
      .optional()
      .meta({
        title: capital(list.label),
        description: list.given.help ?? "",
        ...(!isOpenList(list) && { rows: this.rowsOf(list) }),
      });
  }

  /** A fixed list as a form starts it. Its pools are left empty, which is full. */
  private rowsOf(list: Field): Values[] {
    const keys = list.fields.flatMap(({ key, type, derived }) => (type === "pool" || derived !== undefined ? [] : key));
    return within([...list.path, "items"], () => this.fixedItems(list)).map((item) =>
      pickFields(item, ["name", ...keys]),
    );
  }

  /** Their ids are below 0, since they are never secrets. */
  private fixedItems(list: Field): Item[] {
    const schema = typedBriefly(z.strictObject({ name: label, ...this.shapeOf(list.fields, list, false) }));
    const items = eachItem(list.given.items, (given, at) => {
      const values = read(schema, given) as Values;
      const item = { ...newItem(this.game.names, list, -1 - at, String(values.name)), ...values };
      for (const pool of this.fullIn(list.fields, item, true)) item[pool.key] = values[pool.key] ?? maxOf(item, pool);
      return item;
    });
    if (items.length > LIMITS.listItems) refuse(`That is past the limit of ${LIMITS.listItems} items.`);
    mustBeUnique(namesOf(items), list.label);
    return items;
  }

  create(): Values {
    return { ...this.blank };
  }

  /** Someone who is not in the party, such as a hired healer. */
  stranger(world: StepScene["world"], values: Values): Patient {
    const stranger = { ...newcomer(NOBODY, "the physician", ""), ...this.blank } as Patient;
    this.edit({ world: { ...world, characters: [] } } as never, stranger, values);
    return stranger;
  }

  edit(scene: Scene<OwnWorld>, patient: Patient, values: Values): void {
    const { game } = this;
    const isNew = !scene.world.characters.some(({ id }) => id === patient.id);
    const { conditionsTaken } = patient;
    const wasFit = patient._harm === 0;
    const run = new Run(game, { ...scene, journal: undefined }, patient, isNew);
    const { frame } = run;
    const full = this.fullIn(game.fields, patient, isNew);
    const changed = Object.keys(values).filter(
      (key) => values[key] !== undefined && (isNew || values[key] !== patient[key]),
    );
    assignFields(patient, Object.fromEntries(Object.entries(values).filter(([, value]) => !Array.isArray(value))));
    follow(game, frame, changed);
    const items = game.lists.flatMap((list) =>
      within([list.key], () => this.editList(list, patient, values[list.key] as Values[] | undefined, isNew)),
    );
    mustBeUnique(namesOf(allItems(patient, game.lists)), "of their wounds and conditions");
    for (const { list, item, given, wasFull, at } of items)
      within([list.key, at], () => this.settlePools(frame, list.fields, item, given, wasFull));
    this.settlePools(frame, game.fields, patient, values, full);
    for (const { list, item, at } of items.filter((one) => one.item.id > conditionsTaken)) {
      const ended =
        list.endsWhen?.of(frame.about(patient, item)) && standing(list.endsWhen, frame.about(patient, item));
      if (ended)
        refuse(
          `${capital(item.name)} would be over at once, with ${ended}. Give it a value, as in "${item.name} 3".`,
          list.key,
          at,
        );
    }
    if (values.dead === false && game.dead?.of(frame))
      refuse(`${patient.name} cannot be alive with ${standing(game.dead, frame)}.`, "dead");
    const wasDead = patient.dead;
    run.finish({ isEdit: true });
    if (patient.dead && !wasDead) scene.journal?.say("death", [patient], `${patient.name} dies.`, { tone: "danger" });
    // Harm that is typed onto a sheet is a new wound too.
    if (wasFit && patient._harm > 0) {
      const age = (values.sinceHurt as number | undefined) ?? 0;
      patient.sinceHurt = age === game.names.oldest && !isNew ? 0 : age;
      renew(patient, "wound");
    }
    if (patient.care && (patient._harm === 0 || patient.dead)) endOrders(scene, patient);
  }

  /** After a change of house rules, which can move any bound. */
  settle(scene: Scene<OwnWorld>, patient: Patient): void {
    const run = new Run(this.game, scene, patient).edited();
    run.play({ rule: "rule", title: "The house rules" }, {});
    run.finish({ isEdit: true });
  }

  private fullIn(fields: readonly Field[], holder: Holder, isNew: boolean): Field[] {
    return fields.filter(
      (field) =>
        field.type === "pool" && (isNew ? field.usual === undefined : holder[field.key] === maxOf(holder, field)),
    );
  }

  /** A pool that was full stays full. A value that is given must be within its bounds. */
  private settlePools(
    frame: Frame,
    fields: readonly Field[],
    holder: Holder,
    given: Values,
    full: readonly Field[],
  ): void {
    const { patient } = frame;
    for (const field of fields) {
      const { key, label, derived, least, most, maximum } = field;
      const value = given[key];
      if (derived !== undefined || (value === undefined && full.includes(field)))
        store(frame, field, holder, patient, LARGEST);
      else if (typeof value === "number" && (least || most || maximum)) {
        const [low, high] = boundsOf(frame, field, holder, patient);
        if (value > high || value < Math.min(low, high))
          refuse(
            `${capital(label)} must be from ${low} to ${high}, not ${value}.${value > high && maximum && maximum.derived === undefined ? ` Give ${maximum.key} too.` : ""}`,
            key,
          );
      }
    }
  }

  private editList(
    list: Field,
    patient: Patient,
    written: Values[] | undefined,
    isNew: boolean,
  ): { list: Field; item: Item; given: Values; wasFull: Field[]; at: number }[] {
    const before = itemsOf(patient, list);
    const taken = [
      ...allItems(
        patient,
        this.game.lists.filter((one) => one !== list),
      ),
      ...((written ?? []).filter(({ name }) => name) as Item[]),
    ];
    const isOpen = isOpenList(list);
    const all = (written ?? []).map((given, at) => {
      const old = before[at];
      const name = given.name ?? (old && !named(taken, old.name) ? old.name : freeName([...taken, ...before], list));
      if (!given.name) taken.push({ name } as Item);
      return {
        ...given,
        name: isOpen
          ? String(name)
          : within([at], () => mustFind(before, String(name), `There is no ${itemLabel(list)} called`).name),
      };
    });
    mustBeUnique(namesOf(all), list.label);
    const wanted = isOpen && written ? all : before.map(({ name }) => named(all, name) ?? { name });
    const edits = wanted.map((given: Values, at) => {
      const old = counterpart(before, wanted, at);
      const item = old ? { ...old } : newItem(this.game.names, list, newConditionId(patient), "");
      const wasFull = this.fullIn(list.fields, item, isNew || !old);
      return { list, item: Object.assign(item, given), given, wasFull, at: Math.max(0, all.indexOf(given as Item)) };
    });
    patient[list.key] = edits.map(({ item }) => item);
    return edits;
  }

  /** The lists, without their bookkeeping. */
  read(patient: Patient): Values {
    return Object.fromEntries(
      this.game.lists.map((list) => {
        const keys = Object.keys(
          (this.state.shape[list.key] as z.ZodOptional<z.ZodArray<z.ZodObject>>).unwrap().element.shape,
        );
        return [list.key, itemsOf(patient, list).map((item) => pickFields(item, keys))];
      }),
    );
  }

  /** As they would be without their secrets, and with nothing of who has tried what. */
  shown(actual: Patient, world: OwnWorld): Values {
    const patient = { ...actual, _tries: NO_TRIES, _hurtToday: "no", conditionsTaken: 0 } as Patient;
    for (const list of this.game.lists) {
      const known = itemsOf(actual, list).filter((item) => !isSecret(actual, item));
      patient[list.key] = known.map((item) => ({
        ...item,
        _tries: NO_TRIES,
        id: item.id < 0 ? item.id : ++patient.conditionsTaken,
      }));
    }
    unlessFault(() => appraise(this.game, new Frame(patient, world)), undefined);
    // Care would have ended by now, but for the secret.
    const care = patient._harm === 0 && actual._harm > 0 ? { care: null } : {};
    return {
      ...pickFields(patient, [...Object.keys(this.blank), "conditionsTaken"]),
      ...care,
      ...(actual._hurtToday === "in secret" && { damagedToday: false }),
    };
  }

  /** Unhurt, with all that play changes as it starts. */
  restored(hurt: Patient): Patient {
    const { fields, uses, fit, names } = this.game;
    const reset = (own: readonly Field[], holder: Holder, blank: Values): Holder => {
      const kept = own.filter(
        ({ key, type, isMaximum }) =>
          isMaximum ||
          !(isGauge({ type } as Field) || uses.writes.has(key) || (type !== "number" && fit.uses.reads.has(key))),
      );
      const fresh = {
        ...holder,
        ...blank,
        ...pickFields(holder, ["id", "name", ...kept.map(({ key }) => key)]),
        sinceHurt: names.oldest,
      } as Holder;
      for (const field of own) {
        if (field.type === "pool") fresh[field.key] = maxOf(holder, field);
        if (field.type === "list")
          fresh[field.key] = isOpenList(field)
            ? []
            : itemsOf(holder, field).map((item) => reset(field.fields, item, newItem(names, field, 0, "")));
      }
      return fresh;
    };
    return { ...reset(fields, hurt, this.blank), ...pickFields(hurt, ["_given"]), care: null } as Patient;
  }
}
