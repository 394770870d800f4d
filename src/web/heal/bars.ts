import type { Bar } from "../../core/display.ts";
import { numberIn } from "../../core/read.ts";
import type { Action } from "../../core/ruleset.ts";
import type { Character } from "../../core/world.ts";
import type { Game } from "../game.ts";

interface Row {
  character: Character;
  bar: Bar;
}

/** The living whose card has a bar that can be typed in. */
export const barsIn = ({ ruleset: { display, health }, world }: Game): Row[] =>
  world.characters.flatMap((character) => {
    const bar = display.card(character, world).gauges.find((gauge): gauge is Bar => gauge.kind === "bar");
    return bar?.field && !health.isDead(character) ? { character, bar } : [];
  });

/** What brings a bar to the typed value, or why that is no value. A loss is damage, with all that follows from it. */
export function changeFor({ character: { name }, bar }: Row, typed: string): Action | string | undefined {
  const value = typed.trim() === "" ? bar.value : numberIn(typed);
  if (value === undefined || !Number.isInteger(value) || value < 0 || value > bar.max)
    return `Give ${name} a whole number from 0 to ${bar.max}.`;
  if (value < bar.value) return { do: "damage", patient: name, amount: bar.value - value };
  return value > bar.value ? { do: "set", who: name, [bar.field as string]: value } : undefined;
}
