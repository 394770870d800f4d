import { dateSaid, deadlineAhead, momentSaid } from "../core/calendar.ts";
import { DAY, duration } from "../core/clock.ts";
import { coins, rounded } from "../core/money.ts";
import { healersFor } from "../core/moves.ts";
import { namesOf } from "../core/names.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { capital, count, list, percent } from "../core/words.ts";
import type { Place, World } from "../core/world.ts";
import type { Stretch } from "./agenda.ts";
import { deadlineStep, readySaid } from "./aim.ts";
import type { FightPlan, Strength } from "./fight.ts";
import type { Following } from "./follow.ts";
import type { Plan, Worth } from "./plan.ts";
import { about, stepsSaid } from "./said.ts";
import type { Certainty } from "./summary.ts";
import { horizonOf, stepOf } from "./timeline.ts";

// Advice in a game master's words, for the terminal and the page alike.

type Table = { ruleset: Ruleset; world: World };
type Asked = Pick<Plan, "by" | "stepMinutes">;

const amountSaid = (asked: Asked, amount: number): string =>
  asked.stepMinutes === DAY ? stepsSaid(amount, asked) : duration(Math.round(amount) || Math.ceil(amount));

/** The most minutes that a plan counts. */
const reachOf = ({ stepMinutes }: Asked): number => horizonOf(stepMinutes) * stepMinutes;

/** A time that would be rounded to nothing. */
const isNoTime = ({ stepMinutes }: Asked, amount: number): boolean => amount < (stepMinutes === DAY ? 0.005 : 0.5);

const timeSaid = (asked: Asked & Certainty, amount: number): string =>
  isNoTime(asked, amount)
    ? `<${amountSaid(asked, asked.stepMinutes === DAY ? 0.01 : 1)}`
    : about(asked, amountSaid(asked, amount));

/** Two times with a word between them, and their unit once if they share it: "10 to 20 minutes". */
function pairSaid(low: string, word: string, high: string): string {
  const [from, to] = [low, high].map((time) => /^([\d.]+) ([a-z]+?)s?$/.exec(time));
  return `${from && from[2] === to?.[2] ? from[1] : low} ${word} ${high}`;
}

export function worthSaid(asked: Asked & Certainty, { expectedDays, expectedMinutes, chance }: Worth): string {
  if (chance !== undefined) return about(asked, percent(chance));
  if ((expectedMinutes ?? 0) > reachOf(asked) - 0.5) return `over ${duration(reachOf(asked))}`;
  const amount = expectedDays ?? expectedMinutes ?? 0;
  if (amount === 0 && asked.exact) return "no time";
  return timeSaid(asked, amount);
}

export function lossSaid(plan: Plan, loss: number): string {
  if (plan.by !== undefined)
    return loss < 0.0005 ? "<0.1 points" : about(plan, count(Number((100 * loss).toFixed(1)), "point"));
  return timeSaid(plan, loss);
}

/** A mean sum of money, without more digits than a table wants. */
export const sumSaid = (ruleset: Ruleset, amount: number): string =>
  coins(ruleset, amount < 10 ? Number(amount.toFixed(1)) : Math.round(amount));

function bySaid(world: World, { by = 0, stepMinutes }: Asked): string {
  const deadline = by === deadlineStep(world, stepMinutes) && deadlineAhead(world);
  if (deadline)
    return `by the deadline (${stepMinutes === DAY ? dateSaid(world, deadline.minute) : momentSaid(world, deadline.minute)})`;
  return by === 0 ? "at once" : `within ${stepsSaid(by, { stepMinutes })}`;
}

/** The heading of a column of `worthSaid`. */
export const measureSaid = ({ world }: Table, asked: Asked): string =>
  `${capital(readySaid(world))} ${asked.by === undefined ? "in" : "in time"}`;

export const isAnythingForSale = ({ places, stock }: World): boolean =>
  places.some(({ prices = {} }) => Object.keys(prices).length > 0) || Object.values(stock).some(Boolean);

