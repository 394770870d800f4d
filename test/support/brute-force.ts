// The best play, found the slow and plain way: whole worlds, the real actions, and no merging or pruning.
// It lists what can be done by itself, and hires the physician by a standing order, as a table would.

import { Paths } from "../../src/core/chance.ts";
import { totalsOf } from "../../src/core/distribution.ts";
import { reasonAgainst } from "../../src/core/refusal.ts";
import { isCounted } from "../../src/core/scene.ts";
import { copyOf } from "../../src/core/world.ts";
import { horizonOf } from "../../src/model/timeline.ts";
import { forecastFor } from "../../src/odds/forecast.ts";
import { stepOf } from "../../src/odds/timeline.ts";
import { KINDS } from "./stories.ts";

/** Every world that an action can lead to, with its chance. Nothing, if the rules refuse it. */
function outcomes(ruleset, before, action) {
  const paths = new Paths();
  const roll = (asked) => {
    const { outcomes, chances } = totalsOf(asked);
    return { faces: [], total: outcomes[paths.choose(chances)] };
  };
  const found = [];
  do {
    const world = copyOf(before);
    if (reasonAgainst(() => ruleset.actions[action.do].perform({ ruleset, world, dice: { roll } }, action))) return;
    found.push([world, paths.chance]);
  } while (paths.next());
  return found;
}

function actsIn(ruleset, world, isSpellsOnly, dailies) {
  const { acts } = KINDS[ruleset.id];
  return world.characters
    .flatMap((patient) =>
      [...world.characters, undefined].flatMap((healer) => {
        const orders = healer ? [{ do: "care", healer: healer.name }] : [{ do: "care" }, { do: "end-care" }];
        return [
          ...acts({ ruleset, world, healer, patient, isSpellsOnly, dailies }),
          ...(isSpellsOnly ? [] : orders).map((order) => [{ ...order, patient: patient.name }]),
        ];
      }),
    )
    .filter(([one]) => ruleset.actions[one.do]);
}

/** Tries that are kept up branch at every roll, so a day with any is passed an hour at a time, merging equal worlds. */
function afterAStep(ruleset, start) {
  if (ruleset.time.step) return outcomes(ruleset, start, { do: "wait", minutes: ruleset.time.step });
  const minutes = start.characters.some(({ injuries = [] }) => injuries.some(({ keptTrying }) => keptTrying))
    ? 60
    : 1440;
  let ways = [[start, 1]];
  do {
    const next = new Map();
    for (const [world, share] of ways) {
      const wait = { do: "wait", minutes: Math.min(minutes, 1440 - (world.minute % 1440)) };
      for (const [after, chance] of outcomes(ruleset, world, wait)) {
        const key = JSON.stringify([after.characters, after.spent]);
        next.set(key, [after, share * chance + (next.get(key)?.[1] ?? 0)]);
      }
    }
    ways = [...next.values()];
  } while (ways[0][0].minute % 1440 !== 0);
  return ways;
}

function isBetter(one, other, worst) {
  if (!(Math.abs(one.cost - other.cost) < 1e-11)) return one.cost < other.cost;
  const isShorter = one.cost > worst - 1e-11 && Math.abs(one.short - other.short) > 1e-7;
  return isShorter ? one.short < other.short : one.spend < other.spend - 1e-9;
}
const IMPOSSIBLE = { cost: Number.POSITIVE_INFINITY, short: 0, spend: 0 };

/**
 * The least mean steps, or with `by` the least chance of being late, and then the least mean spending.
 * Where the goal is out of reach, the fewest who are not fit and their least harm come before the spending.
 */
