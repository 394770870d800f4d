import { named } from "./names.ts";
import type { Action, Ruleset } from "./ruleset.ts";
import type { Character, World } from "./world.ts";

// The rules let a healer act any number of times in a round, since most healing is done at leisure.
// In a fight that is usually a slip, so it is pointed out.

const actorIn = (ruleset: Ruleset, world: World, action: Action): Character | undefined =>
  typeof action.healer === "string" && !ruleset.time.manyActs && !ruleset.actions[action.do]?.isOrder
    ? named(world.characters, action.healer)
    : undefined;

const thisRound = ({ acts, minute, settings }: World): World["acts"] =>
  acts.filter((act) => minute - act.minute < settings.roundMinutes);

export function recordAct(ruleset: Ruleset, world: World, action: Action): void {
  const id = actorIn(ruleset, world, action)?.id;
  if (id) world.acts = [...thisRound(world).filter((act) => act.id !== id), { id, minute: world.minute }];
}

/** What to say before an action whose healer has had their turn. */
export function secondActIn(ruleset: Ruleset, world: World, action: Action): string | undefined {
  const actor = actorIn(ruleset, world, action);
  return actor && thisRound(world).some(({ id }) => id === actor.id)
    ? `${actor.name} has already acted this round.`
    : undefined;
}
