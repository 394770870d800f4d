import { MIDDLING, totalsOf } from "../../core/chance.ts";
import type { Dice } from "../../core/dice.ts";
import { Journal, type Line } from "../../core/journal.ts";
import { performIn, readAction } from "../../core/play.ts";
import { reasonAgainst } from "../../core/refusal.ts";
import type { Action } from "../../core/ruleset.ts";
import { list } from "../../core/words.ts";
import { copyOf, type World } from "../../core/world.ts";
import { stepOf } from "../../odds/timeline.ts";
import { rulesetCalled } from "../../rulesets/index.ts";
import { STANDING } from "./outlooks.ts";
import type { Supposed } from "./suppositions.ts";

// The odds tell when the party is ready, and not what it suffers on the way. So a what-if is also played through.

/** The campaign's own dice would give away its next rolls, and pass one stroke of luck off as the rule. */
const dice: Dice = {
  roll(roll) {
    const { outcomes, chances } = totalsOf(roll);
    return { faces: [], total: outcomes[MIDDLING.choose(chances)] as number };
  },
};

const isLoss = ({ tone, change }: Line): boolean => tone !== "good" && tone !== undefined && change !== undefined;

/** Deaths are left to the odds, which know how likely they are. */
const isTrouble = ({ tone, rule }: Line): boolean => tone === "danger" && rule !== "death";

/** The journal of these steps, and of the day or the shorter step after them. */
function linesOf(start: World, steps: readonly Action[]): Line[] {
  const ruleset = rulesetCalled(start.ruleset);
  const world = copyOf(start);
  const journal = new Journal(world);
  for (const step of [...steps, { do: "wait", minutes: stepOf(ruleset) }]) {
    const action = step.do === "wait" ? { ...step, stopForTrouble: false } : step;
    reasonAgainst(() => performIn({ ruleset, world, dice, journal }, readAction(ruleset, action)));
  }
  return journal.lines.filter((line) => isLoss(line) || isTrouble(line));
}

const timesIn = (lines: readonly Line[], { rule, ids }: Line): number =>
  lines.filter((one) => one.rule === rule && one.ids[0] === ids[0]).reduce((sum, { days = 1 }) => sum + days, 0);

const whoIn = (lines: readonly Line[]): string[] => [
  ...new Set(lines.flatMap(({ characters }) => characters.slice(0, 1))),
];

/** The health that a what-if costs and the trouble that it brings, beyond what the same time does in the campaign. */
export function setbacksIn(actual: World, { world, toCome }: Supposed): string[] {
  if (world === actual && toCome.length === 0) return [];
  const waits = toCome.filter((step) => step.do === "wait");
  const [real, supposed] = [linesOf(actual, waits), linesOf(world, toCome)];
  const worse = supposed.filter((line) => timesIn(supposed, line) > timesIn(real, line));
  const losers = whoIn(worse.filter(isLoss));
  const troubles = worse.filter(isTrouble);
  const told = [...new Set(troubles.map(({ rule }) => rule))].map((rule) => {
    const lines = troubles.filter((line) => line.rule === rule);
    const others = whoIn(lines).slice(1);
    return `${lines[0]?.text}${others.length > 0 ? ` It is the same for ${list(others)}.` : ""}`;
  });
  if (losers.length > 0) return [`${STANDING}, ${list(losers)} would lose health.`, ...told];
  return told.length > 0 ? [`${STANDING}, there would be trouble.`, ...told] : [];
}
