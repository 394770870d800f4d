import { figure } from "../core/words.ts";
import { changesSaid } from "./account.ts";
import { isGauge } from "./fields.ts";
import { type Game, lackOf } from "./game.ts";
import type { Patient } from "./scope.ts";

function rangeSaid(least: number, most: number, unit: string, [good, bad]: readonly string[]): string {
  const span = (a: number, b: number): string => (a === b ? figure(a) : `${figure(a)} to ${figure(b)}`);
  const of = (amount: number): string => (amount === 1 ? unit.replace(/(?<=point|wound|level)s$/, "") : unit);
  if (most <= 0) return `${bad} ${span(0 - most, -least)} ${of(-least)}`;
  return least >= 0
    ? `${good} ${span(least, most)} ${of(most)}`
    : `${good} up to ${figure(most)} ${of(most)}, or ${bad} up to ${figure(-least)}`;
}

/** Harm that is taken away, in the game's own measure wherever one will do. `afters` are the ways that they can end up. */
export function gainSaid(
  game: Game,
  least: number,
  most: number,
  patient: Patient,
  afters: readonly Patient[] = [],
): string {
  const { main, file, lists, fit } = game;
  const sized = lists.find(({ key }) => fit.uses.reads.has(key))?.fields.find(isGauge);
  if (!main || file.harm)
    return rangeSaid(least, most, (!main && !file.harm && sized?.label) || "harm", ["heals", "takes"]);
  const verbs = main.type === "pool" ? ["regains", "loses"] : ["heals", "takes"];
  const moved = afters.map((after) => lackOf(main, patient) - lackOf(main, after));
  const isAlone = afters.length > 0 && afters.every((after, at) => patient._harm - after._harm === moved[at]);
  if (isAlone || patient._harm === lackOf(main, patient)) return rangeSaid(least, most, main.label, verbs);
  // Where other things change too, and no dice decide those, each is named.
  const others = new Set(
    afters.map((after) => changesSaid(game, patient, { ...after, [main.key]: patient[main.key] }).join("; ")),
  );
  const [said] = others;
  if (!said || others.size > 1) return rangeSaid(least, most, "harm", ["heals", "takes"]);
  return moved.some(Boolean)
    ? `${rangeSaid(Math.min(...moved), Math.max(...moved), main.label, verbs)}; ${said}`
    : `${most > 0 ? "heals" : "worsens"}: ${said}`;
}
