// Things that cannot be had again for a while, each under a key of its own.

/** The minutes that are left, so that like states are equal at any hour, or the event that ends the wait. */
type Cooldown = number | string;
export type Cooldowns<Wait extends Cooldown = number> = Readonly<Record<string, Wait>>;

export const NO_COOLDOWNS: Cooldowns<never> = Object.freeze({});

/** In order, and without those that have run out, so that equal cooldowns are one state in the odds. */
export function cooldownsOf<Wait extends Cooldown>(entries: readonly (readonly [string, Wait])[]): Cooldowns<Wait> {
  const running = entries.filter(([, wait]) => typeof wait === "string" || (wait as number) > 0);
  return running.length > 0 ? Object.fromEntries(running.sort(([a], [b]) => (a < b ? -1 : 1))) : NO_COOLDOWNS;
}

/** The odds ask the same once for each way that the dice can fall, and know an object that they have seen much sooner. */
let latest: { all: object; key: string; wait: Cooldown; after: Cooldowns<Cooldown> } | undefined;

export function withCooldown<Wait extends Cooldown>(all: Cooldowns<Wait>, key: string, wait: Wait): Cooldowns<Wait> {
  if (latest?.all !== all || latest.key !== key || latest.wait !== wait)
    latest = { all, key, wait, after: cooldownsOf(Object.entries({ ...all, [key]: wait })) };
  return latest.after as Cooldowns<Wait>;
}

/** After some minutes, or an event. If that changes none of them, they are returned themselves. */
export function cooled<Wait extends Cooldown>(all: Cooldowns<Wait>, by: Wait): Cooldowns<Wait> {
  const after = (wait: Wait): Wait =>
    (typeof wait === "number" && typeof by === "number" ? wait - by : wait === by ? 0 : wait) as Wait;
  for (const key in all) {
    if (after(all[key] as Wait) !== all[key])
      return cooldownsOf(Object.entries(all).map(([one, wait]) => [one, after(wait)] as const));
  }
  return all;
}

/** The minutes until the first of them runs out. */
export function soonestOf(all: Cooldowns): number {
  let soonest = Number.POSITIVE_INFINITY;
  for (const key in all) soonest = Math.min(soonest, all[key] as number);
  return soonest;
}