/** The places that sell help, and that a plan will not take the hurt to. */
export const outOfReach = ({ ruleset: { health }, world }: Table): Place[] =>
  world.places.filter(
    ({ name, prices = {} }) =>
      Object.keys(prices).length > 0 &&
      prices.lodging === undefined &&
      world.characters.some((one) => one.place !== name && !health.isFit(one) && !health.isDead(one)),
  );

export const outOfReachSaid = (places: readonly Place[]): string =>
  `The advice does not take anyone to ${list(namesOf(places), "or")}: only a place with a lodging price counts as close by.`;

function costSaid({ ruleset, world }: Table, { expectedSpend, mostSpend }: Plan): string {
  if (mostSpend === 0) return "";
  const [mean, most] = [sumSaid(ruleset, expectedSpend), sumSaid(ruleset, mostSpend)];
  const potions = Object.values(world.stock).some(Boolean) ? ", counting the party's own potions at their worth" : "";
  return ` It costs ${mean === most ? most : `${mean} on average, and up to ${most}`}${potions}.`;
}

/** What following a plan brings. */
export function promiseSaid(table: Table, plan: Plan): string {
  const { world } = table;
  const { by, why } = plan;
  const ready = readySaid(world);
  const when = by === undefined ? "" : ` ${bySaid(world, plan)}`;
  if (plan.fitBy[0] === 1 && !plan.next) return `The party is ${ready}.`;
  const isShort = isAnythingForSale(world) && plan.covers === "every day";
  const help = !isShort ? "help at hand" : plan.spend === 0 ? "free help" : "help within the budget";
  const more = isShort ? " The ways to spend show whether money would change that." : "";
  const uncounted = by && plan.stepMinutes === DAY ? " Help that is given on that day itself is not counted." : "";
  const reach = plan.stepMinutes === DAY ? "" : ` within ${duration(reachOf(plan))}`;
  if (plan.late) {
    const soonest = { ...plan.late, stepMinutes: plan.stepMinutes };
    const lost = `No ${help} makes the whole party ${ready}${when}.${uncounted}`;
    return `${lost} So the advice is for the soonest: in ${worthSaid(soonest, soonest)} on average.${more}`;
  }
  if (plan.isHopeless)
    return `No ${help} makes the whole party ${ready}${when || reach}${why ? `: as things stand, ${why}` : ""}.${more}`;
  const never =
    (plan.fitBy.at(-1) as number) < 0.99 ? `, counting "never" as ${stepsSaid(plan.fitBy.length - 1, plan)}` : "";
  const isSure = plan.fitBy.every((chance) => chance < 1e-9 || chance > 1 - 1e-9);
  const time =
    plan.fitBy[0] === 1
      ? "at once"
      : isNoTime(plan, plan.expectedDays ?? plan.expectedMinutes ?? 0)
        ? "at once, almost surely"
        : `in ${worthSaid(plan, plan)}${isSure ? "" : " on average"}${never}`;
  const promise =
    by === undefined
      ? `the party is ${ready} ${time}`
      : `the chance that the party is ${ready}${when} is ${worthSaid(plan, plan)}`;
  const notes = [
    costSaid(table, plan),
    why && never ? ` Help may not be enough. Without it, ${why}.` : "",
    (plan.chance ?? 1) < 1 ? uncounted : "",
  ];
  return `Following the advice, ${promise}.${notes.join("")}`;
}

function boundsSaid(plan: Plan, bounds: [number, number]): string {
  const isTime = plan.by === undefined;
  const [low = "", high = ""] = bounds.map((bound) => (isTime ? amountSaid(plan, bound) : percent(bound)));
  if (isTime && isNoTime(plan, bounds[0])) return isNoTime(plan, bounds[1]) ? "next to no time" : `${high} or less`;
  return low === high || low.startsWith(">") ? `about ${high}` : `between ${pairSaid(low, "and", high)}`;
}

