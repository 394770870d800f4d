import { MIDDLING, Sampler } from "../core/chance.ts";
import { actionOf, healersAtHand, isKnownTo } from "../core/moves.ts";
import { named } from "../core/names.ts";
import { isAllowed, performIn } from "../core/play.ts";
import { reasonAgainst } from "../core/refusal.ts";
import type { Action, Move, Ruleset, Scene } from "../core/ruleset.ts";
import { hurtIn, isCounted } from "../core/scene.ts";
import { isSame } from "../core/values.ts";
import { capital, list } from "../core/words.ts";
import { type Character, copyOf, type Id, type World, withId } from "../core/world.ts";
import { horizonOf } from "../model/timeline.ts";
import { movesIn } from "../planner/rollouts.ts";
import { Advisor } from "./advisor.ts";
import { BUDGETS, type Effort, ESTIMATE_SEED } from "./effort.ts";
import { Extras, extrasIn } from "./extras.ts";
import { forecastFor } from "./forecast.ts";
import { ordersShown } from "./orders.ts";
import { Healing, type Routine, shortIn } from "./routine.ts";
import { type RoutineOdds, routineOdds } from "./routine-odds.ts";
import { stepOf, timelineOf } from "./timeline.ts";

// Which of the party's own healers should look after whom, as the planner finds it.

export interface CareOptions extends Effort {
  /** The patients. By default, all the hurt whom the party waits for. */
  who?: readonly Id[] | undefined;
  /** The only one who is to give medical care. */
  healer?: Id | undefined;
  /** The label of one of an order's `styles`, such as a DC, to keep to. */
  style?: string | undefined;
  enough?: Routine["enough"];
  extras?: Routine["extras"] | undefined;
}

export interface BestCare extends Routine {
  /** Each patient's orders as their card would show them, or why they cannot be healed. */
  patients: { id: Id; said: string; isHelped: boolean }[];
  /** For those who are helped. There is none if nobody is. */
  forecast?: RoutineOdds;
}

/** The plays behind an estimate: of standing orders alone, and of a routine that must be played in whole. */
const [PLAYS, WHOLE_PLAYS] = [2500, 250];
/** Enough to tell bad luck from a healer who cannot work. */
const PROOFS = 8;

/** A large party gets fewer plays, so that it takes no longer. */
const scaled = (plays: number, { characters }: World): number => Math.ceil(plays * Math.min(1, 6 / characters.length));

/** An order for one patient, once for each healer who could carry it out: the best first, but those who are down last. */
type Post = Action[];

const firstOf = ([order]: Post): Action => order as Action;

/** The standing orders that one of the party carries out. */
export const ordersFor = (ruleset: Ruleset, world: World, patient: Character): Move[] =>
  ruleset
    .moves(patient, world)
    .filter(({ action, healers, help }) => healers && ruleset.actions[action.do]?.isOrder && !help?.isDaily);

const sceneOn = (ruleset: Ruleset, world: World, seed = 0): Scene => ({
  ruleset,
  world: copyOf(world),
  dice: new Sampler(ESTIMATE_SEED + seed),
});

function ordered(ruleset: Ruleset, world: World, orders: readonly Action[]): World {
  const scene = sceneOn(ruleset, world);
  for (const order of orders) performIn(scene, order);
  return scene.world;
}

/** What can be ordered for a patient. `why` is for when nothing can, and `unmet` for when only magic can. */
interface Offer {
  id: Id;
  posts: Post[];
  why: string;
  unmet: string;
}

