import { marginOf } from "../core/chance.ts";
import { withOrders } from "../core/orders.ts";
import type { Help as Means, Ruleset } from "../core/ruleset.ts";
import type { World } from "../core/world.ts";
import type { Sampled } from "../search/follow.ts";
import type { Curve } from "../search/recovery.ts";
import { advise } from "./advisor.ts";
import { aimedAt } from "./aim.ts";
import { type ForecastOptions, forecastFor, obstacleFor } from "./forecast.ts";
import { whyNotFit } from "./reasons.ts";
import { timelineOf } from "./timeline.ts";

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
  margin: number | undefined;
  why?: string | undefined;
}

/** The party's odds with only some kinds of help, each given as `plan` would give it. */
export function oddsWith(
  help: Help,
  ruleset: Ruleset,
  actual: World,
  options: ForecastOptions & { every: number; steps: number },
): Helped {
  const kinds = KINDS[help];
  const keeps = (kind: string): boolean => help === "orders" || (kind === "medicine" && kinds.includes("medicine"));
  const world = {
    ...actual,
    characters: actual.characters.map((one) => withOrders(ruleset, one, (_healer, kind) => keeps(kind))),
  };
  if (kinds.length === 0) {
    const forecast = forecastFor(ruleset, world, options);
    return { fitBy: Float64Array.from(forecast.party.fitBy), margin: forecast.margin, why: whyNotFit(forecast) };
  }
  const timeline = timelineOf(ruleset, world, options.every, options.steps, options.then);
  const question = {
    ruleset: aimedAt(ruleset, world),
    world,
    timeline,
    isDeadline: false,
    kinds,
    isTodayOnly: false,
    withChoices: true,
    spend: 0,
  };
  const { followed, bounds } = advise(question, options);
  const why = (followed.fitBy.at(-1) as number) < 0.999 ? obstacleFor(ruleset, world, options) : undefined;
  return {
    fitBy: followed.fitBy,
    margin: bounds && marginOf((followed as Sampled).costs.length),
    why: why && `without help, ${why}`,
  };
}
