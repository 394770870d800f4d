import { EXTREMES, Sampler } from "./chance.ts";
import { DAY } from "./clock.ts";
import type { Dice } from "./dice.ts";
import { reasonAgainst } from "./refusal.ts";
import type { Scene } from "./ruleset.ts";
import { advance, partyIn } from "./time.ts";
import { type Character, copyOf, withId } from "./world.ts";

// Whether waiting can do someone any good. It is found by playing the days ahead on a copy of the world.

export interface Prognosis {
  /** The last minute at which they get any better. Left out, they never do. */
  improvesUntil?: number | undefined;
  /** They never get better, and end up more hurt than they are. */
  worsens: boolean;
}

interface Question {
  patients: readonly Character[];
  isWell(character: Character): boolean;
  /** How many minutes to look ahead. */
  horizon: number;
}

function playedWith(dice: Dice, { ruleset, world: now }: Scene, { patients, isWell, horizon }: Question): Prognosis[] {
  const { health, secrecy } = ruleset;
  const scene = { ruleset, world: copyOf(now), dice };
  const { world } = scene;
  const illsOf = (one: Character): number[] => [
    Number(!isWell(one)),
    health.harm(one),
    health.penalty(one, world.settings),
    secrecy.conditions(one).length,
  ];
  const cases = patients.map((patient) => ({
    patient,
    copy: withId(world.characters, patient.id) as Character,
    least: illsOf(patient),
    improvesUntil: undefined as number | undefined,
  }));
  const party = partyIn(scene);
  let open = cases;
  for (let lastDawn = ""; open.length > 0 && world.minute < now.minute + horizon; ) {
    // Such luck may take a table's own rules past a limit that play would never reach.
    if (reasonAgainst(() => advance(scene, party, DAY))) break;
    open = open.filter(({ copy }) => !health.isDead(copy));
    for (const one of open) {
      const least = illsOf(one.copy).map((ill, at) => Math.min(ill, one.least[at] as number));
      if (least.some((ill, at) => ill !== one.least[at])) one.improvesUntil = world.minute;
      one.least = least;
    }
    open = open.filter(({ copy }) => !isWell(copy));
    if (world.minute % DAY !== 0) continue;
    const dawn = JSON.stringify(world.characters);
    if (dawn === lastDawn && EXTREMES.includes(dice)) break;
    lastDawn = dawn;
  }
  return cases.map(({ patient, copy, improvesUntil }) => ({
    improvesUntil,
    worsens: improvesUntil === undefined && health.harm(copy) > health.harm(patient),
  }));
}

/** For each patient, under the standing activities and orders. */
export function prognosesOf(scene: Scene, question: Question): Prognosis[] {
  const [high = [], low = []] = EXTREMES.map((dice) => playedWith(dice, scene, question));
  // A table's own rule may want one roll low and the next high.
  const stuck = question.patients.filter(
    (_, at) => scene.ruleset.rules && !high[at]?.improvesUntil && !low[at]?.improvesUntil,
  );
  const mixed = playedWith(new Sampler(0), scene, { ...question, patients: stuck });
  return high.map((one, at) => {
    const other = low[at] as Prognosis;
    const third = mixed[stuck.indexOf(question.patients[at] as Character)];
    const minutes = [one, other, third].flatMap((found) => found?.improvesUntil ?? []);
    return {
      improvesUntil: minutes.length > 0 ? Math.min(...minutes) : undefined,
      worsens: one.worsens && other.worsens && minutes.length === 0,
    };
  });
}
