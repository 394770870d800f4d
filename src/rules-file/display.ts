import { countdown, DAY } from "../core/clock.ts";
import type { Card, Display, Gauge, Note } from "../core/display.ts";
import { capital, figure } from "../core/words.ts";
import { fieldsSaid, itemSaid } from "./account.ts";
import type { Care } from "./care.ts";
import { isGauge, isOpenList, kindOf, labelled, timeSaid } from "./fields.ts";
import { type Game, lackOf } from "./game.ts";
import { askOf, missedIn, type Pending, pendingIn, whichSaid } from "./pending.ts";
import { type Field, type Holder, itemsOf, type OwnWorld, type Patient, type Value } from "./scope.ts";
import type { OwnSheets } from "./sheets.ts";

/** More than this many are a bar, and not a row of marks. */
const MOST_MARKS = 12;

const statusOf = ({ dead, _isDying, _isDown, _harm }: Patient): string =>
  dead ? "dead" : _isDying ? "dying" : _isDown ? "down" : _harm > 0 ? "hurt" : "fit";

function gaugeOf({ fit }: Game, field: Field, holder: Holder, label = field.label): Gauge[] {
  const { key, type, maximum } = field;
  const [value, max] = [holder[key] as number, holder[maximum?.key ?? ""] as number];
  if (!max) return [];
  if (type === "pool" && (fit.uses.reads.has(key) || max > MOST_MARKS)) return [{ kind: "bar", label, value, max }];
  return max > 2 * MOST_MARKS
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

function cardOf(game: Game, care: Care, patient: Patient, world: OwnWorld): Card {
  const shown = game.fields.filter(({ given }) => given.show !== false);
  const isInPlay = ({ key }: Field): boolean => game.uses.writes.has(key) || game.fit.uses.reads.has(key);
  const traits = shown.filter(
    (field) => !isGauge(field) && (!isInPlay(field) || (field.type === "number" && field.usual !== 0)),
  );
  const subtitle = capital(fieldsSaid(traits, patient).slice(0, 5).join(" · "));
  const status = statusOf(patient);
  if (patient.dead) return { subtitle, status, gauges: [], notes: [] };
  const marks = shown.filter(
    (field) => !traits.includes(field) && field.type !== "pool" && patient[field.key] !== field.usual,
  );
  const gauges = [...new Set([game.main ?? [], shown.filter(isGauge)].flat())].flatMap((field) =>
    gaugeOf(game, field, patient),
  );
  const notes = fieldsSaid(marks, patient).map((text): Note => ({ text, brief: text }));
  for (const list of shown.filter(({ type }) => type === "list")) {
    for (const item of itemsOf(patient, list)) {
      const text = itemSaid(list, item);
      const pool = list.fields.find(({ type }) => type === "pool");
      if (isOpenList(list))
        notes.push({ text, brief: list.fields.some(isGauge) ? text : item.name, kind: "injury", condition: item.name });
      else if (list.fields.some((field) => isGauge(field) && lackOf(field, item) > 0)) {
        if (pool) gauges.push(...gaugeOf(game, pool, item, item.name));
        const rest = fieldsSaid(
          list.fields.filter((field) => field !== pool),
          item,
        );
        if (rest.length > 0)
          notes.push({ text: `${item.name}: ${rest.join(", ")}`, kind: "injury", ...(!pool && { brief: text }) });
      }
    }
  }
  notes.push(...askOf(pendingIn, game, care, patient, world).flatMap((pending) => timerNote(pending, world)));
  return { subtitle, status, gauges, notes };
}

export function displayOf(game: Game, care: Care, sheets: OwnSheets): Partial<Display<OwnWorld>> {
  const { main, fields, file, names } = game;
  const entered = fields.filter(({ derived, given }) => derived === undefined && given.show !== false);
  const essentials = entered.filter(
    (field) =>
      field.type === "list" ||
      isGauge(field) ||
      !game.uses.writes.has(field.key) ||
      (field.usual !== 0 && field.type === "number") ||
      field.isMaximum,
  );
  const healing = (patient: Patient, world: OwnWorld): Pending[] =>
    askOf(pendingIn, game, care, patient, world).filter(({ rule }) => rule.heals);
  const obstacleOf = (patient: Patient, world: OwnWorld): Pending | undefined =>
    askOf(missedIn, game, care, patient, world)[0];
  const isAlone =
    main &&
    fields
      .filter(({ key, isMaximum }) => !isMaximum && game.fit.uses.reads.has(key))
      .every((field) => field === main || field.type === "flag");
  const unit = isAlone && !file.harm ? main.label : "harm";
  return {
    blurb: file.about ?? "",
    essentials: ["place", ...essentials.map(({ key }) => key)],
    exampleLine: ["Tamsin", ...(main?.type === "pool" ? ["9/17"] : [])].join(", "),
    mostDamage: Math.min(30, Math.max(4, Number(main?.maximum?.usual ?? 30))),
    card: (patient, world) => cardOf(game, care, patient, world),
    report: (patient) => ({
      ...{ name: patient.name, place: patient.place, status: statusOf(patient) },
      ...Object.fromEntries(fields.map(({ key }) => [key, patient[key]])),
      ...sheets.read(patient),
    }),
    tracked: (patient) => (main ? { [main.key]: patient[main.key] as number } : {}),
    gain(least, most) {
      const [good, bad] = isAlone && main.type === "pool" ? ["regains", "loses"] : ["heals", "takes"];
      const span = (a: number, b: number): string => (a === b ? figure(a) : `${figure(a)} to ${figure(b)}`);
      if (most <= 0) return `${bad} ${span(0 - most, -least)} ${unit}`;
      return least >= 0
        ? `${good} ${span(least, most)} ${unit}`
        : `${good} up to ${figure(most)} ${unit}, or ${bad} up to ${figure(-least)}`;
    },
    hindrance(patient, world) {
      if (patient.dead || patient._harm === 0) return patient.dead ? "dead" : undefined;
      const blocked = obstacleOf(patient, world);
      if (blocked) return `${blocked.rule.name} does nothing (${blocked.obstacle?.said})`;
      return healing(patient, world).length > 0 ? undefined : "no rule heals this by itself";
    },
    wants: (patient, world) =>
      ({ "@rest": "rest", "@care": "care", "@place": "a move" })[obstacleOf(patient, world)?.obstacle?.use ?? ""] ??
      "help",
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
