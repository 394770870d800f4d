import { MIDDLING_DICE } from "../core/chance.ts";
import { countdown, untilDayEnds } from "../core/clock.ts";
import { Journal } from "../core/journal.ts";
import type { StepScene, Trouble } from "../core/ruleset.ts";
import type { Healer } from "../core/world.ts";
import { standing } from "./account.ts";
import type { Care } from "./care.ts";
import { isGauge, timeSaid } from "./fields.ts";
import type { Formula } from "./formula.ts";
import { canHeal, type Game, lackOf, type TimedRule, type Timer } from "./game.ts";
import { allHold, concerns, holdersOf, Run, secretsIn } from "./run.ts";
import { type Frame, type Holder, type OwnWorld, type Patient, unlessFault } from "./scope.ts";

// What the timed rules have in store for someone, and why they are doing nothing.

interface Case {
  rule: TimedRule;
  holder: Holder;
}

/** A rule that is counting towards its time, or that tonight will bring. */
export interface Pending extends Case {
  /** None for a nightly rule. */
  left?: number | undefined;
  healer?: Healer | undefined;
  /** What stands in its way, if anything does, and which of the circumstances that is. */
  obstacle: { said: string; use: string } | undefined;
}

export function lengthOf({ length }: Pick<Timer, "length">, frame: Frame, holder: Holder): number {
  frame.slots[0] = holder;
  return Math.max(1, Math.round(Number(length.of(frame))));
}

export function leftOf(timer: Timer, frame: Frame, holder: Holder): number {
  const { key, limit } = timer;
  if (holder[key] === null) return Number.POSITIVE_INFINITY;
  const left = lengthOf(timer, frame, holder) - (holder[key] as number);
  return limit ? Math.max(left, Number(holder[limit.key])) : left;
}

/** The character as a rule would leave them, with middling dice. Nothing, if no line of the journal would tell of it. */
export function foreseen(
  game: Game,
  { patient, world, healer, isTended }: Frame,
  { rule, holder }: Case,
): Patient | undefined {
  const [after, journal] = [{ ...patient }, new Journal({ ...world, minute: 0 })];
  const run = new Run(game, { world, journal, dice: MIDDLING_DICE } as StepScene, after);
  Object.assign(run.frame, { healer, isTended });
  run.play({ rule: "rule", title: rule.name }, rule, holder.id as number);
  return journal.lines.length > 0 ? after : undefined;
}

const casesOf = (game: Game, { patient }: Frame): Case[] =>
  game.timed.flatMap((rule) => holdersOf(rule, patient).map((holder) => ({ rule, holder })));

function obstacleIn(parts: readonly Formula[], frame: Frame, holder: Holder): Pending["obstacle"] {
  const failed = parts.find((part) => !allHold([part], frame, holder));
  return (
    failed && { said: standing(failed, frame), use: [...failed.uses.reads].find((use) => use.startsWith("@")) ?? "" }
  );
}

export const pendingIn = (game: Game, frame: Frame): Pending[] =>
  casesOf(game, frame)
    .filter(({ rule, holder }) => concerns(rule, frame, holder) && !(rule.timer && holder[rule.timer.key] === null))
    .map(({ rule, holder }) => ({
      ...{ rule, holder, obstacle: obstacleIn(rule.circumstances, frame, holder) },
      left: rule.timer && Math.max(1, leftOf(rule.timer, frame, holder)),
    }));

/** Those that would do something for them as they now are. */
export const comingIn = (game: Game, frame: Frame): Pending[] =>
  pendingIn(game, frame).filter((one) => one.rule.uses.rolls || foreseen(game, frame, one));

/** Whether it heals, and not only pools and tracks that are whole already. */
function hasWork({ fit, fields }: Game, patient: Patient, { rule, holder }: Case): boolean {
  const isWhole = (key: string): boolean =>
    [[fields, patient] as const, [rule.list?.fields ?? [], holder] as const].some(([own, of]) =>
      own.some((field) => field.key === key && isGauge(field) && lackOf(field, of) === 0),
    );
  return [...rule.uses.mends].some((key) => fit.uses.reads.has(key) && !isWhole(key));
}

/** Whether it moves on something that a healing rule waits for, as when a heavy wound becomes a light one. */
function leadsToHealing({ timed, triggers, fit }: Game, { uses }: TimedRule): boolean {
  const waited = [
    ...timed.flatMap(({ heals, own }) => (heals ? own : [])),
    ...triggers.flatMap((one) => (canHeal({ fit }, one.uses) ? one.watched : [])),
  ];
  return waited.some((part) => [...uses.mends].some((key) => part.uses.reads.has(key)));
}

