import { countdown, DAY } from "../core/clock.ts";
import type { Card, Display, Gauge, Note } from "../core/display.ts";
import { capital } from "../core/words.ts";
import { changesSaid, fieldsSaid, itemSaid } from "./account.ts";
import type { Care } from "./care.ts";
import { isGauge, isOpenList, kindOf, labelled, timeSaid, valueSaid } from "./fields.ts";
import { gainSaid } from "./gains.ts";
import { type Game, lackOf } from "./game.ts";
import { askOf, comingIn, foreseen, missedIn, type Pending, pendingIn, whichSaid } from "./pending.ts";
import {
  type Field,
  Frame,
  type Holder,
  type Item,
  itemsOf,
  maxOf,
  type OwnWorld,
  type Patient,
  unlessFault,
  type Value,
} from "./scope.ts";
import type { OwnSheets } from "./sheets.ts";

/** More than this many are a bar, and not a row of marks. */
const MOST_MARKS = 12;

const statusOf = ({ dead, _isDying, _isDown, _harm }: Patient): string =>
  dead ? "dead" : _isDying ? "dying" : _isDown ? "down" : _harm > 0 ? "hurt" : "fit";

const ownStatusOf = ({ status }: Game, patient: Patient, world: OwnWorld): string =>
  status && !patient.dead
    ? unlessFault(() => String(status.of(new Frame(patient, world))), statusOf(patient))
    : statusOf(patient);

/** A class needs no label, and a modifier has its sign. */
function traitSaid(field: Field, patient: Patient): string[] {
  const value = patient[field.key];
  if (field.key === "class" && kindOf(field) === "text") return value ? [String(value)] : [];
  return Number(field.given.min) < 0 && Number(value) > 0 ? [`${field.label} +${value}`] : fieldsSaid([field], patient);
}

function gaugeOf({ fit, main }: Game, field: Field, holder: Holder, label = field.label): Gauge[] {
  const { key, type, maximum } = field;
  const [value, max] = [holder[key] as number, maxOf(holder, field)];
  // Beside hit points, an empty track such as exhaustion is no news.
  if (!max || (type === "track" && value === 0 && main?.type === "pool")) return [];
  if (type === "pool" && (fit.uses.reads.has(key) || (max > MOST_MARKS && maximum?.derived === undefined)))
    return [{ kind: "bar", label, value, max, ...(field !== main && { isMinor: true }) }];
  return max > 2 * MOST_MARKS && type === "track"
    ? []
    : [
        {
          kind: "supply",
          filled: value,
          of: max,
          legend: `${label} ${value} of ${max}`,
          ...(type === "pool" && { spends: label }),
        },
      ];
}

function timerNote({ rule, holder, left, obstacle }: Pending, { settings }: OwnWorld): Note[] {
  if (left === undefined || obstacle) return [];
  const when = left > DAY ? timeSaid(Math.round(left / DAY) * DAY) : countdown(left, settings.roundMinutes);
  const text = `${rule.name}${whichSaid(rule, holder)} in ${when}`;
  return [
    { text, ...(rule.uses.kills && { kind: "danger", brief: text }), ...(rule.list && { condition: holder.name }) },
  ];
}

/** As in "bruise 2, bleeding", for a row. */
function itemBrief({ fields }: Field, item: Item): string {
  const gauge = fields.find(isGauge);
  const flags = fields.filter(({ key, type, usual }) => type === "flag" && item[key] !== usual);
  const figure = gauge ? ` ${valueSaid("number", item[gauge.key] as number)}` : "";
  const most = gauge?.type === "pool" ? `/${maxOf(item, gauge)}` : "";
  // "wound 1 7" would read as 17.
  const size = figure && /\d$/.test(item.name) ? ` (${figure.trim()}${most})` : figure + most;
  return [item.name + size, ...fieldsSaid(flags, item)].join(", ");
}

/** A length of time that is being counted down has a note of its own, which says what is left of it. */
const isCounting = (pending: readonly Pending[], item: Item, { key, type }: Field): boolean =>
  type === "time" &&
  pending.some(({ rule, holder, obstacle }) => holder === item && !obstacle && rule.timer?.length.uses.reads.has(key));