function offerFor(ruleset: Ruleset, world: World, patient: Character, wishes: CareOptions): Offer {
  const moves = ordersFor(ruleset, world, patient);
  const refusals: string[] = [];
  const isOpen = (order: Action): boolean => {
    const reason = reasonAgainst(() => ordered(ruleset, world, [order]));
    if (reason) refusals.push(reason);
    return !reason;
  };
  const posts = moves.map((move) =>
    healersAtHand(ruleset, move, world)
      .filter((healer) => isKnownTo(patient, healer))
      .filter(({ id }) => move.help?.kind !== "medicine" || id === (wishes.healer ?? id))
      .map((healer) => ({
        ...actionOf(move, healer),
        ...move.styles?.find(({ label }) => label === wishes.style)?.fields,
      }))
      .filter(isOpen),
  );
  const why = refusals[0] ?? moves[0]?.healers?.lacking ?? "Nobody in the party can look after them.";
  // Magic can go on where the care that was asked for cannot.
  const isUnmet =
    refusals.length > 0 && moves.some(({ help }, at) => help?.kind === "medicine" && posts[at]?.length === 0);
  return { id: patient.id, posts: posts.filter((post) => post.length > 0), why, unmet: isUnmet ? ` ${why}` : "" };
}

/** The world in which the party waits only for these patients, and until they are fit. */
const waitingFor = (world: World, who: readonly Id[]): World => ({
  ...world,
  characters: world.characters.map((one) => ({ ...one, npc: !who.includes(one.id) })),
  ready: [],
});

/** The advice of a plan that may give these orders now, and do nothing else. */
function bestOrders(ruleset: Ruleset, actual: World, posts: readonly Post[], who: readonly Id[]): Action[] {
  const settled = posts.filter((post) => post.length === 1).flat();
  if (settled.length === posts.length) return settled;
  const world = waitingFor(ordered(ruleset, actual, settled), who);
  // A plan's orders have no style.
  const isLike = (order: Action, planned: Action | undefined): boolean => isSame({ ...order, ...planned }, order);
  const step = stepOf(ruleset);
  const question = {
    ruleset,
    world,
    timeline: timelineOf(ruleset, world, step, horizonOf(step)),
    isDeadline: false,
    allows: (_help: unknown, action: Action) =>
      posts.some((post) => post.length > 1 && post.some((order) => isLike(order, action))),
    goesAbout: false,
    isTodayOnly: true,
    choosesRolls: false,
  };
  const { game, strategy } = new Advisor(question, { budget: 0 }).adviceFor(0);
  const advised = movesIn(game, strategy, MIDDLING).map(({ decision }) => decision.legalMove.option.action);
  return posts.flatMap(
    (post) => post.find((order) => post.length === 1 || advised.some((one) => one && isLike(order, one))) ?? [],
  );
}

/** The patients who end up stuck in every play of a routine, each with the reason. */
function hindrancesIn(ruleset: Ruleset, start: World, routine: Routine): Map<Id, string> {
  const healing = new Healing(ruleset, start, routine);
  const plays = Array.from({ length: PROOFS }, (_, seed) => {
    const scene = sceneOn(ruleset, start, seed);
    const { world } = scene;
    const play = (action: Action): void => performIn(scene, action);
    healing.begin(world, play);
    healing.mend(world, play);
    return new Map(healing.short(world).map((one) => [one.id, ruleset.display.hindrance(one, world)]));
  });
  return new Map(
    routine.who.flatMap((id) => (plays.every((play) => play.get(id)) ? [[id, plays[0]?.get(id) as string]] : [])),
  );
}

/** The healers who may still be down once these orders have begun. */
function downAfter(ruleset: Ruleset, start: World, posts: readonly Post[]): Character[] {
  const healers = new Set(posts.flat().map(({ healer }) => healer));
  const isDown = (one: Character): boolean => healers.has(one.name) && ruleset.health.isOut(one, start.settings);
  const down = start.characters.filter(isDown);
  const ends = Array.from({ length: down.length > 0 ? PROOFS : 0 }, (_, seed) => {
    const scene = sceneOn(ruleset, start, seed);
    for (const action of [...posts.map(firstOf), { do: "wait", minutes: 1 }]) performIn(scene, action);
    return scene.world;
  });
  return down.filter(({ id }) => ends.some(({ characters }) => isDown(withId(characters, id) as Character)));
}