/** How sure a plan is, what it gains over the habit, and what it covers. */
export function remarksOn(plan: Plan): string[] {
  const { by, bounds, habit } = plan;
  if (plan.isHopeless || (plan.exact && plan.choices.length < 2)) return [];
  const isAlike = worthSaid(plan, habit) === worthSaid(plan, plan) || habit.gain === 0;
  return [
    ...(bounds ? [`That is an estimate: the best that any plan could do is ${boundsSaid(plan, bounds)}.`] : []),
    isAlike
      ? `"Worst wound first" does ${habit.gain > 0 ? "almost " : ""}as well.`
      : `${plan.by === undefined ? "It" : "Its chance"} is ${lossSaid(plan, habit.gain)} better than "worst wound first" with free help (${worthSaid(plan, habit)}).`,
    ...(plan.covers === "today"
      ? ["This plans today's casts only, with rest under the standing orders after them."]
      : by === undefined && plan.stepMinutes === DAY
        ? ["Help at a later dawn counts as the whole of that day."]
        : []),
  ];
}

export function stretchSaid(world: World, { from, to }: Stretch, stepMinutes: number): string {
  const one = (step: number): string => {
    if (stepMinutes !== DAY) return step === 0 ? "Now" : `In ${duration(step * stepMinutes)}`;
    return ["Today", "Tomorrow"][step] ?? dateSaid(world, world.minute + step * DAY, { brief: true });
  };
  if (from === to) return one(from);
  if (stepMinutes === DAY)
    return `${one(from)} to ${one(to).replace(/^(Day |Tomorrow)/, (word) => word.toLowerCase())}`;
  const last = duration(to * stepMinutes);
  return from === 0 ? `The next ${last}` : `In ${pairSaid(duration(from * stepMinutes), "to", last)}`;
}

export const strengthSaid = ({ standing, penalty }: Strength): [standing: string, penalty: string] => [
  String(Number(standing.toFixed(2))),
  String(Number(penalty.toFixed(1))),
];

export function fightSaid({ ruleset }: Table, plan: FightPlan): string {
  const [before, after] = [strengthSaid(plan.now), strengthSaid(plan)];
  if (!plan.next) return "Nothing at hand would make the party any stronger right now.";
  const changes = [
    ...(before[0] === after[0] ? [] : [`puts ${after[0]} on their feet (now ${before[0]})`]),
    ...(before[1] === after[1]
      ? []
      : [`leaves the party with ${after[1]} ${ruleset.harms.penalty.name} (now ${before[1]})`]),
  ];
  return changes.length > 0 ? `On average, that ${changes.join(" and ")}.` : "It cannot wait.";
}

/** How following the advice ends. */
export function endingSaid({ ruleset, world }: Table, { ended, minute, paid, spend }: Following): string {
  const isDaily = stepOf(ruleset) === DAY;
  const ready = readySaid(world);
  const when =
    minute === world.minute
      ? "at once"
      : isDaily
        ? `on ${momentSaid(world, minute)}`
        : `after ${duration(minute - world.minute)}`;
  const said = {
    ready: `The party is ${ready} ${when}.`,
    time:
      minute > world.minute
        ? `It stops ${when}, ${isDaily ? "before that day's help, " : ""}and not all are ${ready} yet.`
        : "That is all the help that is due now.",
    trouble: `It stops for trouble ${when}.`,
    stuck: `It stops ${when}, since no more can be done${isAnythingForSale(world) ? " within the budget" : ""}.`,
    roll: "A roll is needed.",
  };
  const purse =
    world.purse === null ? "" : `, which leaves ${coins(ruleset, rounded(world.purse - paid))} in the purse`;
  const besides = spend > 0 && paid > spend ? " That includes lodging or orders that the budget does not count." : "";
  return said[ended] + (paid > 0 ? ` ${coins(ruleset, paid)} is paid${purse}.${besides}` : "");
}

/** What a plan keeps back unless it has `dailies`, as in "spells and Battle Medicine". Empty if the party has none. */
export function dailiesSaid({ ruleset, world }: Table): string {
  const anyone = world.characters.find((one) => !ruleset.health.isDead(one));
  const moves = (anyone ? ruleset.moves(anyone, world) : []).filter(
    (move) => move.help?.isDaily && (!move.healers || healersFor(move, world).length > 0),
  );
  // A label can go on to say which kind, after a comma.
  return list([
    ...new Set(moves.map(({ help, label }) => (help?.kind === "spell" ? "spells" : label.replace(/,.*/, "")))),
  ]);
}
