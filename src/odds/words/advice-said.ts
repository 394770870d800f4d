import { tenths } from "../../core/answers.ts";
import { dateSaid, deadlineAhead, momentSaid } from "../../core/calendar.ts";
import { DAY, duration, isQuick } from "../../core/clock.ts";
import { coins, rounded } from "../../core/money.ts";
import { namesOf } from "../../core/names.ts";
import type { Ruleset } from "../../core/ruleset.ts";
import { hurtIn, isCounted } from "../../core/scene.ts";
import { namesSaid } from "../../core/subjects.ts";
import { aChance, capital, count, list, percent } from "../../core/words.ts";
import type { Character, World } from "../../core/world.ts";
import { horizonOf } from "../../model/timeline.ts";
import { readySaid } from "../aim.ts";
import type { FightPlan, Strength } from "../fight.ts";
import type { Following } from "../follow.ts";
import type { Choice, Plan } from "../plan-result.ts";
import { isAnythingForSale } from "../question.ts";
import { type Certainty, outlookOf } from "../summary.ts";
import { healsInMinutes, stepOf } from "../timeline.ts";
import type { Way, Ways } from "../ways.ts";
import { type Promised, stepIn, type Worth, withoutDust } from "../worth.ts";
import type { Stretch } from "./agenda.ts";
import { about, fitSaid, hasATime, isSure, mayDie } from "./said.ts";
import { stepsSaid, unitOf } from "./steps.ts";
import { bySaid, endOfStep, type Table } from "./when.ts";

// Advice in a game master's words, for the terminal and the page alike.

type Asked = Pick<Plan, "by" | "stepMinutes">;

/** The longest that a plan counts. */
const reachSaid = (asked: Asked): string => stepsSaid(horizonOf(asked.stepMinutes), asked);

function timeSaid(asked: Asked & Certainty, amount: number): string {
  const unit = unitOf(asked.stepMinutes);
  // The shortest time that is not rounded to nothing, in steps.
  const least = (unit ? unit.minutes / 10 : 1) / asked.stepMinutes;
  const steps = amount / stepIn(asked);
  return steps < least / 2 ? `<${stepsSaid(least, asked)}` : about(asked, stepsSaid(steps, asked));
}

/** Two times with a word between them, and their unit once if they share it: "10 to 20 minutes". */
function pairSaid(low: string, word: string, high: string): string {
  const [from, to] = [low, high].map((time) => /^([\d.]+) ([a-z]+?)s?$/.exec(time));
  return `${from && from[2] === to?.[2] ? from[1] : low} ${word} ${high}`;
}

export function worthSaid(asked: Asked & Certainty, { expectedDays, expectedMinutes, chance }: Worth): string {
  if (chance !== undefined) return about(asked, percent(chance));
  const amount = expectedDays ?? expectedMinutes ?? 0;
  if (amount / stepIn(asked) > horizonOf(asked.stepMinutes) - 0.5 / asked.stepMinutes)
    return `over ${reachSaid(asked)}`;
  if (amount === 0 && asked.exact) return "no time";
  return timeSaid(asked, amount);
}

/** What a way brings. */
export function wayWorthSaid(ways: Ways, way: Way): string {
  const ever = way.fitBy.at(-1) as number;
  if (way.chance !== undefined || hasATime(way)) return worthSaid({ ...ways, exact: way.exact }, way);
  if (ever > 0) return `${about(way, percent(ever))} chance`;
  return way.why && !isQuick(ways.stepMinutes) ? "never" : `over ${reachSaid(ways)}`;
}

/** What a first choice loses against the advice. Empty if nothing. */
export const losesSaid = (plan: Plan, { deaths, loses }: Choice): string =>
  deaths >= 1
    ? count(Math.round(deaths), "life", "lives")
    : deaths > 0.005
      ? "maybe a life"
      : loses > 0
        ? lossSaid(plan, loses)
        : "";

function lossSaid(plan: Plan, loss: number): string {
  if (plan.by !== undefined)
    return loss < 0.0005 ? "<0.1 points" : about(plan, count(Number((100 * loss).toFixed(1)), "point"));
  return timeSaid(plan, loss);
}

/** A mean sum of money, without more digits than a table wants. */
export const sumSaid = (ruleset: Ruleset, amount: number): string =>
  coins(ruleset, amount < 10 ? Number(amount.toFixed(1)) : Math.round(amount));

