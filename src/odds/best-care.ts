import { cardOf } from "../core/card.ts";
import { Sampler } from "../core/chance.ts";
import type { Note } from "../core/display.ts";
import { actionOf, healersAtHand } from "../core/moves.ts";
import { performIn } from "../core/play.ts";
import { reasonAgainst } from "../core/refusal.ts";
import type { Action, Move, Ruleset, Scene } from "../core/ruleset.ts";
import { isCounted } from "../core/scene.ts";
import { partyIn, pass } from "../core/time.ts";
import { capital } from "../core/words.ts";
import { type Character, copyOf, type Id, type World, withId } from "../core/world.ts";
import { BUDGETS, type Effort, ESTIMATE_SEED } from "./effort.ts";
import { type Forecast, forecastFor } from "./forecast.ts";
import { horizonOf, stepOf } from "./timeline.ts";

// Which of the party's own healers should look after whom, found by playing each way out.

export interface CareOptions extends Effort {
  /** The patients. By default, all the hurt whom the party waits for. */
  who?: readonly Id[] | undefined;
}

export interface BestCare {
  /** The standing orders to give. */
  orders: Action[];
  /** Each patient's orders as their card would show them, or why they cannot be healed. */
  patients: { id: Id; said: string; isHelped: boolean }[];
  /** Its party is those who are helped, and it waits for them to be fit. There is none if nobody is. */
  forecast?: Forecast;
}

/** For each way of sharing the patients, and for the odds of the best where they are not exact. */
const PLAYS = { way: 150, odds: 2500 };
/** Enough to tell bad luck from a healer who cannot work. */
const PROOFS = 8;
/** Characters times steps that the search may play. */
const MOST_WORK = 400_000;

/** A large party gets fewer plays, so that it takes no longer. */
const scaled = (plays: number, { characters }: World): number => Math.ceil(plays * Math.min(1, 6 / characters.length));

/** An order for one patient, once for each healer who could carry it out: the best first, but those who are down last. */
type Post = Action[];

/** The standing orders that one of the party carries out. */
const ordersFor = (ruleset: Ruleset, world: World, patient: Character): Move[] =>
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

function postsFor(ruleset: Ruleset, world: World, patient: Character): { posts: Post[]; why: string } {
  const moves = ordersFor(ruleset, world, patient);
  const refusals: string[] = [];
  const isAllowed = (order: Action): boolean => {
    const reason = reasonAgainst(() => ordered(ruleset, world, [order]));
    if (reason) refusals.push(reason);
    return !reason;
  };
  const posts = moves.map((move) =>
    healersAtHand(ruleset, move, world)
      // Someone hidden may be no friend, and the party does not know that they are there.
      .filter(({ hidden }) => patient.hidden || !hidden)
      .map((healer) => actionOf(move, healer))
      .filter(isAllowed),
  );
  const why = refusals[0] ?? moves[0]?.healers?.lacking ?? "Nobody in the party can look after them.";
  return { posts: posts.filter((post) => post.length > 0), why };
}

/** Whether more time could do any of these patients good. It is asked once some has passed. */
export const isMending = (ruleset: Ruleset, world: World, who: readonly Id[]): boolean =>
  hurtIn(ruleset, world).some((one) => who.includes(one.id) && !ruleset.display.hindrance(one, world));

/** Plays until the patients are fit or stuck, or to the horizon. */
function playOut(scene: Scene, who: readonly Id[]): { steps: number; left: Character[] } {
  const { ruleset, world } = scene;
  const step = stepOf(ruleset);
  const party = partyIn(scene);
  let steps = 0;
  do pass(scene, party, step);
  while (++steps < horizonOf(step) && isMending(ruleset, world, who));
  const left = hurtIn(ruleset, world).filter(({ id }) => who.includes(id));
  return { steps: left.length > 0 ? horizonOf(step) : steps, left };
}

