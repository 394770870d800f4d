import type { Action } from "../../core/action.ts";
import { entryOf, named } from "../../core/names.ts";
import { count, percent } from "../../core/words.ts";
import { each, Tally, totalsOf } from "../../search/chance.ts";
import type { CastOdds } from "../../search/model.ts";
import { doseOf } from "./cures.ts";
import { amountOf, formulaOf } from "./formula.ts";
import type { HeroWorld } from "./hero.ts";

/** What a cure spell or a potion may restore. */
export function castOdds(
  { characters, settings }: HeroWorld,
  { do: name, patient, spell, item }: Action,
): CastOdds | undefined {
  const hero = named(characters, String(patient));
  const dice =
    name === "cast"
      ? entryOf(settings.spells, String(spell))
      : name === "drink" && entryOf(settings.potions, String(item));
  if (!hero || !dice) return undefined;
  const formula = formulaOf(dice);
  const missing = hero.maxHp - hero.hp;
  const gains = new Tally<number>();
  each(totalsOf(formula), (total, chance) =>
    gains.add(Math.min(missing, doseOf(hero, amountOf(formula, total), settings)), chance),
  );

  let mean = 0;
  each(gains, (gain, chance) => {
    mean += gain * chance;
  });
  const [least, most] = [Math.min(...gains.outcomes), Math.max(...gains.outcomes)];
  const clears = gains.chances[gains.outcomes.indexOf(missing)] ?? 0;
  const range =
    least === most ? count(most, "hit point") : `${least} to ${most} hit points, ${mean.toFixed(1)} on average`;
  const fully = clears > 0 ? `, and heals completely ${percent(clears)} of the time` : "";
  return { clears, least, most, mean, said: [`Restores ${range}${fully}.`] };
}
