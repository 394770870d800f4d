import type { Bar } from "../../core/display.ts";
import type { Action } from "../../core/ruleset.ts";
import { type Character, type World, withId } from "../../core/world.ts";
import { verdictOn } from "../forms/attempt.ts";
import type { Game } from "../game.ts";

/** Their hit points, in a game that counts them. */
export const barOf = ({ ruleset, world }: Game, character: Character): Bar | undefined =>
  ruleset.display.card(character, world).gauges.find((gauge): gauge is Bar => gauge.kind === "bar" && !gauge.isMinor);

/** The amounts that a cell heals, or below 0 deals. A bare number is their hit points now, or else a wound. */
function amountsIn(typed: string, bar: Bar | undefined): number[] | undefined {
  const text = typed
    .normalize("NFKC")
    .replace(/[−–—]/g, "-")
    .replace(/([+-])\s+/g, "$1");
  const words = text.match(/[+-]?[^\s,;+-]+|[+-]/g) ?? [];
  if (!words.every((word) => /^[+-]?\d{1,6}$/.test(word))) return undefined;
  const isBare = (word: string): boolean => /^\d/.test(word);
  if (!bar || !words.some(isBare)) return words.map((word) => (isBare(word) ? -1 : 1) * Number(word));
  return words.length === 1 && Number(text) <= bar.max ? [Number(text) - bar.value] : undefined;
}

interface Entered {
  steps: Action[];
  world: World;
  problem?: string | undefined;
  /** The dice will decide what comes of it, so `world` is from before that. */
  isRolled?: boolean;
}

/** Plays one character's cell. A loss is damage, with all that follows from it. */
export function entered(game: Game, { id, name }: Character, typed: string): Entered {
  const { health } = game.ruleset;
  let { world } = game;
  const now = (): Character => withId(world.characters, id) as Character;
  const bar = barOf(game, now());
  const amounts = amountsIn(typed, bar);
  const steps: Action[] = [];
  const failed = (problem: string): Entered => ({ steps: [], world: game.world, problem });
  const signs = health.healedBy ? "-5 to hurt or +5 to heal" : "the amount of each blow";
  if (!amounts) return failed(`Give ${name} ${bar ? `a whole number from 0 to ${bar.max}, or ` : ""}${signs}.`);
  let isRolled = false;
  for (const amount of amounts.filter(Boolean)) {
    if (amount > 0 && !health.healedBy) return failed(`Heal ${name} from their row, or edit their sheet.`);
    if (amount > 0 && isRolled) return failed(`The damage to ${name} takes a roll. Save that, and then heal.`);
    const step =
      amount < 0
        ? { do: "damage", patient: name, amount: -amount }
        : { do: "set", who: name, ...health.healedBy?.(now(), amount) };
    const { outcome, refusal, need } = verdictOn(world, step);
    if (refusal) return failed(refusal.message);
    steps.push(step);
    isRolled ||= need !== undefined;
    world = outcome?.world ?? world;
  }
  return { steps, world, isRolled };
}
