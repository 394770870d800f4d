import { countdown } from "../core/clock.ts";
import { cooled, withCooldown } from "../mechanics/cooldowns.ts";
import { type Formula, formulaOf } from "./formula.ts";
import type { Frame, Holder, Scope } from "./scope.ts";
import { mistake } from "./syntax.ts";

// An action's limit, such as "once a wound", and the tries that a character or an item has used up.

type Wait = Holder["_tries"][string];

export interface Limit {
  renewal: "wound" | "day" | "never" | Formula;
  times: number;
  isPerHealer: boolean;
}

export function limitOf(text: string, scope: Scope): Limit {
  const [, word = "", many, span, perHealer] =
    /^(once|twice|(\d\d?) times)(?: ever)?(?:\s+(?:an?|per|every|each|in)\s+(.+?))?(,?\s+(?:for each|per) healer)?$/i.exec(
      text,
    ) ??
    mistake(
      'Write "once a wound", "twice a day" or "once every 3 hours", and then "for each healer" if each has a try.',
    );
  const limit = { times: Number(many ?? (/twice/i.test(word) ? 2 : 1)), isPerHealer: perHealer !== undefined };
  if (limit.isPerHealer && scope.without.healer) mistake("This action has no healer.");
  if (limit.times < 1) mistake("That would be never.");
  if (span === undefined) return { ...limit, renewal: "never" };
  if (/^(wound|injury|fight|battle|encounter)$/i.test(span)) return { ...limit, renewal: "wound" };
  return {
    ...limit,
    renewal: /^(day|night)$/i.test(span) ? "day" : formulaOf(span, scope, "time", "The time between tries"),
  };
}

/** The keys under which an action's tries are kept, one for each time. */
export const keysOf = (action: string, { times, isPerHealer }: Limit, healer: number): string[] =>
  Array.from({ length: times }, (_, at) => `${action} ${isPerHealer ? healer : "anyone"} ${at}`);

/** What stands before the next try, if they have all been used. */
export function waitFor({ _tries }: Holder, keys: readonly string[]): Wait | undefined {
  const waits = keys.map((key) => _tries[key]);
  if (waits.includes(undefined)) return undefined;
  return typeof waits[0] === "number" ? Math.min(...(waits as number[])) : waits[0];
}

export function spendTry(holder: Holder, keys: readonly string[], { renewal }: Limit, frame: Frame): void {
  const key = keys.find((one) => holder._tries[one] === undefined) ?? (keys[0] as string);
  const wait = typeof renewal === "string" ? renewal : Math.ceil(Number(renewal.of(frame)));
  holder._tries = withCooldown(holder._tries, key, wait);
}

/** Renews the tries that wait for a new wound or a new day, or lets some minutes pass. */
export function renew(holder: Holder, by: Wait): void {
  holder._tries = cooled(holder._tries, by);
}

export const waitSaid = (wait: Wait, round: number): string =>
  wait === "never"
    ? "at any time"
    : wait === "wound"
      ? "until a new wound"
      : wait === "day"
        ? "until tomorrow"
        : `for another ${countdown(wait, round)}`;