export function bestPlay(ruleset, start, { by, spend = 0, using = "all", dailies = false }) {
  const { health } = ruleset;
  const isSpellsOnly = using === "spells";
  const last = by ?? horizonOf(stepOf(ruleset));
  const counted = start.characters.map((one) => isCounted(ruleset, one));
  const isFit = (world) => world.characters.every((one, seat) => !counted[seat] || health.isFit(one));
  const bestOf = (values) =>
    values.reduce((best, one) => (isBetter(one, best, by === undefined ? last : 1) ? one : best));
  const shortOf = ({ characters }) =>
    characters.reduce(
      (sum, one, seat) => (counted[seat] && !health.isFit(one) ? sum + 1 + health.harm(one) / 1000 : sum),
      0,
    );
  const fitOn = (day, world) => ({
    cost: by === undefined ? Math.min(day, last) : Number(day > by),
    short: shortOf(world),
    spend: 0,
  });
  const worthOf = ({ stock }) =>
    Object.entries(stock).reduce((sum, [item, count]) => sum + count * (start.settings.potionPrices?.[item] ?? 0), 0);
  // Within a day, a physician may be owed for it still.
  const owed = ({ characters, places }) =>
    characters.filter(({ physicians }) => ruleset.time.step && physicians.some(({ isPaid }) => !isPaid)).length *
    (places[0].prices?.care ?? 0);
  const laidOut = (world) => world.spent - start.spent + owed(world) - owed(start) + worthOf(start) - worthOf(world);

  const mean = (world, ways, value) =>
    ways[0].reduce(
      (sum, [, chance], roll) => {
        const best = bestOf(
          ways.map((way) => {
            const [after] = way[roll];
            const next = laidOut(after) > spend || after.purse < 0 ? IMPOSSIBLE : value(after);
            return { ...next, spend: next.spend + laidOut(after) - laidOut(world) };
          }),
        );
        return Object.fromEntries(Object.entries(sum).map(([aim, figure]) => [aim, figure + chance * best[aim]]));
      },
      { cost: 0, short: 0, spend: 0 },
    );

  function waiting(world, day) {
    if (isSpellsOnly && ruleset.plansTodayOnly) {
      const { fitBy } = forecastFor(ruleset, world, { days: last }).party;
      const days = fitBy.slice(0, -1).reduce((sum, chance) => sum + 1 - chance, 0);
      return { cost: by === undefined ? days : 1 - fitBy[by], short: 0, spend: 0 };
    }
    if (by === 0) return fitOn(1, world);
    const ends = Math.max(1, day);
    const night = afterAStep(ruleset, world);
    return mean(world, [night], (dawn) => (isFit(dawn) ? fitOn(ends, dawn) : value(dawn, ends + 1, "")));
  }

  const known = new Map();
  function value(world, day, ordered) {
    if (day > last || isFit(world)) return fitOn(day, world);
    const key = JSON.stringify([world.characters, world.stock, world.spent, day, ordered]);
    if (known.has(key)) return known.get(key);
    let best = waiting(world, day);
    for (const act of actsIn(ruleset, world, isSpellsOnly, dailies)) {
      const [{ do: name, healer, patient }] = act;
      const isOrder = name.endsWith("care");
      // Several can give a patient focus care.
      const arrangement = `${name.replace("end-", "")} ${patient}${name === "focus-care" ? healer : ""}`;
      if (isOrder && ordered.includes(arrangement)) continue;
      const ways = act.map((action) => outcomes(ruleset, world, action)).filter((way, at) => way || at === 0);
      const isDown = (after) => after.characters.some((one) => one.name === healer && one.downFromDrain);
      if (!ways[0] || ways[0].some(([after]) => isDown(after))) continue;
      const now = isOrder ? [...ordered, arrangement].sort() : ordered;
      best = bestOf([
        best,
        mean(world, ways.filter(Boolean), (after) => (isDown(after) ? IMPOSSIBLE : value(after, day, now))),
      ]);
    }
    known.set(key, best);
    return best;
  }
  const characters = start.characters.map((one) => (isSpellsOnly && one.dailies ? { ...one, dailies: [] } : one));
  return value({ ...start, characters }, 0, "");
}
