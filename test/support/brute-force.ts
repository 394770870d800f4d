// The best play, found the slow and plain way: whole worlds, the real actions, and no merging or pruning.

import { Paths, totalsOf } from "../../src/core/chance.ts";
import { finishDay } from "../../src/core/party.ts";
import { reasonAgainst } from "../../src/core/refusal.ts";
import { isCounted } from "../../src/core/scene.ts";
import { partyIn } from "../../src/core/time.ts";
import { copyOf } from "../../src/core/world.ts";
import { forecastFor } from "../../src/odds/forecast.ts";

/** Every world that `play` can lead to, with its chance. Nothing, if the rules refuse it. */
function outcomes(ruleset, before, play) {
  const paths = new Paths();
  const roll = (asked) => {
    const { outcomes, chances } = totalsOf(asked);
    return { faces: [], total: outcomes[paths.choose(chances)] };
  };
  const found = [];
  do {
    const world = copyOf(before);
    if (reasonAgainst(() => play({ ruleset, world, dice: { roll } }, paths))) return undefined;
    found.push([world, paths.chance]);
  } while (paths.next());
  return found;
}

const mean = (spread, value) => spread.reduce((sum, [world, chance]) => sum + chance * value(world), 0);
const pairs = ({ characters }) => characters.flatMap((healer) => characters.map((patient) => [healer, patient]));

function remembering(value) {
  const known = new Map();
  return (world, ...rest) => {
    const key = JSON.stringify([world.characters, rest]);
    if (!known.has(key)) known.set(key, value(world, ...rest));
    return known.get(key);
  };
}

/** Shadowitz: the best chance of being fit by a day, over every order of today's casts. */
export function bestHealing(ruleset, start, by) {
  const value = remembering((world) => {
    let best = forecastFor(ruleset, world, { days: by }).party.fitBy[by];
    for (const [healer, patient] of pairs(world).filter(([{ sorcery }]) => sorcery)) {
      const { wounds, penalty } = {
        ...ruleset.display.report(patient, world),
        penalty: ruleset.display.report(healer, world).penalty,
      };
      const { pool, method } = healer.sorcery;
      const under = (target) => (world.settings.equalSucceeds ? target : target - 1);
      const heals = under(Math.min(method, Math.max(1, Math.floor(patient.essence))));
      const score = (face) => Number(face <= under(method)) + 100 * Number(face <= heals);
      for (const target of [
        ...wounds.map((box) => ({ box })),
        ...patient.injuries.map(({ name }) => ({ injury: name })),
      ]) {
        const spread = outcomes(ruleset, world, (scene) => {
          const { total } = scene.dice.roll({
            count: Math.max(1, pool - penalty),
            sides: world.settings.dieSides,
            score,
          });
          const rolled = { successes: total % 100, underEssence: Math.floor(total / 100) };
          ruleset.actions.heal.perform(scene, { healer: healer.name, patient: patient.name, ...target, ...rolled });
        });
        const seat = world.characters.indexOf(healer);
        if (spread?.every(([after]) => !after.characters[seat].downFromDrain))
          best = Math.max(best, mean(spread, value));
      }
    }
    return best;
  });
  return value(start);
}

/** Swords & Wizardry, without poison or disease: the same, over every day's cures. */
export function bestCuring(ruleset, start, by) {
  const counted = start.characters.map((hero) => isCounted(ruleset, hero));
  const isFit = (world) => world.characters.every((hero, seat) => !counted[seat] || ruleset.health.isFit(hero));
  const daytime = (scene) => finishDay({ ...scene, ruleset: { ...ruleset, endDay() {} } }, partyIn(scene));
  const value = remembering((world, day) => {
    if (isFit(world)) return 1;
    const night = (scene) => (day === 0 ? finishDay(scene, partyIn(scene)) : ruleset.endDay(scene, partyIn(scene)));
    const ends = Math.max(1, day);
    const morrow = (dawn) =>
      isFit(dawn) ? 1 : ends === by ? 0 : mean(outcomes(ruleset, dawn, daytime), (evening) => value(evening, ends + 1));
    let best = mean(outcomes(ruleset, world, night), morrow);
    for (const [healer, patient] of pairs(world)) {
      for (const spell of Object.keys(healer.spells).filter(
        (name) => name in world.settings.spells && healer.spells[name],
      )) {
        const cast = (scene) =>
          ruleset.actions.cast.perform(scene, { healer: healer.name, patient: patient.name, spell });
        const spread = best < 1 && outcomes(ruleset, world, cast);
        if (spread)
          best = Math.max(
            best,
            mean(spread, (after) => value(after, day)),
          );
      }
    }
    return best;
  });
  return value({ ...start, characters: start.characters.map((hero) => ({ ...hero, dailies: [] })) }, 0);
}
