import { MIDDLING_DICE } from "../core/chance.ts";
import { actionOf, healersFor, helpsOf, isKnownTo } from "../core/moves.ts";
import { performIn } from "../core/play.ts";
import { reasonAgainst } from "../core/refusal.ts";
import type { Action, Help, Move, Ruleset } from "../core/ruleset.ts";
import { hurtIn } from "../core/scene.ts";
import { type Character, copyOf, type Id, type World, withId } from "../core/world.ts";
import { dailyOf } from "./question.ts";

// Help that takes no time and runs out: what is limited by the day, and what the stock holds.

/** One kind of it. `name` is as a plan's `dailies` has it. */
export interface Extra {
  name: string;
  said: string;
  isDaily: boolean;
}

function extraOf({ help, action, label }: Move): Extra | undefined {
  if (help?.isDaily) {
    const name = dailyOf(help, action);
    // A label can go on to say which kind, after a comma.
    return { name, said: name === "spells" ? name : label.replace(/,.*/, ""), isDaily: true };
  }
  const name = action.scroll ? "scrolls" : "potions";
  return help?.cost && !help.sold ? { name, said: name, isDaily: false } : undefined;
}

/** The kinds that the party has, in the order in which they are used up. */
export function extrasIn(ruleset: Ruleset, world: World): Extra[] {
  const hurt = hurtIn(ruleset, world);
  // Not everything works on everyone, and a few patients are enough to show all of it.
  const found = (hurt.length > 0 ? hurt : world.characters).slice(0, 6).flatMap((patient) =>
    ruleset.moves(patient, world).flatMap((move) => {
      const isAtHand = move.healers
        ? healersFor(move, world).some((healer) => isKnownTo(patient, healer))
        : move.help?.when?.(patient, world);
      return (isAtHand && extraOf(move)) || [];
    }),
  );
  return [...new Map(found.map((one) => [one.name, one])).values()].sort(
    (a, b) => Number(b.isDaily) - Number(a.isDaily),
  );
}

/** Magic that takes no time and soon returns, such as a focus spell. It goes before any extra. */
export const FREE = "";

const isFree = ({ actions }: Ruleset, move: Move): boolean =>
  move.help?.kind === "spell" &&
  !move.help.minutes &&
  !move.help.isScarce &&
  !extraOf(move) &&
  !actions[move.action.do]?.isOrder;

interface Use {
  help: Help;
  action: Action;
  healer: Id | undefined;
  /** By the patient's harm, what it takes away with middling dice. */
  gains: Map<number, number>;
}

/** Chooses among the extras that a table has allowed: whatever heals the most, and of equals the one that is listed first. */
export class Extras {
  private readonly ruleset: Ruleset;
  private readonly start: World;
  private readonly names: readonly string[];
  private readonly uses = new Map<Id, Use[][]>();

  constructor(ruleset: Ruleset, start: World, names: readonly string[]) {
    this.ruleset = ruleset;
    this.start = start;
    this.names = [FREE, ...names];
  }

  /** The next one for the worst of these patients who can have any. Each kind is used up before the next. */
  next(world: World, short: readonly Character[]): { name: string; action: Action } | undefined {
    const { health } = this.ruleset;
    const patients = short.toSorted((a, b) => health.harm(b) - health.harm(a));
    for (const [kind, name] of this.names.entries()) {
      for (const patient of patients) {
        let [best, most] = [undefined as Use | undefined, -1];
        for (const use of this.usesFor(patient)[kind] as Use[]) {
          const gain = this.isOpen(use, world, patient) ? this.gainOf(use, world, patient, short) : -1;
          if (gain > most) [best, most] = [use, gain];
        }
        if (best) return { name, action: best.action };
      }
    }
    return undefined;
  }

  /** By kind, in the order of `names`. */
  private usesFor({ id }: Character): Use[][] {
    const { ruleset, start, names, uses } = this;
    if (!uses.has(id)) {
      const patient = withId(start.characters, id) as Character;
      const moves = ruleset.moves(patient, start);
      const usesOf = (move: Move): Use[] =>
        (move.healers ? healersFor(move, start).filter((one) => isKnownTo(patient, one)) : [undefined]).flatMap(
          (healer) =>
            helpsOf(move).map((help) => ({
              help,
              action: { ...actionOf(move, healer), ...help.fields },
              healer: healer?.id,
              gains: new Map(),
            })),
        );
      const kindOf = (move: Move): string | undefined => (isFree(ruleset, move) ? FREE : extraOf(move)?.name);
      uses.set(
        id,
        names.map((name) => moves.filter((move) => kindOf(move) === name).flatMap(usesOf)),
      );
    }
    return uses.get(id) as Use[][];
  }

  /** A move's shortcut tells this far more quickly than a refusal does. */
  private isOpen(use: Use, world: World, patient: Character): boolean {
    const { when, shortcut } = use.help;
    const healer = withId(world.characters, use.healer ?? "");
    if (when?.(patient, world) === false || (healer && healer.place !== patient.place)) return false;
    if (!shortcut || !healer) return this.tried(use, world) !== undefined;
    const power = shortcut.power(healer, world.settings);
    return power !== undefined && shortcut.results(patient, power as never, world.settings, false) !== undefined;
  }

  private gainOf(use: Use, world: World, patient: Character, short: readonly Character[]): number {
    const { harm } = this.ruleset.health;
    const known = use.gains.get(harm(patient));
    if (known !== undefined && !use.help.isForAll) return known;
    const after = this.tried(use, world);
    const gain = after
      ? short.reduce((sum, one) => sum + harm(one) - harm(withId(after.characters, one.id) as Character), 0)
      : -1;
    use.gains.set(harm(patient), gain);
    return gain;
  }

  private tried({ action }: Use, before: World): World | undefined {
    const world = copyOf(before);
    return reasonAgainst(() => performIn({ ruleset: this.ruleset, world, dice: MIDDLING_DICE }, action))
      ? undefined
      : world;
  }
}
