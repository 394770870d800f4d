import * as z from "zod";
import { MIDDLING } from "../core/chance.ts";
import { DAY, duration } from "../core/clock.ts";
import { ActionDice, type NeededRoll, RollNeeded, type TypedRoll } from "../core/dice.ts";
import { rolls, whole } from "../core/fields.ts";
import { Journal, type Line } from "../core/journal.ts";
import { LIMITS } from "../core/limits.ts";
import { rounded } from "../core/money.ts";
import { isAllowed, performIn, readAction } from "../core/play.ts";
import type { Action, Ruleset, Scene } from "../core/ruleset.ts";
import { type Character, copyOf, type World } from "../core/world.ts";
import { actionsFor } from "../planner/actions.ts";
import type { Decision, Game } from "../planner/game.ts";
import { OPEN, type Position } from "../planner/position.ts";
import { movesIn } from "../planner/rollouts.ts";
import { type Advice, type AdvisorFor, newAdvisor } from "./advisor.ts";
import { readOptions } from "./effort.ts";
import { endsOfOrders } from "./orders.ts";
import { budgetOf, type PlanOptions, planOptions, questionOf } from "./question.ts";
import { charged } from "./suggestion.ts";

export interface FollowOptions extends Omit<PlanOptions, "using" | "goal"> {
  /** Stops once so many days, or shorter steps, have passed. With 0 it gives only the help that is due now. */
  steps?: number | undefined;
  /** The faces or totals of its first rolls. An empty one is rolled. */
  rolls?: readonly TypedRoll<number | string>[] | undefined;
  /** Stops to name the next roll that is needed, instead of rolling it. */
  ask?: boolean | undefined;
  /** Goes on through any trouble short of a death. */
  accept?: boolean | undefined;
}

/** What following the advice does, with the world's own dice. */
export interface Following {
  /** One action that does it all. Null if there is nothing to do, or if a roll is needed first. */
  action: Action | null;
  needs?: NeededRoll;
  ended: "ready" | "time" | "trouble" | "stuck" | "roll";
  minute: number;
  /** What it takes from the budget, and all the coin that is paid on the way. */
  spend: number;
  paid: number;
  log: Line[];
}

const followOptions = planOptions.omit({ using: true, goal: true }).extend({
  steps: whole(0, LIMITS.planDays).optional(),
  rolls,
  ask: z.boolean().optional(),
  accept: z.boolean().optional(),
});

/** Plays a plan through the real rules, keeping its position in step with the world. */
class Follower {
  readonly steps: Action[] = [];
  readonly position: Position;
  private readonly scene: Scene;
  private readonly advice: Advice;
  private readonly game: Game;
  private readonly accepts: boolean;
  /** The minute at which the last help that takes time is over. */
  private busyUntil = 0;

  constructor(scene: Scene, advice: Advice, accepts: boolean) {
    this.accepts = accepts;
    this.scene = scene;
    this.advice = advice;
    this.game = advice.game;
    this.position = advice.game.start(advice.strategy.budget);
  }

  play(most: number): Following["ended"] {
    const { game, position } = this;
    const { ruleset, world } = this.scene;
    const { steps, events } = game.question.timeline;
    const living = (): number => world.characters.filter((one) => !ruleset.health.isDead(one)).length;
    const alive = living();
    for (;;) {
      const tick = game.ticks.all[position.tick];
      // Help that is paid by the day is not hired for a day that will not be played.
      if (tick && (tick.step < most || position.tick === 0)) this.help();
      const isReady = position.readyAt !== OPEN && position.readyAt <= steps;
      // The steps to come are played to their end, though the party be ready.
      const isTravelling = game.ticks.all.slice(position.tick, game.ticks.open).some((one) => one.events.length > 0);
      if (!tick || (position.readyAt !== OPEN && !isTravelling && this.isIdle()))
        return this.finish(isReady ? "ready" : "time");
      if (tick.step >= most) return "time";
      const [before, { spent }] = [String(position.ids), world];
      for (const { minute, action } of tick.events) {
        if (!this.waitUntil(minute)) return "trouble";
        if (this.advice.walk && this.steps.every((step) => step.do !== "add-place"))
          this.advice.walk.first.forEach(this.do);
        if (isAllowed(ruleset, world, action)) this.do(action);
      }
      const mayStop = position.readyAt === OPEN && (events.at(-1)?.minute ?? 0) <= world.minute;
      if (!this.waitUntil(tick.to, mayStop) || living() < alive) return "trouble";
      this.catchUp();
      game.endTick(position, world.spent - spent);
      if (world.minute < tick.to && !this.waitUntil(this.isIdle() ? world.minute : tick.to)) return "trouble";
      if (!isTravelling && before === String(position.ids) && this.isStuck()) return "stuck";
    }
  }

