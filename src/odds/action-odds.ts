import { EveryRoll, MIDDLING_DICE } from "../core/chance.ts";
import { ActionDice, type Dice, type Roll, targetsSaid } from "../core/dice.ts";
import type { Decision, Odds } from "../core/display.ts";
import { each, Tally, totalsOf } from "../core/distribution.ts";
import { coins, rounded } from "../core/money.ts";
import { named } from "../core/names.ts";
import { performIn } from "../core/play.ts";
import { reasonAgainst } from "../core/refusal.ts";
import type { Action, Ruleset } from "../core/ruleset.ts";
import { capital, percent } from "../core/words.ts";
import { type Character, copyOf, type World, withId } from "../core/world.ts";

/** More ways than this for the dice to fall are not worth waiting for. */
const MOST_WAYS = 5_000;

/** What an action may do for its patient, by trying it once for each way that its dice can fall. */
function gainsOf(ruleset: Ruleset, world: World, action: Action): Odds | undefined {
  const [healer, patient] = [action.healer, action.patient].map((name) => named(world.characters, String(name ?? "")));
  if (!patient) return undefined;
  const { health, display } = ruleset;
  const pair = { ...world, characters: world.characters.filter((one) => one === healer || one === patient) };
  const dice = new EveryRoll();
  const gains = new Tally<number>();
  const afters: Character[] = [];
  let ways = 0;
  let cost = 0;
  do {
    const scene = { ruleset, world: copyOf(pair), dice, override: action.override === true };
    if (++ways > MOST_WAYS || reasonAgainst(() => ruleset.actions[action.do]?.perform(scene, action as never)))
      return undefined;
    afters.push(withId(scene.world.characters, patient.id) as Character);
    gains.add(health.harm(patient) - health.harm(afters.at(-1) as Character), dice.chance);
    cost = rounded(scene.world.spent - world.spent);
  } while (dice.next());

  const [least, most] = [Math.min(...gains.outcomes), Math.max(...gains.outcomes)];
  if (most <= 0) return undefined;
  let mean = 0;
  each(gains, (gain, chance) => {
    mean += gain * chance;
  });
  const clears = gains.chances[gains.outcomes.indexOf(health.harm(patient))] ?? 0;
  const usually = least === most ? "" : `, ${mean.toFixed(1)} on average`;
  const fully = clears > 0 ? `, and heals completely ${percent(clears)} of the time` : "";
  const said = [`${capital(display.gain(least, most, patient, afters))}${usually}${fully}.`];
  if (cost > 0) said.push(`It costs ${coins(ruleset, cost)}.`);
  return { clears, least, most, mean, said };
}

/** What the rolls of some actions must reach, up to the first action that has a target, and the chance that all do. */
export function targetsOf(ruleset: Ruleset, start: World, actions: readonly Action[]): string {
  const results = actions[0] && ruleset.display.results?.(start, actions[0]);
  if (results) return results;
  const rolls: Roll[] = [];
  const dice: Dice = {
    roll(roll) {
      if (!roll.target) return MIDDLING_DICE.roll(roll);
      rolls.push(roll);
      return { faces: [], total: Math.max(...totalsOf(roll).outcomes) };
    },
  };
  const world = copyOf(start);
  for (const action of actions) {
    if (rolls.length > 0 || reasonAgainst(() => performIn({ ruleset, world, dice }, action))) break;
  }
  return targetsSaid(rolls);
}

/** An action's target, and what it may bring. The action must take no time. */
export function oddsOf(ruleset: Ruleset, world: World, action: Action): Odds | undefined {
  const odds = ruleset.display.odds?.(world, action) ?? gainsOf(ruleset, world, action);
  const target = targetsOf(ruleset, world, [action]);
  return target ? { ...odds, said: [target, ...(odds?.said ?? [])] } : odds;
}

/** What is left to choose after the very dice that the action will have, if there is a choice. */
export function decisionIn(ruleset: Ruleset, start: World, action: Action): Decision | undefined {
  const world = copyOf(start);
  const dice = new ActionDice(world, action, undefined, ruleset.actions[action.do]?.schema);
  const decision = ruleset.display.afterRoll?.({ ruleset, world, dice } as never, action);
  return decision && decision.choices.length > 1 ? decision : undefined;
}
