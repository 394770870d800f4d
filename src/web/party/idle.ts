import { actionOf, healersAtHand } from "../../core/moves.ts";
import type { Action, Move } from "../../core/ruleset.ts";
import { hurtIn, isCounted } from "../../core/scene.ts";
import { isSame } from "../../core/values.ts";
import { type Character, type World, withId } from "../../core/world.ts";
import { ordersShown } from "../../odds/orders.ts";
import { healsInMinutes } from "../../odds/timeline.ts";
import { verdictOn } from "../forms/attempt.ts";
import type { Game } from "../game.ts";

export interface Job {
  action: Action;
  label: string;
}

/** Help that goes on by itself as time passes: an order, or a treatment that takes days and is kept up. */
const isStanding = ({ ruleset }: Game, { action, help, isOnlyPlanned }: Move): boolean =>
  ruleset.actions[action.do]?.isOrder === true ||
  (!healsInMinutes(ruleset) && !isOnlyPlanned && help?.minutes !== undefined);

function jobFor(
  game: Game,
  world: World,
  patient: Character,
  move: Move,
): { action: Action; world: World } | undefined {
  const { ruleset } = game;
  const { help, when } = move;
  if (when?.(patient, world.settings) === false || help?.when?.(patient, world) === false) return undefined;
  const endsIn = (now: World): Action[] =>
    ordersShown(ruleset, now, withId(now.characters, patient.id) as Character).map(({ end }) => end as Action);
  const ordered = endsIn(world);
  for (const healer of healersAtHand(ruleset, move, world)) {
    if (healer.hidden || ruleset.health.isOut(healer, world.settings)) continue;
    const action = actionOf(move, healer);
    const after = verdictOn(world, action, false).outcome?.world;
    if (!after) continue;
    // An order that only replaces one, or doubles it, puts nobody idle to work.
    const isNew = endsIn(after).some((end) => !ordered.some((one) => isSame(one, end)));
    if (ruleset.actions[action.do]?.isOrder && !isNew) return undefined;
    return { action, world: after };
  }
  return undefined;
}

/** The free help that the party's healers could keep up during a wait, and have not been asked for. */
export function jobsIn(game: Game): Job[] {
  const { ruleset } = game;
  const { harm } = ruleset.health;
  const jobs: Job[] = [];
  let { world } = game;
  const hurt = hurtIn(ruleset, world).filter((one) => isCounted(ruleset, one));
  for (const patient of hurt.sort((a, b) => harm(b) - harm(a))) {
    for (const move of ruleset.moves(patient, world).filter((one) => one.healers && isStanding(game, one))) {
      const found = jobFor(game, world, withId(world.characters, patient.id) as Character, move);
      if (found) jobs.push({ action: found.action, label: move.label });
      world = found?.world ?? world;
    }
  }
  return jobs;
}
