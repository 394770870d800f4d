import { marginOf } from "../core/chance.ts";
import { withOrders } from "../core/orders.ts";
import type { Help as Means, Ruleset } from "../core/ruleset.ts";
import type { World } from "../core/world.ts";
import type { Curve } from "../model/recovery.ts";
import { Advisor } from "./advisor.ts";
import { aimedAt, cutByDeadline } from "./aim.ts";
import { type ForecastOptions, forecastFor, obstacleFor } from "./forecast.ts";
import { timelineOf } from "./timeline.ts";
import { whyNotFit } from "./words/why-not-fit.ts";

/** Who looks after the party. `orders` leaves its standing orders as they are. */
export const HELPS = ["orders", "none", "medicine", "magic", "both"] as const;
export type Help = (typeof HELPS)[number];

const KINDS: Record<Help, Means["kind"][]> = {
  orders: [],
  none: [],
  medicine: ["medicine"],
  magic: ["spell", "magic"],
  both: ["medicine", "spell", "magic"],
};

export interface Helped {
  fitBy: Curve;
  inTime?: number | undefined;
  margin: number | undefined;
  why?: string | undefined;
}

export const isAdvised = (help: Help): boolean => KINDS[help].length > 0;

/** The world with only those of its standing orders that this help keeps. */
export function underHelp(help: Help, ruleset: Ruleset, world: World): World {
  const keeps = (kind: string): boolean => help === "orders" || (kind === "medicine" && KINDS[help].includes(kind));
  return {
    ...world,
    characters: world.characters.map((one) => withOrders(ruleset, one, (_healer, kind) => keeps(kind))),
  };
}

/** The party's odds with only some kinds of help, each given as `plan` would give it. */
export function oddsWith(
  help: Help,
  ruleset: Ruleset,
  actual: World,
  options: ForecastOptions & { every: number; steps: number },
): Helped {
  const world = underHelp(help, ruleset, actual);
  if (!isAdvised(help)) {
    const forecast = forecastFor(ruleset, world, options);
    return {
      fitBy: Float64Array.from(forecast.party.fitBy),
      inTime: forecast.party.inTime,
      margin: forecast.margin,
      why: whyNotFit(forecast),
    };
  }
  const timeline = timelineOf(ruleset, world, options.every, options.steps, options.then);
  const question = {
    ruleset: aimedAt(ruleset, world),
    world,
    timeline,
    isDeadline: false,
    allows: ({ kind }: Pick<Means, "kind">) => KINDS[help].includes(kind),
    goesAbout: false,
    isTodayOnly: false,
    choosesRolls: true,
  };
  const { fitBy, sample } = new Advisor(question, options).adviceFor(0).evaluation;
  const why = (fitBy.at(-1) as number) < 0.999 ? obstacleFor(ruleset, world, options) : undefined;
  const cut = cutByDeadline(world, options.every);
  const short = cut && timelineOf(ruleset, world, options.every, cut.steps, options.then, cut.cutAt);
  return {
    fitBy,
    inTime:
      short &&
      new Advisor({ ...question, timeline: short, isDeadline: true }, options).adviceFor(0).evaluation.fitBy.at(-1),
    margin: sample && marginOf(sample.plays),
    why: why && `without help, ${why}`,
  };
}