  private help(): void {
    const { game, position } = this;
    const { world } = this.scene;
    for (let next = this.next(); next; next = this.next()) {
      const { legalMove } = next;
      const { patient, healer, help } = legalMove.option;
      const { readyAt } = position;
      actionsFor(game, next).forEach(this.do);
      if (
        healer >= 0 &&
        help.minutes !== undefined &&
        !game.ruleset.actions[legalMove.option.action?.do ?? ""]?.takesTime
      )
        this.busyUntil = world.minute + Math.min(help.minutes, game.question.timeline.stepMinutes);
      const seen = game.states.of(world.characters[patient] as Character);
      game.apply(position, legalMove, Math.max(0, legalMove.patients.indexOf(seen.id)));
      this.catchUp();
      position.readyAt = readyAt;
      game.judge(position, game.tickAt(position).count);
    }
  }

  private next(): Decision | undefined {
    return this.game.isOver(this.position) ? undefined : this.advice.strategy.policy(this.position);
  }

  private catchUp(): void {
    const { game, position } = this;
    const { world } = this.scene;
    for (const [seat, character] of world.characters.entries()) position.ids[seat] = game.states.of(character).id;
    position.ids[game.size] = game.storesIn(world);
  }

  /** Whether the plan has no more help to give. */
  private isIdle(): boolean {
    return movesIn(this.game, this.advice.strategy, MIDDLING, this.position).length === 0;
  }

  /** Whether no luck could make any of those whom the party waits for ready, and no help is to come. */
  private isStuck(): boolean {
    const { game, position } = this;
    const isBeyondRest = (seat: number): boolean => {
      const state = game.stateAt(position, seat);
      return state.isFit || game.prognoses.of(state, game.tickAt(position).like).chances.length === 0;
    };
    return (
      position.readyAt === OPEN &&
      game.isCounted.every((counts, seat) => !counts || isBeyondRest(seat)) &&
      this.isIdle()
    );
  }

  /** Ends the plan's own orders, and brings back those whom it has taken elsewhere. */
  private finish(ended: Following["ended"]): Following["ended"] {
    const { ruleset, world } = this.scene;
    const start = this.game.question.world;
    endsOfOrders(ruleset, start, world).forEach(this.do);
    // A treatment's result counts as it begins, but the party cannot leave until it ends.
    if (ended === "ready") this.waitUntil(this.busyUntil);
    for (const [seat, { name, returnsTo }] of world.characters.entries())
      if (
        (ended === "ready" || world.minute % DAY > 0) &&
        returnsTo !== null &&
        start.characters[seat]?.returnsTo === null
      )
        this.do({ do: "move", who: [name], place: returnsTo });
    return ended;
  }

  /** False if trouble cuts it short. */
  private waitUntil(minute: number, stopWhenReady = false): boolean {
    const { world, journal } = this.scene;
    const written = journal?.lines.length;
    const flags = {
      stopForTrouble: true,
      ...(stopWhenReady && { stopWhenReady }),
      ...(this.accepts && { accept: true }),
    };
    if (minute > world.minute) this.do({ do: "wait", minutes: minute - world.minute, ...flags });
    return !journal?.lines.slice(written).some(({ rule }) => rule === "warning" || rule === "wait-stopped");
  }

  private readonly do = (action: Action): void => {
    performIn(this.scene, readAction(this.scene.ruleset, action));
    this.steps.push(action);
  };
}

/** Plays the advice until the party is ready, the time is up, or trouble comes. The world that is given stays as it is. */
export function followFor(
  ruleset: Ruleset,
  start: World,
  given?: FollowOptions,
  advisorFor: AdvisorFor = newAdvisor,
): Following {
  const { steps = LIMITS.planDays, rolls, ask, accept = false, ...options } = readOptions(followOptions, given);
  const advice = advisorFor(questionOf(ruleset, start, options), options).adviceFor(budgetOf(start, options));
  const world = copyOf(start);
  const journal = new Journal(world);
  const dice = new ActionDice(world, { rolls, ask });
  // The advice has weighed what its own walk does to their wounds.
  const follower = new Follower({ ruleset, world, journal, dice }, advice, accept || advice.walk !== undefined);
  const outcome = (): Pick<Following, "minute" | "spend" | "paid" | "log"> => ({
    minute: world.minute,
    spend: rounded(advice.strategy.budget - follower.position.left),
    paid: rounded(world.spent - start.spent),
    log: journal.lines,
  });
  try {
    const ended = follower.play(steps);
    const title = `The party follows the advice${world.minute > start.minute ? ` for ${duration(world.minute - start.minute)}` : ""}.`;
    const all = { do: "sequence", title, steps: follower.steps, ...(rolls?.length && { rolls }) };
    const action = charged(all, outcome().spend, options.spend === undefined);
    return { action: follower.steps.length > 0 ? action : null, ended, ...outcome() };
  } catch (error) {
    if (!(error instanceof RollNeeded)) throw error;
    return { action: null, needs: error.roll, ended: "roll", ...outcome() };
  }
}