function cardOf(game: Game, care: Care, patient: Patient, world: OwnWorld): Card {
  const shown = game.fields.filter(({ given }) => given.show !== false);
  const isInPlay = ({ key }: Field): boolean => game.uses.writes.has(key) || game.fit.uses.reads.has(key);
  const traits = shown.filter(
    (field) => !isGauge(field) && (!isInPlay(field) || (field.type === "number" && field.usual !== 0)),
  );
  const subtitle = capital(
    traits
      .flatMap((field) => (field.follows ? [] : traitSaid(field, patient)))
      .slice(0, 5)
      .join(" · "),
  );
  const status = patient._isDown && !patient._isDying ? ownStatusOf(game, patient, world) : statusOf(patient);
  if (patient.dead) return { subtitle, status, gauges: [], notes: [] };
  const marks = shown.filter(
    (field) => !traits.includes(field) && field.type !== "pool" && patient[field.key] !== field.usual,
  );
  const gauges = [...new Set([game.main ?? [], shown.filter(isGauge)].flat())].flatMap((field) =>
    gaugeOf(game, field, patient),
  );
  const pending = askOf(comingIn, game, care, patient, world);
  const injuries: Note[] = [];
  const hurt: string[] = [];
  for (const list of shown.filter(({ type }) => type === "list")) {
    const pool = list.fields.find(({ type }) => type === "pool");
    const lackIn = (item: Item): number => list.fields.filter(isGauge).reduce((sum, one) => sum + lackOf(one, item), 0);
    for (const item of itemsOf(patient, list).toSorted((a, b) => lackIn(b) - lackIn(a))) {
      const fields = list.fields.filter((field) => !isCounting(pending, item, field));
      const brief = itemBrief(list, item);
      if (isOpenList(list))
        injuries.push({ text: itemSaid({ ...list, fields }, item), brief, kind: "injury", condition: item.name });
      else if (lackIn(item) > 0) {
        if (pool) gauges.push(...gaugeOf(game, pool, item, item.name));
        const rest = fieldsSaid(
          fields.filter((field) => field !== pool),
          item,
        );
        if (rest.length > 0) injuries.push({ text: `${item.name}: ${rest.join(", ")}`, brief, kind: "injury" });
      } else continue;
      hurt.push(brief);
    }
  }
  const timers = pending.flatMap((one) => timerNote(one, world));
  const undrawn = marks.filter((field) => !isGauge(field) || gaugeOf(game, field, patient).length === 0);
  const notes = [...fieldsSaid(undrawn, patient).map((text): Note => ({ text, brief: text })), ...injuries, ...timers];
  const pools = shown.filter(
    (field) =>
      field.type === "pool" && field !== game.main && game.fit.uses.reads.has(field.key) && lackOf(field, patient) > 0,
  );
  const briefs = [...timers.flatMap(({ brief }) => brief ?? []), ...hurt, ...fieldsSaid([...pools, ...marks], patient)];
  const summary = status === "hurt" && briefs.length > 0 ? briefs : [...new Set([status, ...briefs])];
  return { subtitle, status, summary, gauges, notes };
}

export function displayOf(game: Game, care: Care, sheets: OwnSheets): Partial<Display<OwnWorld>> {
  const { main, fields, file, names } = game;
  const entered = fields.filter(({ derived, given }) => derived === undefined && given.show !== false);
  // What follows from the rest of a sheet seldom needs typing.
  const isImplied = (field: Field): boolean =>
    field.follows !== undefined ||
    (isGauge(field) &&
      !game.fit.uses.reads.has(field.key) &&
      (field.maximum?.derived !== undefined || (field.type === "track" && !field.maximum)));
  const essentials = entered
    .filter((field) => !isImplied(field))
    .filter(
      (field) =>
        field.type === "list" ||
        isGauge(field) ||
        !game.uses.writes.has(field.key) ||
        (field.usual !== 0 && field.type === "number") ||
        field.isMaximum,
    );
  const wound = game.lists.find((list) => isOpenList(list) && game.fit.uses.reads.has(list.key))?.fields.find(isGauge);
  const healing = (patient: Patient, world: OwnWorld): Pending[] =>
    askOf(pendingIn, game, care, patient, world).filter(({ rule }) => rule.heals);
  const subjects: Record<string, string[]> = Object.create(null);
  for (const { key, given } of names.settings) {
    const subject = given.group ?? "This game's own";
    subjects[subject] = [...(subjects[subject] ?? []), key];
  }
  const obstacleOf = (patient: Patient, world: OwnWorld): Pending | undefined =>
    askOf(missedIn, game, care, patient, world)[0];
  return {
    subjects,
    ...(file.credit && { credit: file.credit }),
    blurb: file.about ?? "",
    essentials: ["place", ...essentials.map(({ key }) => key)],
    exampleLine: ["Tamsin", ...(main?.type === "pool" ? ["9/17"] : [])].join(", "),
    mostDamage: Math.min(30, Math.max(4, Number((main ?? wound)?.maximum?.usual ?? 30))),
    card: (patient, world) => cardOf(game, care, patient, world),
    report: (patient, world) => ({
      name: patient.name,
      place: patient.place,
      status: ownStatusOf(game, patient, world),
      ...Object.fromEntries(fields.map(({ key }) => [key, patient[key]])),
      ...sheets.read(patient),
    }),
    tracked: (patient) => (main ? { [main.key]: patient[main.key] as number } : {}),
    gain: (...parts) => gainSaid(game, ...parts),
    hindrance(patient, world) {
      if (patient.dead || patient._harm === 0) return patient.dead ? "dead" : undefined;
      const blocked = obstacleOf(patient, world);
      if (blocked) return `${blocked.rule.name} does nothing (${blocked.obstacle?.said})`;
      const isMending = (one: Pending): boolean => {
        if (one.rule.uses.rolls) return true;
        const after = unlessFault(() => foreseen(game, care.frameOf(patient, world), one), undefined);
        return after !== undefined && changesSaid(game, patient, after).length > 0;
      };
      const pending = healing(patient, world);
      if (pending.length === 0) return "no rule heals this by itself";
      return pending.some(isMending) ? undefined : "rest alone does not heal this";
    },
    wants: (patient, world) =>
      ({ "@rest": patient.activity === "rest" ? "help" : "rest", "@care": "care", "@place": "a move" })[
        obstacleOf(patient, world)?.obstacle?.use ?? ""
      ] ?? "help",
    lingering: (patient, world) =>
      healing(patient, world).flatMap(({ rule, holder, left, obstacle }) =>
        rule.list && rule.timer?.repeats === false
          ? { name: holder.name, endsAt: obstacle ? null : world.minute + (left ?? 0), treated: false }
          : [],
      ),
    placeNote(place) {
      const odd = names.place.filter(({ key, usual }) => ((place as unknown as Holder)[key] ?? usual) !== usual);
      return (
        odd
          .map((field) => labelled(field.label, kindOf(field), (place as unknown as Holder)[field.key] as Value))
          .join(", ") || undefined
      );
    },
  };
}
