import * as z from "zod";
import type { Answer } from "../core/answers.ts";
import { whole } from "../core/fields.ts";
import type { Harm, Subject } from "../core/harms.ts";
import { readAction } from "../core/play.ts";
import { refuse } from "../core/refusal.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { type World, withId } from "../core/world.ts";
import { ifAffordable, Meter } from "../model/meter.ts";
import { States } from "../model/states.ts";
import { type Bedside, bedsideOf, type Cast, hasMagic } from "./bedside.ts";
import { after, meanOver, membersOf } from "./course.ts";
import { BUDGETS, type Effort, effortFields, readOptions } from "./effort.ts";
import { meanOfTried, Trial, type Weighed, type Weighing } from "./trial.ts";
import { SIDES, verdictOn } from "./words/balance-said.ts";
import { sizesAnswer, type Ward, wardAnswer } from "./words/triage.ts";

export interface BalanceOptions
  extends Cast,
    Pick<Subject<World>, "box" | "wish">,
    Pick<Effort, "budget" | "onProgress"> {}

export interface Balance extends Weighing {
  /** Whether mage and doctor are both worth having. */
  verdict: string;
  answers: Answer[];
}

const name = z.string().optional();
const balanceOptions = z.strictObject({
  budget: effortFields.budget,
  onProgress: effortFields.onProgress,
  mage: name,
  doctor: name,
  patient: name,
  place: name,
  box: whole(1, 10).optional(),
  wish: z.string().max(200).optional(),
});

const WARD = 6;
const TOO_MUCH = "These healers roll too many dice, or too often, for every roll to be followed.";

/** Answers the questions that apply to a game, from each harm that it lists and the patient would live through. */
export function balanceFor(ruleset: Ruleset, actual: World, given?: BalanceOptions): Balance {
  const { box, wish, ...options } = readOptions(balanceOptions, given);
  const bedside = bedsideOf(ruleset, actual, options);
  const { world, patient, healers } = bedside;
  const { cases, penalty, toll, ward, questions } = ruleset.harms;
  const own = questions?.({ world, patient, mage: healers.magic, doctor: healers.medicine, box, wish }) ?? [];
  if (!questions && (box ?? wish) !== undefined) refuse(`${ruleset.title} has no question that takes a box or a wish.`);
  const meter = new Meter(options.budget ?? BUDGETS.overrun);
  /** A trial for each way that a harm can fall and leave the patient alive, with its share of those. */
  const trialsOf = (at: Bedside, action: Harm["action"]): [Trial, number][] => {
    const states = new States(ruleset, at.world, meter, "whole");
    const ways = after(states, [{ members: membersOf(states, at.world), chance: 1 }], readAction(ruleset, action));
    const lived = ways.filter(({ members }) => !members.some(({ isDead }) => isDead));
    return lived.map(({ members, chance }) => [
      new Trial(states, at, { ...at.world, characters: members.map(({ character }) => character) }),
      chance / meanOver(lived, () => 1),
    ]);
  };
  const harms: Weighed[] = [];
  const all = cases(patient.name);
  const tooMuch = all.find(({ action, ...names }, at) => {
    options.onProgress?.(at / all.length);
    const ways = ifAffordable(() => trialsOf(bedside, action).map(([trial, share]) => [trial.tried(), share] as const));
    if (ways?.length) harms.push({ ...names, ...meanOfTried(ways) });
    return !ways;
  });
  if (tooMuch && harms.length === 0) refuse(TOO_MUCH);
  const weighing: Weighing = {
    mage: healers.magic?.name ?? null,
    doctor: healers.medicine?.name ?? null,
    patient: patient.name,
    place: patient.place,
    sides: hasMagic(ruleset, world) ? [...SIDES] : ["medicine"],
    units: { penalty: penalty.name, short: penalty.short, drain: toll?.name ?? null },
    harms,
  };
  const shared = healers.magic && healers.magic !== patient ? ward?.(patient.name, world.settings) : undefined;
  const wardAt = (at: Bedside): Ward | undefined =>
    (ifAffordable(() =>
      trialsOf(at, { ...(shared as Harm).action, patient: at.patient.name }).map(([trial]) => ({
        patient: at.patient.name,
        one: trial.tried(),
        row: trial.inARow(WARD),
      })),
    ) ?? refuse(TOO_MUCH))[0];
  const otherWards = (): Ward[] =>
    actual.characters
      .filter((one) => !(ruleset.health.isDead(one) || withId(world.characters, one.id)))
      .slice(0, WARD)
      .flatMap(
        ({ name }) => wardAt(bedsideOf(ruleset, actual, { ...options, patient: name, place: patient.place })) ?? [],
      );
  const first = shared && wardAt(bedside);
  const triage = shared ? first && wardAnswer(weighing, shared.label, first, otherWards()) : sizesAnswer(weighing);
  const cut = tooMuch ? ` From ${tooMuch.label.toLowerCase()} on, there are too many rolls to follow.` : "";
  return { ...weighing, verdict: verdictOn(weighing) + cut, answers: [...(triage ? [triage] : []), ...own] };
}