/** The orders that stand for a patient, as in "In Doc's care. First at DC 20." */
function careSaid(
  ruleset: Ruleset,
  before: World,
  after: World,
  { id, posts, unmet }: Offer,
  orders: readonly Action[],
): string {
  const notes = ordersShown(ruleset, after, withId(after.characters, id) as Character);
  const [care, magic] = [true, false].map((isCare) =>
    list(notes.flatMap(({ text, kind }) => ((kind === "care") === isCare ? text : []))),
  );
  const [target] = posts
    .flat()
    .flatMap((order) => (orders.includes(order) && ruleset.display.odds?.(before, order)?.target) || []);
  // Magic comes first, and can change the best DC.
  const first = target && !magic ? ` First at ${target}.` : "";
  return `${capital([care, magic].filter(Boolean).join(", with ") || "resting")}.${first}${unmet}`;
}

export function bestCareFor(ruleset: Ruleset, world: World, options: CareOptions = {}): BestCare {
  const { who: asked, healer: _healer, style: _style, enough, extras: allowed = [], ...effort } = options;
  const { health } = ruleset;
  const ticked = hurtIn(ruleset, world)
    .filter((one) => asked?.includes(one.id) ?? isCounted(ruleset, one))
    .sort((a, b) => health.harm(b) - health.harm(a));
  const short = shortIn(ruleset, world, { who: ticked.map(({ id }) => id), enough });
  const offers = ticked.flatMap((one) => (short.includes(one) ? offerFor(ruleset, world, one, options) : []));
  const posts = offers.flatMap((offer) => offer.posts);
  const extras = (allowed.length > 0 ? extrasIn(ruleset, world) : []).flatMap(({ name }) =>
    allowed.includes(name) ? name : [],
  );
  const chooser = new Extras(ruleset, world, extras);
  const down = downAfter(ruleset, world, posts);
  const rouses = down.flatMap(({ id }) => (short.some((one) => one.id === id && chooser.next(world, [one])) ? id : []));
  const bare: Routine = { orders: [], who: offers.map(({ id }) => id), enough, extras, rouses, covers: [] };
  const stuck = hindrancesIn(ruleset, world, { ...bare, orders: posts.map(firstOf) });

  const mending = offers.filter(({ id }) => !stuck.has(id));
  const ids = mending.map(({ id }) => id);
  const roused = sceneOn(ruleset, world);
  new Healing(ruleset, world, bare).begin(roused.world, (action) => performIn(roused, action));
  const open = mending
    .flatMap((offer) => offer.posts)
    .filter((post) => isAllowed(ruleset, roused.world, firstOf(post)));
  const orders = bestOrders(ruleset, roused.world, open, ids);
  const covers = open.flatMap((post) => {
    const order = post.find((one) => orders.includes(one));
    const isAtRisk = [order?.patient, order?.healer].every((name) => named(down, String(name)));
    return order && isAtRisk && post.length > 1 ? [[order, ...post]] : [];
  });
  const after = ordered(ruleset, world, orders);

  const patients = ticked.map((one) => {
    const { id } = one;
    const offer = offers.find((other) => other.id === id);
    if (!offer) return { id, said: "Well enough already.", isHelped: true };
    const isRoused =
      rouses.includes(id) && !health.isOut(withId(roused.world.characters, id) as Character, world.settings);
    if (!stuck.has(id))
      return {
        id,
        said: `${isRoused ? "Woken first. " : ""}${careSaid(ruleset, world, after, offer, orders)}`,
        isHelped: true,
      };
    if (extras.length > 0 && chooser.next(world, [one]))
      return { id, said: "Only with what you let them use up.", isHelped: true };
    return { id, said: offer.posts.length > 0 ? `${capital(stuck.get(id) ?? "")}.` : offer.why, isHelped: false };
  });
  const routine = { ...bare, orders, covers, who: patients.flatMap(({ id, isHelped }) => (isHelped ? id : [])) };
  if (!offers.some(({ id }) => routine.who.includes(id))) return { ...routine, patients };
  if (enough || extras.length + covers.length + rouses.length > 0)
    return { ...routine, patients, forecast: routineOdds(ruleset, world, routine, scaled(WHOLE_PLAYS, world)) };
  // The players are waiting, and the figures are shown in whole percents.
  const quick = { budget: BUDGETS.forecast / 40, plays: scaled(PLAYS, world), ...effort };
  return { ...routine, patients, forecast: forecastFor(ruleset, waitingFor(after, ids), quick) };
}