function inTimeSaid(table: Table, { by, deadline, stepMinutes }: Plan): string {
  const { world } = table;
  if (by === undefined || deadline === undefined) return "";
  if (deadline === deadlineAhead(world)?.minute)
    return ` by the deadline (${deadline % DAY === 0 && !isQuick(stepMinutes) ? dateSaid(world, deadline) : momentSaid(world, deadline)})`;
  return ` ${bySaid(table, endOfStep(table, by))}`;
}

/** The heading of a column of `worthSaid`. */
export const measureSaid = ({ world }: Table, asked: Asked): string =>
  `${capital(readySaid(world))} ${asked.by === undefined ? "in" : "in time"}`;

/** Whether the purse pays for more than the budget counts: lodging, or orders that stand. */
export const hasBill = ({ bill, expectedSpend }: Promised): boolean => bill > expectedSpend + 0.5;

function costSaid({ ruleset, world }: Table, plan: Plan): string[] {
  const [mean, most, bill] = [plan.expectedSpend, plan.mostSpend, plan.bill].map((sum) => sumSaid(ruleset, sum));
  const goods = Object.values(world.stock).some(Boolean) ? ", counting the party's own stock at its worth" : "";
  const debt = world.purse !== null && plan.bill > world.purse ? ", which is more than the purse holds" : "";
  const whole =
    plan.mostSpend > 0 ? "With lodging and standing orders, the bill is" : "Lodging and standing orders come to";
  return [
    ...(plan.mostSpend > 0
      ? [`It costs ${mean === most ? most : `${mean} on average, and up to ${most}`}${goods}.`]
      : []),
    ...(hasBill(plan) ? [`${whole} ${isSure(plan) ? "" : "about "}${bill}${debt}.`] : []),
  ];
}

/** Who may die. Empty if nobody may. */
export function deathsSaid(
  { ruleset, world }: Table,
  { characters, exact }: Certainty & { characters: readonly { name: string; death: number }[] },
): string {
  // The page may still hold a plan from before a rename.
  const isAlive = (name: string): boolean =>
    world.characters.some((one) => one.name === name && !ruleset.health.isDead(one));
  const atRisk = characters.filter((one) => mayDie(one) && isAlive(one.name));
  const doomed = atRisk.flatMap(({ name, death }) => (withoutDust(death) === 1 ? name : []));
  const others = atRisk.flatMap(({ name, death }) =>
    withoutDust(death) < 1 ? `${name} has ${aChance(death, exact ? "" : "≈")} of dying.` : [],
  );
  return [...(doomed.length > 0 ? [`${list(doomed)} will die.`] : []), ...others].join(" ");
}

/** The same, and the money that would help. Where there is a chance without it, the free try may use that chance up. */
export function livesSaid(table: Table, plan: Plan): string {
  const { wouldSave, characters } = plan;
  if (!wouldSave) return deathsSaid(table, plan);
  const { spend, who, said } = wouldSave;
  const isDoomed = characters.some(({ name, death }) => who.includes(name) && withoutDust(death) === 1);
  const gain = isDoomed ? " could save" : ", if you allow it first, would better the odds for";
  const how = said ? `: ${said.replace(/^(The|Set|Send) /, (word) => word.toLowerCase())}` : ".";
  return `${deathsSaid(table, plan)} A budget of ${coins(table.ruleset, spend)}${gain} ${list(who)}${how}`;
}

/** The party is ready, and nobody's life is at stake. */
export const needsNothing = (table: Table, plan: Plan): boolean =>
  plan.fitBy[0] === 1 && !plan.next && !deathsSaid(table, plan) && plan.agenda.length === 0;

