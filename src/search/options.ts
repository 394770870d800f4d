import { actionOf, healersFor, movesFor } from "../core/moves.ts";
import type { Action, Help, Move, Shortcut } from "../core/ruleset.ts";
import { seatWithId } from "../core/world.ts";
import type { States } from "./states.ts";

/** One healer's move for one patient. */
export interface Option {
  /** Its place among the options. */
  readonly index: number;
  readonly move: Move;
  readonly help: Help;
  readonly shortcut: Shortcut | undefined;
  readonly action: Action;
  readonly patient: number;
  /** A seat, or -1 if it takes no healer. */
  readonly healer: number;
  /** It is had for money and used up at once, as a potion or a temple's spell is. */
  readonly isGoods: boolean;
  /** Which of the patient's arrangements it settles for the day, as a bit, or 0. */
  readonly settles: number;
}

/** Every move that a plan may make, for the kinds of help that it may use. */
export function optionsIn({ ruleset, world, budget }: States, kinds: readonly Help["kind"][]): Option[] {
  const arrangements: string[] = [];
  let index = 0;
  return world.characters.flatMap((character, patient) =>
    movesFor(ruleset, character, world).flatMap((move) =>
      [move.help, ...(move.variants ?? [])].flatMap((help) => {
        if (!help || !kinds.includes(help.kind) || ruleset.health.isDead(character)) return [];
        if (help.settles && !arrangements.includes(help.settles)) arrangements.push(help.settles);
        const settles = help.settles ? 1 << arrangements.indexOf(help.settles) : 0;
        const healers = move.healers
          ? healersFor(move, world).filter((one) => !ruleset.health.isDead(one))
          : [undefined];
        budget.spend(world.characters.length / 4 + 20 * healers.length);
        return healers.map((healer) => ({
          index: index++,
          move,
          help,
          shortcut: help.shortcut,
          action: { ...actionOf(move, healer), ...help.fields },
          patient,
          healer: healer ? seatWithId(world.characters, healer.id) : -1,
          isGoods: !healer && help.kind === "magic",
          settles,
        }));
      }),
    ),
  );
}
