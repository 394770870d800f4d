import { areaOf, roadBetween } from "../../core/areas.ts";
import { EXTREMES, MIDDLING_DICE } from "../../core/chance.ts";
import { countdown, duration } from "../../core/clock.ts";
import { coins } from "../../core/money.ts";
import { performIn } from "../../core/play.ts";
import { reasonAgainst } from "../../core/refusal.ts";
import { list } from "../../core/words.ts";
import { type Character, copyOf } from "../../core/world.ts";
import { momentsIn } from "../../model/moments.ts";
import type { Game } from "../../planner/game.ts";
import type { Option } from "../../planner/options.ts";
import type { Plan } from "../plan-result.ts";
import { nameAt } from "./agenda.ts";

// What the advice says of someone who may die.

/** A smaller risk is given as a figure, and is not what the advice is about. */
const GRAVE = 0.01;

/** Those whose life is at stake if no more is done, the most urgent first. */
export function gravelyIll(game: Game): number[] {
  const start = game.start(0);
  return game.inDanger(start).filter((seat) => game.riskAt(start, seat) >= GRAVE);
}

/** As in "Pip dies in 4 rounds". */
export function dangerSaid(game: Game, seat: number): string {
  const { ruleset, world } = game.question;
  const { minute, settings } = world;
  const end = game.diesAt(seat);
  if (end === undefined) return `${nameAt(game, seat)} may die`;
  // Under a table's own rules, the dice can decide when, and bad luck must not come as a surprise.
  const id = (world.characters[seat] as Character).id;
  const soonest = Math.min(
    ...EXTREMES.map((dice) => (ruleset.rules && momentsIn(ruleset, world, end, dice).dies.get(id)) || end),
  );
  if (soonest < end)
    return `${nameAt(game, seat)} may die in as little as ${countdown(soonest - minute, settings.roundMinutes)}`;
  const isSure = game.riskAt(game.start(0), seat) > 0.9;
  return `${nameAt(game, seat)} ${isSure ? "dies" : "may die"} in ${countdown(end - minute, settings.roundMinutes)}`;
}

export const unlessTreatedSaid = (game: Game, seat: number): string => `${dangerSaid(game, seat)} unless treated.`;

/** Whether what a place sells would end the danger, if the patient were there now with coin enough. */
function isCure({ ruleset, question }: Game, { action, place, patient: seat }: Option): boolean {
  if (!action || place === undefined) return false;
  const world = { ...copyOf(question.world), purse: null };
  const patient = Object.assign(world.characters[seat] as Character, { place });
  const isRefused = reasonAgainst(() => performIn({ ruleset, world, dice: MIDDLING_DICE }, action));
  return !isRefused && ruleset.health.isDying?.(patient) === false;
}

/** For someone whom the advice cannot save: the nearest cure that is for sale, and what stands in its way. */
export function outOfReachSaid(
  game: Game,
  seat: number,
  { spend, mostSpend }: Pick<Plan, "spend" | "mostSpend">,
): string {
  const { ruleset, world } = game.question;
  const from = (world.characters[seat] as Character).place;
  const cures = game.options.flatMap((option) => {
    if (option.patient !== seat || !isCure(game, option)) return [];
    const place = option.place as string;
    const isNear = areaOf(world, place) === areaOf(world, from);
    return { place, price: option.price, minutes: isNear ? 0 : roadBetween(world, from, place)?.minutes };
  });
  const far = Number.MAX_SAFE_INTEGER;
  const [cure] = cures.sort((a, b) => (a.minutes ?? far) - (b.minutes ?? far) || a.price - b.price);
  if (!cure) return "";
  const { place, price, minutes } = cure;
  const isLate = minutes !== undefined && world.minute + minutes >= (game.diesAt(seat) ?? far);
  const purse = world.purse ?? Number.POSITIVE_INFINITY;
  const obstacles = [
    ...(minutes === undefined ? ["no road to it is known"] : isLate ? [`it is ${duration(minutes)} away`] : []),
    ...(purse < price ? [`the purse holds ${coins(ruleset, purse)}`] : []),
  ];
  const short =
    purse - mostSpend < price
      ? "the purse will not pay for that too"
      : spend - mostSpend < price && "the budget does not cover it";
  const obstacle = obstacles.length > 0 ? list(obstacles) : short;
  return obstacle ? `${place} has a cure for ${coins(ruleset, price)}, but ${obstacle}.` : "";
}
