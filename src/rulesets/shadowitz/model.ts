import type { Action } from "../../core/action.ts";
import { DAY } from "../../core/clock.ts";
import { ACTIVITIES } from "../../core/world.ts";
import type { Model } from "../../search/model.ts";
import { castOdds } from "./cast-odds.ts";
import { HealingGame } from "./game.ts";
import { goneAt } from "./injuries.ts";
import { topFace } from "./pool.ts";
import { isDown, lifestyleOf, penaltyOf, type Runner, type RunnerWorld } from "./runner.ts";
import { highest, only } from "./track.ts";

/** A track slides as one, so only its highest box decides when it is empty. */
const simplified = (runner: Runner): Runner => ({
  ...runner,
  wounds: only(highest(runner.wounds)),
  drain: only(highest(runner.drain)),
  tried: 0,
  injuries: [],
});

function key(runner: Runner): number {
  let packed = highest(runner.wounds) * 16 + highest(runner.drain);
  packed = packed * 4 + ACTIVITIES.indexOf(runner.hardestToday);
  packed = packed * 4 + Number(runner.downFromWounds) * 2 + Number(runner.downFromDrain);
  return (
    packed * 8 + Number(runner.damagedToday) * 4 + Number(runner.care !== null) * 2 + Number(runner.doctored !== null)
  );
}

/** A doctor who needs no doctor recovers on days that are certain. */
function standIn(runner: Runner, world: RunnerWorld): Runner | undefined {
  const isTended = (runner.care ?? runner.doctored) && highest(runner.wounds) > lifestyleOf(runner, world);
  return isTended ? undefined : { ...runner, care: null, doctored: null };
}

/** All that a position leaves out. The time of day counts, and the date only while an injury runs on it. */
function gameKey({ characters, minute }: RunnerWorld): string {
  const fixed = characters.map((runner) => {
    const injuries = runner.injuries.map((one) => `${one.name} ${goneAt(one) - minute}`);
    return `${key({ ...runner, wounds: 0, drain: runner.sorcery ? 0 : runner.drain })} ${injuries}`;
  });
  return `${minute % DAY} ${fixed}`;
}

function doctoring({ characters, settings }: RunnerWorld): Action[] {
  const skill = (one: Runner): number =>
    one.medicine ? (one.medicine.pool - penaltyOf(one, settings)) * topFace(one.medicine.method, settings) : 0;
  const doctors = characters
    .filter(({ medicine }) => medicine)
    .sort((a, b) => Number(isDown(a)) - Number(isDown(b)) || skill(b) - skill(a));
  return characters.flatMap(({ name: patient, place, wounds, care, injuries }) => {
    const healer = doctors.find((doctor) => doctor.place === place)?.name;
    if (!healer) return [];
    const untreated = injuries.filter(({ treatment }) => !treatment);
    return [
      ...(wounds !== 0 && !care ? [{ do: "care", healer, patient }] : []),
      ...untreated.map(({ name }) => ({ do: "treat", healer, patient, injury: name })),
    ];
  });
}

export const model: Model<RunnerWorld> = {
  simplified: (world) => ({ ...world, characters: world.characters.map(simplified) }),
  lingering: ({ injuries }) =>
    injuries.map((one) => ({ name: one.name, endsAt: goneAt(one), treated: one.treatment !== null })),
  key,
  reliesOn: ({ care, doctored }) => [care, doctored].flatMap((order) => order?.healer ?? []),
  standIn,
  rivals: () => [],

  plansEveryDay: false,
  hasMagic: ({ characters }) => characters.some(({ sorcery }) => sorcery),
  game: (world, kit) => new HealingGame(world, kit),
  gameKey,
  castOdds,

  without: (help, runner) =>
    help === "magic"
      ? runner
      : {
          ...runner,
          care: null,
          doctored: null,
          injuries: runner.injuries.map((one) => ({ ...one, treatment: null })),
        },
  doctoring,
};
