import * as z from "zod";
import { Sampler } from "../core/chance.ts";
import { duration } from "../core/clock.ts";
import { ActionDice, type NeededRoll, RollNeeded, type TypedRoll } from "../core/dice.ts";
import { rolls, whole } from "../core/fields.ts";
import { Journal, type Line } from "../core/journal.ts";
import { LIMITS } from "../core/limits.ts";
import { rounded } from "../core/money.ts";
import { performIn, readAction } from "../core/play.ts";
import { reasonAgainst } from "../core/refusal.ts";
import type { Action, Ruleset, Scene } from "../core/ruleset.ts";
import { copyOf, type World } from "../core/world.ts";
import type { Decision, Game, Position } from "../search/game.ts";
import type { Advice } from "./advice.ts";
import { advise } from "./advisor.ts";
import { ESTIMATE_SEED, readOptions } from "./effort.ts";
import { isLost, type PlanOptions, planOptions, questionOf, SOONEST } from "./plan.ts";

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
  private readonly game: Game;
  private readonly accepts: boolean;
  private readonly policy: Advice["policy"];

  constructor(scene: Scene, { game, policy }: Advice, accepts: boolean) {
    this.accepts = accepts;
    this.scene = scene;
    this.game = game;
    this.policy = policy;
    this.position = game.start.slice();
  }

  play(most: number): Following["ended"] {
    const { game, position } = this;
    const { ruleset, world } = this.scene;
    const { timeline } = game;
    const living = (): number => world.characters.filter((one) => !ruleset.health.isDead(one)).length;
    const alive = living();
    for (let step = 0; ; step++) {
      const isLast = step === most;
      const before = JSON.stringify(world.characters);
      const isOver = (): boolean => game.isFit(position) && step >= timeline.quietFrom;
      // Help that is paid by the day is not hired for a day that will not be played.
      const isAtWork = !isOver() && (step === 0 || !isLast) && this.help();
      if (isOver()) {
        // A treatment's result counts as it begins, but the party cannot leave until it ends.
        if (isAtWork && !isLast) this.waitUntil(timeline.minuteAt(step + 1));
        return "ready";
      }
      if (isLast) return "time";
      if (!this.passStep(step) || living() < alive) return "trouble";
      game.catchUp(position, world.characters, step + 1);
      if (step >= timeline.quietFrom && before === JSON.stringify(world.characters) && this.isStuck()) return "stuck";
    }
  }

  /** Gives the help that is due. Returns whether any of it takes time. */
  private help(): boolean {
    const { game, position } = this;
    const { world } = this.scene;
    let takesTime = false;
    for (let next = this.next(); next; next = this.next()) {
      this.do(game.actionFor(next));
      takesTime ||= next.option.help.takesTime === true && next.option.healer >= 0;
      const seen = game.states.of(world.characters[next.option.patient] as World["characters"][number]);
      game.apply(position, next, Math.max(0, next.outcomes.patients.indexOf(seen)));
      game.catchUp(position, world.characters, game.stepAt(position));
    }
    return takesTime;
  }

  private next(): Decision | undefined {
    return this.game.endAt(this.position) === undefined ? this.policy(this.position) : undefined;
  }

  /** Whether something stands in the way of all who are not ready, and no help is due. */
  private isStuck(): boolean {
    const { game, position } = this;
    const { ruleset, world } = this.scene;
    const waiting = world.characters.filter(
      (_, seat) => game.counted.includes(seat) && !game.stateAt(position, seat).isFit,
    );
    return waiting.length > 0 && waiting.every((one) => ruleset.display.hindrance(one, world)) && !this.next();
  }

  /** False if trouble cuts it short. */
  private passStep(step: number): boolean {
    const { timeline } = this.game;
    const { ruleset, world } = this.scene;
    for (const { minute, action } of timeline.eventsIn(step)) {
      if (!this.waitUntil(minute)) return false;
      const trial = { ruleset, world: copyOf(world), dice: new Sampler(ESTIMATE_SEED) };
      if (!reasonAgainst(() => performIn(trial, action))) this.do(action);
    }
    return this.waitUntil(timeline.minuteAt(step + 1));
  }

  private waitUntil(minute: number): boolean {
    const { world, journal } = this.scene;
    const written = journal?.lines.length;
    if (minute > world.minute)
      this.do({
        do: "wait",
        minutes: minute - world.minute,
        stopForTrouble: true,
        ...(this.accepts && { accept: true }),
      });
    return world.minute === minute && !journal?.lines.slice(written).some(({ rule }) => rule === "warning");
  }

  private do(action: Action): void {
    performIn(this.scene, readAction(this.scene.ruleset, action));
    this.steps.push(action);
  }
}

/** Plays the advice until the party is ready, the time is up, or trouble comes. The world that is given stays as it is. */
export function followFor(ruleset: Ruleset, start: World, given?: FollowOptions, advisor = advise): Following {
  const { steps, rolls, ask, accept = false, ...options } = readOptions(followOptions, given);
  const question = questionOf(ruleset, start, options);
  const asked = advisor(question, options);
  const advice = isLost(question, asked)
    ? advisor(questionOf(ruleset, start, { ...options, ...SOONEST }), options)
    : asked;
  const { game } = advice;
  const world = copyOf(start);
  const journal = new Journal(world);
  const follower = new Follower(
    { ruleset, world, journal, dice: new ActionDice(world, { rolls, ask }) },
    advice,
    accept,
  );
  const outcome = (): Pick<Following, "minute" | "spend" | "paid" | "log"> => ({
    minute: world.minute,
    spend: rounded(game.means.spend - game.fundsAt(follower.position).left),
    paid: rounded(world.spent - start.spent),
    log: journal.lines,
  });
  try {
    const ended = follower.play(Math.min(steps ?? LIMITS.planDays, question.timeline.steps));
    const title = `The party follows the advice${world.minute > start.minute ? ` for ${duration(world.minute - start.minute)}` : ""}.`;
    const action = { do: "sequence", title, steps: follower.steps, ...(rolls?.length && { rolls }) };
    return { action: follower.steps.length > 0 ? action : null, ended, ...outcome() };
  } catch (error) {
    if (!(error instanceof RollNeeded)) throw error;
    return { action: null, needs: error.roll, ended: "roll", ...outcome() };
  }
}
