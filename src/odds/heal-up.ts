import { duration } from "../core/clock.ts";
import { ActionDice, type Dice, type NeededRoll, RollNeeded, type TypedRoll } from "../core/dice.ts";
import { Journal, type Line } from "../core/journal.ts";
import { namesOf } from "../core/names.ts";
import { isAllowed, performIn, readAction } from "../core/play.ts";
import type { Action, Move, Ruleset } from "../core/ruleset.ts";
import { hurtIn } from "../core/scene.ts";
import { namesSaid } from "../core/subjects.ts";
import { type Character, copyOf, type World } from "../core/world.ts";
import { Healing, type Routine, shortIn } from "./routine.ts";
import { stepOf } from "./timeline.ts";

export interface HealUpOptions {
  /** The most steps that it lasts. By default, the horizon's. */
  steps?: number | undefined;
  /** The faces or totals of its first rolls. An empty one is rolled. */
  rolls?: readonly TypedRoll<number | string>[] | undefined;
  /** Stops to name the next roll that is needed, instead of rolling it. */
  ask?: boolean | undefined;
  /** Spends the steps that are left on winning back what the healers have spent. */
  regain?: boolean | undefined;
}

export interface HealedUp {
  /** One action that does it all, unless a roll is needed first or there is nothing to do. */
  action?: Action & { title: string };
  needs?: NeededRoll;
  /** How things stand, and the latest lines: those from the last roll that has come to anything. */
  world: World;
  log: Line[];
}

/** The ways in which the party's own could win back what healing spends, each with whose it is. */
export const regainingIn = (ruleset: Ruleset, world: World): { one: Character; move: Move }[] =>
  world.characters
    .filter((one) => !one.hidden)
    .flatMap((one) => ruleset.moves(one, world).flatMap((move) => (move.regains ? { one, move } : [])));

/** What is to be won back now, a step's worth of each. */
const dueIn = (ruleset: Ruleset, world: World): Action[] =>
  regainingIn(ruleset, world)
    .filter(({ one, move }) => !ruleset.health.isOut(one, world.settings) && move.when?.(one, world.settings))
    .map(({ move }) => ({ ...move.action, ...move.help?.fields }));

function titleOf(ruleset: Ruleset, start: World, end: World, { who, enough }: Routine, healedAt: number): string {
  const short = shortIn(ruleset, end, { who, enough });
  const hurt = namesOf(hurtIn(ruleset, end).filter((one) => !who.includes(one.id) || short.includes(one)));
  const all = end.characters.some((one) => ruleset.health.isDead(one)) ? "All the living" : "All";
  const well = hurtIn(ruleset, end).length > 0 ? `at ${enough}% or more` : "healed";
  const result =
    hurt.length > 0 ? `${namesSaid(hurt)} ${hurt.length === 1 ? "is" : "are"} still hurt` : `${all} are ${well}`;
  const took = healedAt > start.minute ? `for ${duration(healedAt - start.minute)}` : "at once";
  const regain = end.minute > healedAt && regainingIn(ruleset, start)[0]?.move.label.toLowerCase();
  const then = regain ? `, and takes ${duration(end.minute - healedAt)} more to ${regain}` : "";
  return `The party heals up ${took}${then}. ${result}.`;
}

/** Plays a routine with the world's own dice, until its patients are well enough or the time is up. */
export function healUp(ruleset: Ruleset, start: World, routine: Routine, options: HealUpOptions = {}): HealedUp {
  const minutes = stepOf(ruleset);
  const { rolls } = readAction(ruleset, { do: "wait", rolls: options.rolls });
  const world = copyOf(start);
  const journal = new Journal(world);
  const given = new ActionDice(world, { rolls, ask: options.ask });
  const marks: number[] = [];
  const dice: Dice = {
    roll(roll) {
      marks.push(journal.lines.length);
      return given.roll(roll);
    },
  };
  const latest = (): Line[] =>
    journal.lines
      .slice(marks.findLast((mark) => mark < journal.lines.length) ?? marks[0])
      .filter(({ rule }) => rule !== "care" && rule !== "orders-end");
  const scene = { ruleset, world, journal, dice };
  const steps: Action[] = [];
  const play = (action: Action): void => {
    performIn(scene, action);
    steps.push(action);
  };
  const healing = new Healing(ruleset, start, routine);
  let healedAt = start.minute;
  try {
    healing.begin(world, play);
    marks.push(journal.lines.length);
    let left = healing.mend(world, play, options.steps);
    healing.topUp(world, play);
    healedAt = world.minute;
    // An order that was left standing would be carried out in the next fight's first round.
    healing.endOrders(world, play);
    while (options.regain && left-- > 0 && dueIn(ruleset, world).length > 0) {
      dueIn(ruleset, world)
        .filter((action) => isAllowed(ruleset, world, action))
        .forEach(play);
      play({ do: "wait", minutes });
    }
  } catch (error) {
    if (!(error instanceof RollNeeded)) throw error;
    return { needs: error.roll, world, log: latest() };
  }
  if (steps.length === 0) return { world, log: [] };
  const action = {
    do: "sequence",
    title: titleOf(ruleset, start, world, routine, healedAt),
    steps,
    brief: true,
    ...(options.rolls?.length && { rolls }),
  };
  return { action, world, log: latest() };
}
