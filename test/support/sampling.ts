import { expect } from "vitest";
import { seeded } from "../../src/core/dice.ts";
import { perform } from "../../src/core/play.ts";
import { isCounted } from "../../src/core/scene.ts";

/**
 * Plays days as a game master would, through the wait action, and gives the day on which each was fit.
 * `tend` is called now, and then on each later evening.
 */
export function playDays(ruleset, world, seed, days, tend = () => {}) {
  world.generator = seeded(seed);
  const counted = world.characters.map((character) => isCounted(ruleset, character));
  const fitOn = world.characters.map(() => Number.POSITIVE_INFINITY);
  const wait = (minutes) => perform(ruleset, world, { do: "wait", minutes });
  for (let day = 0; day <= days && fitOn.includes(Number.POSITIVE_INFINITY); day++) {
    if (day > 0) wait(1439 - (world.minute % 1440));
    if (day !== 1) tend(day);
    if (day > 0) wait(1);
    for (const [seat, character] of world.characters.entries()) {
      if (ruleset.health.isFit(character)) fitOn[seat] = Math.min(fitOn[seat], day);
    }
  }
  return { fitOn, party: Math.max(0, ...fitOn.filter((_, seat) => counted[seat])) };
}

/** What is certain must hold in every play, and the rest within five standard errors. */
export function expectNear(hits, plays, chance) {
  const slack = chance < 1e-12 || chance > 1 - 1e-12 ? 1e-6 : 5 * Math.sqrt(plays * chance * (1 - chance)) + 2;
  if (Math.abs(hits - plays * chance) > slack) expect(hits / plays).toBe(chance);
}