/** The healing that they are going without. Another place, or care that nobody has asked for, is missed only if nothing else would heal them. */
export function missedIn(game: Game, frame: Frame): Pending[] {
  const pending = pendingIn(game, frame);
  const direct = pending.filter((one) => hasWork(game, frame.patient, one));
  const healing = direct.length > 0 ? direct : pending.filter(({ rule }) => leadsToHealing(game, rule));
  const isOffer = ({ obstacle }: Pending): boolean =>
    obstacle?.use === "@place" || (obstacle?.use === "@care" && (!frame.patient.care || frame.isTended));
  const isLapsed = (one: Pending): boolean => one.obstacle?.use === "@care" && !isOffer(one);
  // A line about an order that has lapsed tells of the order, so it is as secret as the healer.
  for (const one of healing) if (isLapsed(one) && !healing.every(isLapsed)) one.healer = frame.patient.care?.healer;
  if (healing.length > 0) return healing.filter((one) => one.obstacle && (!isOffer(one) || healing.every(isOffer)));
  // Their own sheet is in the way. The rule that comes nearest to holding says how.
  const passed = ({ rule, holder }: Case): number => rule.own.findIndex((part) => !allHold([part], frame, holder));
  const [nearest] = casesOf(game, frame)
    .filter((one) => hasWork(game, frame.patient, one) && passed(one) >= 0)
    .sort((a, b) => passed(b) - passed(a));
  return nearest ? [{ ...nearest, obstacle: obstacleIn(nearest.rule.own, frame, nearest.holder) }] : [];
}

/** For what is shown of a world as it stands. */
export const askOf = (ask: typeof pendingIn, game: Game, care: Care, patient: Patient, world: OwnWorld): Pending[] =>
  unlessFault(() => ask(game, care.frameOf(patient, world)), []);

export const whichSaid = ({ list }: TimedRule, { name }: Holder): string => (list ? ` (${name})` : "");

/** A day that is lost to a secret wound would tell of it. */
const unseen = ({ _hurtToday }: Patient): { gmOnly?: true } => (_hurtToday === "in secret" ? { gmOnly: true } : {});

/** Says which healing the day has not brought, and why. */
export function tellMissed(game: Game, { journal }: StepScene, frame: Frame): void {
  const { patient } = frame;
  const missed = patient._harm > 0 ? missedIn(game, frame) : [];
  for (const rule of new Set(missed.map((one) => one.rule))) {
    const cases = missed.filter((one) => one.rule === rule);
    const { holder, obstacle, healer } = cases[0] as Pending;
    const why = obstacle?.said ?? "";
    const text = `${rule.name} does nothing for ${patient.name}${obstacle?.use ? "" : whichSaid(rule, holder)}: ${why}.`;
    const items = [...new Set(cases.flatMap((one) => secretsIn(game, patient, rule.uses, one.holder)))];
    journal?.remark(patient, () => why);
    journal?.beginEvent();
    journal?.daily(
      "no-healing",
      [patient, healer],
      {
        like: `${text} ${patient._hurtToday === "in secret"} ${items.map(({ id }) => id)}`,
        concerns: items,
        ...unseen(patient),
      },
      () => text,
    );
  }
}

export function tellLostTime(game: Game, { journal }: StepScene, frame: Frame, lost: Case, minutes: number): void {
  const { rule, holder } = lost;
  const { patient } = frame;
  const obstacle = journal && rule.heals && obstacleIn(rule.circumstances, frame, holder);
  // That care has ended or lapsed is told elsewhere, and its healer may be a secret.
  if (!obstacle || obstacle.use === "@care" || !(rule.uses.rolls || foreseen(game, frame, lost))) return;
  const text = `${rule.name} for ${patient.name}${whichSaid(rule, holder)} loses its ${timeSaid(minutes)} so far: ${obstacle.said}.`;
  journal.say("rule", [patient], text, {
    tone: "bad",
    concerns: secretsIn(game, patient, rule.uses, holder),
    ...unseen(patient),
    ...(rule.timer && rule.timer.key in patient.believed && { gmOnly: true }),
  });
}

/** A wait stops a round before a rule that can kill. For one that repeats, it stops only the first time. */
export function troublesIn(game: Game, care: Care, world: OwnWorld): Trouble[] {
  const round = world.settings.roundMinutes;
  return world.characters.flatMap((character) =>
    (character._isDying ? askOf(pendingIn, game, care, character, world) : []).flatMap(
      ({ rule, left = untilDayEnds(world.minute), obstacle }) => {
        const text = `${rule.name} may kill ${character.name} in ${countdown(round, round)}.`;
        const kind = rule.timer?.repeats === false ? {} : { kind: rule.name };
        return rule.uses.kills && !obstacle && left > round ? { after: left - round, character, text, ...kind } : [];
      },
    ),
  );
}
