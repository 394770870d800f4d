import { EveryRoll, each, Tally } from "../core/chance.ts";
import type { Odds } from "../core/display.ts";
import { coins, rounded } from "../core/money.ts";
import { named } from "../core/names.ts";
import { reasonAgainst } from "../core/refusal.ts";
import type { Action, Ruleset } from "../core/ruleset.ts";
import { capital, percent } from "../core/words.ts";
import { type Character, copyOf, type World, withId } from "../core/world.ts";

/** More ways than this for the dice to fall are not worth waiting for. */
const MOST_WAYS = 5_000;

/** What an action may do for its patient, by trying it once for each way that its dice can fall. */
export function oddsOf(ruleset: Ruleset, world: World, action: Action): Odds | undefined {
  const own = ruleset.display.odds?.(world, action);
  if (own) return own;
  const [healer, patient] = [action.healer, action.patient].map((name) => named(world.characters, String(name ?? "")));
  if (!patient) return undefined;
  const { health, display } = ruleset;
  const pair = { ...world, characters: world.characters.filter((one) => one === healer || one === patient) };
  const dice = new EveryRoll();
  const gains = new Tally<number>();
  let ways = 0;
  let cost = 0;
  do {
    const scene = { ruleset, world: copyOf(pair), dice, override: action.override === true };
    if (++ways > MOST_WAYS || reasonAgainst(() => ruleset.actions[action.do]?.perform(scene, action as never)))
      return undefined;
    gains.add(health.harm(patient) - health.harm(withId(scene.world.characters, patient.id) as Character), dice.chance);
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
  const said = [`${capital(display.gain(least, most, patient))}${usually}${fully}.`];
  if (cost > 0) said.push(`It costs ${coins(ruleset, cost)}.`);
  return { clears, least, most, mean, said };
}