/** Starts from the better of two plain ways, and changes one healer or swaps two for as long as that helps. */
function bestOrders(ruleset: Ruleset, world: World, posts: readonly Post[], who: readonly Id[]): Action[] {
  const ordersIn = (picks: readonly number[]): Action[] => posts.map((post, at) => post[picks[at] as number] as Action);
  const first = posts.map(() => 0);
  if (posts.every((post) => post.length === 1)) return ordersIn(first);

  const plays = scaled(PLAYS.way, world);
  const costs = new Map<string, number>();
  let work = 0;
  const costOf = (picks: readonly number[]): number => {
    const known = costs.get(picks.join());
    if (known !== undefined) return known;
    const start = ordered(ruleset, world, ordersIn(picks));
    let cost = 0;
    for (let play = 0; play < plays; play++) {
      const { steps, left } = playOut(sceneOn(ruleset, start, play), who);
      // Where the horizon comes first, the harm that is left tells the ways apart.
      cost += steps + left.reduce((sum, one) => sum + ruleset.health.harm(one), 0);
      work += steps * world.characters.length;
    }
    costs.set(picks.join(), cost);
    return cost;
  };
  function* near(picks: readonly number[]): Generator<number[]> {
    for (const [at, post] of posts.entries()) for (const pick of post.keys()) yield picks.with(at, pick);
    // A healer who is no use for one more patient may be for all of them, as one who has first to be woken is.
    for (const healer of new Set(posts.flat().map((order) => order.healer)))
      yield picks.map((pick, at) => {
        const theirs = posts[at]?.findIndex((order) => order.healer === healer && order.patient !== healer) ?? -1;
        return theirs < 0 ? pick : theirs;
      });
    for (const [a, one] of picks.entries()) {
      for (const [b, other] of picks.slice(0, a).entries())
        if (posts[a]?.[other] && posts[b]?.[one]) yield picks.with(a, other).with(b, one);
    }
  }
  const turnAbout = posts.map(
    (post, at) => posts.slice(0, at).filter(([one]) => one?.do === post[0]?.do).length % post.length,
  );
  let best = costOf(turnAbout) < costOf(first) ? turnAbout : first;
  for (let last: number[] | undefined; last !== best; ) {
    last = best;
    for (const picks of near(last)) if (work < MOST_WORK && costOf(picks) < costOf(best)) best = picks;
  }
  return ordersIn(best);
}

/** Why each patient is stuck, of those who are in every play. */
function hindrancesIn(ruleset: Ruleset, world: World, who: readonly Id[]): Map<Id, string> {
  const plays = Array.from({ length: PROOFS }, (_, play) => {
    const scene = sceneOn(ruleset, world, play);
    return new Map(playOut(scene, who).left.map((one) => [one.id, ruleset.display.hindrance(one, scene.world)]));
  });
  return new Map(who.flatMap((id) => (plays.every((play) => play.get(id)) ? [[id, plays[0]?.get(id) as string]] : [])));
}

export const hurtIn = ({ health }: Ruleset, { characters }: World): Character[] =>
  characters.filter((one) => !health.isFit(one) && !health.isDead(one));

export function bestCareFor(ruleset: Ruleset, world: World, { who, ...effort }: CareOptions = {}): BestCare {
  const { health } = ruleset;
  const hurt = hurtIn(ruleset, world).filter((one) => who?.includes(one.id) ?? isCounted(ruleset, one));
  const offers = hurt
    .toSorted((a, b) => health.harm(b) - health.harm(a))
    .map((one) => ({ id: one.id, name: one.name, ...postsFor(ruleset, world, one) }));
  const posts = offers.flatMap((offer) => offer.posts);
  const anyCare = ordered(
    ruleset,
    world,
    posts.map(([order]) => order as Action),
  );
  const stuck = hindrancesIn(
    ruleset,
    anyCare,
    hurt.map(({ id }) => id),
  );
  const helped = offers.filter(({ id }) => !stuck.has(id));
  const ids = helped.map(({ id }) => id);
  const orders = bestOrders(
    ruleset,
    world,
    helped.flatMap((offer) => offer.posts),
    ids,
  );
  const after = ordered(ruleset, world, orders);

  const patients = offers.map(({ id, posts, why }) => {
    if (stuck.has(id))
      return { id, said: posts.length > 0 ? `${capital(stuck.get(id) ?? "")}.` : why, isHelped: false };
    const notes = ordersShown(ruleset, after, withId(after.characters, id) as Character);
    return { id, said: `${capital(notes.map(({ text }) => text).join(", and ") || "resting")}.`, isHelped: true };
  });
  if (ids.length === 0) return { orders, patients };
  const characters = after.characters.map((one) => ({ ...one, npc: !ids.includes(one.id) }));
  // The players are waiting, and the figures are shown in whole percents.
  const quick = { budget: BUDGETS.forecast / 10, plays: scaled(PLAYS.odds, world), ...effort };
  return { orders, patients, forecast: forecastFor(ruleset, { ...after, characters, ready: [] }, quick) };
}

/** The notes on a card that stand for orders, each with the action that ends it. */
export const ordersShown = (ruleset: Ruleset, world: World, patient: Character): Note[] =>
  cardOf(ruleset, world, patient).notes.filter(({ end }) => end);
