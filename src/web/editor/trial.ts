import { cardOf } from "../../core/card.ts";
import type { Line } from "../../core/journal.ts";
import { outcomeOf } from "../../core/play.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Character, Rules, World } from "../../core/world.ts";
import { withRules } from "../../files/rules.ts";
import { BUDGETS } from "../../odds/effort.ts";
import { type Forecast, forecastFor } from "../../odds/forecast.ts";
import { stepOf } from "../../odds/timeline.ts";
import { tonightFor } from "../../odds/tonight.ts";
import { rulesetFrom } from "../../rulesets/index.ts";
import { playScenario } from "../../scenario/run.ts";

/** The sample patient under some rules. They are the first in the world. */
export interface Sample {
  rules: Rules;
  world: World;
  tonight: string | undefined;
  lines: Line[];
  forecast: { value?: Forecast; problem?: string };
}

export interface Trial {
  sample?: Sample;
  mistake?: { said: string; line?: number | undefined };
}

const FIRST_STEPS = 7;
const MOST_LINES = 12;
/** Someone is typing, so large rules get an estimate sooner than they do in play. */
const EFFORT = { budget: BUDGETS.forecast / 4, plays: 400 };

function sampleOf(rules: Rules): Sample {
  const ruleset = rulesetFrom(rules);
  // With the same dice each time, what changes is the rules' doing.
  const { world } = playScenario({ seed: 1, ...ruleset.sample, ruleset: rules }, { quiet: true });
  const patient = world.characters[0] as Character;
  const { id } = patient;
  // The page will draw it, and must not be the first to meet a fault in it.
  cardOf(ruleset, world, patient);
  const wait = { do: "wait", minutes: FIRST_STEPS * stepOf(ruleset) };
  const lines = outcomeOf(ruleset, world, wait).lines.filter(({ ids }) => ids[0] === id);
  const tonight = tonightFor(ruleset, world).get(id)?.said;
  const sample = { rules, world, tonight, lines: lines.slice(0, MOST_LINES) };
  try {
    return { ...sample, forecast: { value: forecastFor(ruleset, world, EFFORT) } };
  } catch (error) {
    // Rules that are too much for the odds can still be played.
    if (!(error instanceof Refusal) || error.path.length > 0) throw error;
    return { ...sample, forecast: { problem: error.message } };
  }
}

export function trialOf(text: string): Trial {
  try {
    return { sample: withRules(text, "rules", sampleOf) };
  } catch (error) {
    const { plain, message, line } = error as Refusal;
    return { mistake: { said: plain ?? message, line } };
  }
}