function hopelessSaid({ ruleset, world }: Table, plan: Plan): string {
  const { why, exact, by, characters } = plan;
  const ready = readySaid(world);
  const mayPay = isAnythingForSale(world) && plan.covers === "every day";
  const help = !mayPay ? "help at hand" : plan.spend === 0 ? "free help" : "help within the budget";
  const when =
    by === undefined && isQuick(plan.stepMinutes) ? ` within ${reachSaid(plan)}` : inTimeSaid({ ruleset, world }, plan);
  const lost = `No ${help} ${exact ? "makes" : "was found that makes"} the whole party ${ready}${when}`;
  const more = mayPay && !plan.isLifeAtStake ? " A larger budget might." : "";
  const helps = plan.next !== null || plan.agenda.length > 0;
  // What stands in the way as things are may be just what the plan mends.
  if (!helps && why && !deathsSaid({ ruleset, world }, plan)) return `${lost}: as things stand, ${why}.${more}`;
  const isLate = (one: Character, seat: number): boolean =>
    isCounted(ruleset, one) && characters[seat]?.ready === 0 && characters[seat].death < 1;
  const late = world.characters.filter(isLate);
  const barrier = late.length === 1 && ruleset.display.barrier?.(late[0] as Character, world);
  return `${lost}${late.length > 0 ? `: ${list(namesOf(late))} will not be` : ""}${barrier ? `, since ${barrier}.` : `.${more}`}`;
}

function outlookSaid(table: Table, plan: Plan): string[] {
  const { fitBy, chance, exact, why, holdsUpUntil } = plan;
  const ready = readySaid(table.world);
  const odds = (chance: number): string => aChance(chance, exact ? "" : "≈");
  if (fitBy[0] === 1 && !plan.next) {
    const unfit = namesOf(hurtIn(table.ruleset, table.world).filter((one) => isCounted(table.ruleset, one)));
    const though = unfit.length > 0 ? `, though ${namesSaid(unfit)} ${unfit.length > 1 ? "are" : "is"} not fit` : "";
    return [`The party is ${ready}${though}.`];
  }
  // That a party with a death in it will not be whole goes without saying.
  if (plan.isHopeless) return plan.isLifeAtStake && chance === undefined ? [] : [hopelessSaid(table, plan)];
  if (chance === 1 && exact) return [`The party will be ${ready}${inTimeSaid(table, plan)}.`];
  if (chance !== undefined) return [`The party has ${odds(chance)} to be ${ready}${inTimeSaid(table, plan)}.`];
  const ever = fitBy.at(-1) as number;
  const isFatal = deathsSaid(table, plan) !== "";
  const curve = Float64Array.from(fitBy, (one) => (isFatal ? one / ever : one));
  const outlook = outlookOf(curve, curve.length - 1);
  const [likely] = fitSaid(table, { exact, ready, ...outlook });
  const party = `the party is ${likely.charAt(0).toLowerCase()}${likely.slice(1)}`;
  if (isFatal) return [`If all live, ${party}`];
  const when = holdsUpUntil === undefined && ever >= 0.5 ? [capital(party)] : [];
  const { median, day90 } = outlook;
  const surely =
    day90 && day90 !== median ? `It is 90% sure to be ${ready} ${bySaid(table, endOfStep(table, day90))}.` : "";
  if (hasATime(plan)) return [...when, when.length > 0 ? surely : surely.replace("It", "The party")];
  const within = `within ${reachSaid(plan)}`;
  return [...when, `There is only ${odds(ever)} of being ${ready} ${within}.${why ? ` As things stand, ${why}.` : ""}`];
}

/** The advice, short of its next move and of who may die: what matters most, and then the rest. */
export function adviceSaid(table: Table, plan: Plan): { lead: string; rest: string } {
  const joined = (sentences: string[]): string => sentences.filter(Boolean).join(" ");
  const [outlook, costs] = [outlookSaid(table, plan), [...costSaid(table, plan), ...plan.tolls]];
  if (needsNothing(table, plan) || (plan.isHopeless && !plan.isLifeAtStake && !plan.next))
    return { lead: joined(outlook), rest: joined(costs) };
  const isOutlookFirst =
    (plan.by !== undefined || plan.isHopeless || (plan.fitBy.at(-1) as number) < 0.5) && !plan.isLifeAtStake;
  return isOutlookFirst
    ? { lead: joined([...outlook, plan.reason]), rest: joined(costs) }
    : { lead: plan.reason, rest: joined([...outlook, ...costs]) };
}

