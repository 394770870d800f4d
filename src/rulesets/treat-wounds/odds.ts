import { EveryRoll } from "../../core/chance.ts";
import type { Odds } from "../../core/display.ts";
import { named } from "../../core/names.ts";
import type { Action, Ruleset } from "../../core/ruleset.ts";
import { capital, percent } from "../../core/words.ts";
import type { World } from "./character.ts";
import { type Attempt, bestAttempt, CRITICAL_FAILURE, DEGREES, dcOf, degreeChances, skillOf, tierAt } from "./check.ts";
import { battleMedicine, type Treatment, treatWounds } from "./treatment.ts";

/** What a check may bring, by playing it once for each way that its dice can fall. */
export function checkOdds(ruleset: Ruleset<World>, world: World, action: Action): Odds | undefined {
  const rule = action.do;
  if (!["treat-wounds", "battle-medicine", "care"].includes(rule)) return undefined;
  const { settings } = world;
  const [healer, patient] = [action.healer, action.patient].map((name) => named(world.characters, String(name)));
  const skill = healer && skillOf(healer);
  const tier = tierAt(action.dc, settings);
  if (!skill || !patient || !tier) return undefined;
  const attempt: Attempt =
    rule === "care" ? bestAttempt(skill, patient, settings, action.dc ? tier : undefined) : { ...action, tier };
  const target = `DC ${dcOf(attempt, settings)}${attempt.assurance ? " with Assurance" : ""}`;
  if (rule === "care") return { target, said: [`The first check is at ${target}.`] };
  const give = rule === "treat-wounds" ? treatWounds : battleMedicine;

  const dice = new EveryRoll();
  const [atOnce, inAll] = [
    { mean: 0, clears: 0 },
    { mean: 0, clears: 0 },
  ];
  const note = (sums: typeof atOnce, hp: number): void => {
    sums.mean += dice.chance * (hp - patient.hp);
    if (hp === patient.maxHp) sums.clears += dice.chance;
  };
  let [harms, drops] = [0, 0];
  do {
    const after = { ...patient, hours: [] as typeof patient.hours };
    give({ ruleset, world, dice }, after, { rule: rule as Treatment["rule"], healer: healer.id, skill, attempt });
    const hp = Math.min(after.maxHp, after.hp + (after.hours[0]?.amount ?? 0));
    note(atOnce, after.hp);
    note(inAll, hp);
    if (hp < patient.hp) harms += dice.chance;
    if (hp === 0 && patient.hp > 0) drops += dice.chance;
  } while (dice.next());

  const { mean, clears } = inAll;
  const chances = degreeChances(skill, attempt, settings);
  const degrees = DEGREES.map((name, degree) => [name, chances[degree] as number] as const).reverse();
  const possible = degrees.filter(([, chance]) => chance > 0).map(([name, chance]) => `${name} ${percent(chance)}`);
  const gain = `${mean < 0 ? "Loses" : "Regains"} ${Math.abs(mean).toFixed(1)} hit points on average`;
  const fall = drops > 0 ? `, and unconscious ${percent(drops)}` : "";
  const said = [
    `${capital(possible.join(", "))}.`,
    `${gain}${attempt.hour ? " by the hour's end" : ""}${clears > 0 ? `, and is full ${percent(clears)} of the time` : ""}.`,
    patient.hp === 0 && (attempt.risky || (chances[CRITICAL_FAILURE] as number) > 0)
      ? "Harm at 0 hit points is not counted here: whether it starts them dying is yours to rule."
      : harms > 0
        ? `Ends up worse off ${percent(harms)} of the time${fall}.`
        : "Cannot end up worse off.",
  ];
  return { degrees: Object.fromEntries(degrees), ...atOnce, inAll, harms, drops, said };
}