/** How sure a plan is, what it gains over the habit, and what it covers. */
export function remarksOn(plan: Plan): string[] {
  const { by, exact, habit } = plan;
  if (plan.isHopeless || (exact && plan.choices.length < 2)) return [];
  const isAlike = worthSaid(plan, habit) === worthSaid(plan, plan) || habit.gain === 0;
  const never = by === undefined && !hasATime(plan);
  const margin = plan.margin ? `, give or take ${lossSaid({ ...plan, exact: true }, plan.margin)}` : "";
  return [
    ...(by === undefined
      ? [
          `${never ? `Counting "never" as ${reachSaid(plan)}, it` : "It"} takes ${worthSaid(plan, plan)} on average${margin}.`,
        ]
      : [`The chance is ${worthSaid(plan, plan)}${margin}.`]),
    ...(exact ? [] : ["It is the best plan that was found, and there may be a better."]),
    habit.deaths > 0.005
      ? '"Worst wound first" puts more lives at risk.'
      : isAlike
        ? `"Worst wound first" does ${habit.gain > 0 ? "almost " : ""}as well.`
        : `${by === undefined ? "It" : "Its chance"} is ${lossSaid(plan, habit.gain)} better than "worst wound first" with free help (${worthSaid(plan, habit)}).`,
    ...(plan.covers === "today"
      ? ["This plans today's casts only, with rest under the standing orders after them."]
      : by !== undefined || isQuick(plan.stepMinutes)
        ? []
        : plan.stepMinutes === DAY
          ? ["Help at a later dawn counts as the whole of that day."]
          : [`Time is counted in whole steps of ${stepsSaid(1, plan)}.`]),
  ];
}

/** What the things in a way's label cost, and then what else there is to know. It is free only if nothing is paid at all. */
export function wayCostSaid(ruleset: Ruleset, way: Way): string[] {
  const [usual, most, bill] = [way.usualSpend, way.mostSpend, way.bill].map((sum) => sumSaid(ruleset, sum));
  const cost = way.mostSpend === 0 ? [hasBill(way) ? "Nothing more" : "Free"] : way.usualSpend > 0 ? [`${usual}`] : [];
  return [...cost, ...(most === usual ? [] : [`up to ${most}`]), ...(hasBill(way) ? [`${bill} in all`] : [])];
}

export const onlyWaySaid = ({ exact }: Ways): string =>
  `Nothing that the party has or can pay for ${exact ? "does any" : "was found to do"} better.`;

export function stretchSaid(world: World, { from, to }: Stretch, stepMinutes: number): string {
  const one = (step: number): string => {
    if (stepMinutes !== DAY) return step === 0 ? "Now" : `In ${stepsSaid(step, { stepMinutes })}`;
    return ["Today", "Tomorrow"][step] ?? dateSaid(world, world.minute + step * DAY, { brief: true });
  };
  if (from === to) return one(from);
  if (stepMinutes === DAY)
    return `${one(from)} to ${one(to).replace(/^(Day |Tomorrow)/, (word) => word.toLowerCase())}`;
  const last = stepsSaid(to, { stepMinutes });
  return from === 0 ? `The next ${last}` : `In ${pairSaid(stepsSaid(from, { stepMinutes }), "to", last)}`;
}

export const strengthHeads = ({ harms }: Ruleset): string[] => ["Gets up", `${capital(harms.penalty.name)} left`];

export const strengthSaid = ({ now }: FightPlan, { standing, penalty }: Strength): string[] => [
  standing > now.standing ? percent(standing - now.standing) : "–",
  tenths(penalty),
];

/** How following the advice ends. */
export function endingSaid({ ruleset, world }: Table, { ended, minute }: Following): string {
  const ready = readySaid(world);
  const when =
    minute === world.minute
      ? "at once"
      : healsInMinutes(ruleset)
        ? `after ${duration(minute - world.minute)}`
        : `on ${momentSaid(world, minute)}`;
  const said = {
    ready: `The party is ${ready} ${when}.`,
    time:
      minute > world.minute
        ? `It stops ${when}, ${stepOf(ruleset) === DAY ? "before that day's help, " : ""}and not all are ${ready} yet.`
        : "That is all the help that is due now.",
    trouble: `It stops for trouble ${when}.`,
    stuck: `It stops ${when}, since no more can be done${isAnythingForSale(world) ? " within the budget" : ""}.`,
    roll: "A roll is needed.",
  };
  return said[ended];
}

/** All that following the advice pays. */
export function paidSaid({ ruleset, world }: Table, { paid, spend }: Following): string {
  const purse =
    world.purse === null ? "" : `, which leaves ${coins(ruleset, rounded(world.purse - paid))} in the purse`;
  const besides = spend > 0 && paid > spend ? " That includes lodging or orders that the budget does not count." : "";
  return paid > 0 ? ` ${coins(ruleset, paid)} is paid${purse}.${besides}` : "";
}
