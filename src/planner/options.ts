import { priceAt } from "../core/money.ts";
import { actionOf, healersFor, helpsOf, isKnownTo, movesFor } from "../core/moves.ts";
import type { Action, Help, Move, Ruleset } from "../core/ruleset.ts";
import { isSame } from "../core/values.ts";
import { type Character, type Place, seatWithId } from "../core/world.ts";
import type { Meter } from "../model/meter.ts";
import type { Question } from "./question.ts";

/** One move that a plan might make: for one patient, by one healer or at one place. */
export interface Option {
  index: number;
  readonly patient: number;
  /** A seat, or -1 if it takes no healer. */
  readonly healer: number;
  readonly help: Help;
  /** Both are left out of a night's stay, which is only going to the place. */
  readonly move: Move | undefined;
  readonly action: Action | undefined;
  /** Where it is sold, and its listed price. */
  readonly place: string | undefined;
  readonly price: number;
  /** It is an order or a stay, which can be changed back, and does nothing until time passes. */
  readonly isArrangement: boolean;
  /** Options share one where they differ only in their patient, or in how it is done. */
  readonly source: number;
  /** The same help kept up for longer. That option is weighed only by way of this one. */
  longer: Option | undefined;
  isLonger: boolean;
}

export const isPaid = ({ help }: Option): boolean => help.sold !== undefined || help.cost !== undefined;

/** It draws on a reserve that the game has put a worth on, such as a hit die or a spell slot. */
export const isReserve = ({ help }: Option): boolean => help.worth !== undefined;

/** A reserve that takes time counts as made at once. So a tick has room for only one, and a deadline for one at its end. */
export const takesItsTick = (option: Option): boolean => isReserve(option) && option.help.minutes !== undefined;

/** It costs its healer something that weakens them, such as drain. */
export const takesAToll = ({ help }: Option, { harms }: Ruleset): boolean =>
  harms.toll !== undefined && help.shortcut !== undefined;

/** What a place is like, apart from where it is and what it sells. */
const qualitiesOf = ({ name: _name, area: _area, prices: _prices, ...qualities }: Place): object => qualities;

/** Stays come first and the ends of orders next, since each can make way for an order. */
const turnOf = ({ action, help, healer }: Option): number => (!action ? 0 : healer < 0 && !help.sold ? 1 : 2);

export function optionsIn({ ruleset, world, allows, goesAbout }: Question, meter: Meter): Option[] {
  const { health, actions } = ruleset;
  const { characters, places } = world;
  const sellers = places.filter(({ prices }) => prices);
  const options: Option[] = [];
  const sources = new Map<string, number>();

  function add(patient: number, healer: number, given: Help, move?: Move, place?: string): Option | undefined {
    // Objects of one shape are much quicker to read.
    const { kind, said, when, sold, cost, minutes, waits, isDaily, fields, isHarmless, shortcut } = given;
    const { renewsAtDawn, isScarce, prepares, isForAll, worth, rests } = given;
    const help = {
      kind,
      said,
      when,
      sold,
      cost,
      minutes,
      waits,
      isDaily,
      fields,
      isHarmless,
      shortcut,
      renewsAtDawn,
      isScarce,
      prepares,
      isForAll,
      worth,
      rests,
    } as Help;
    meter.add(30);
    const action = move && { ...actionOf(move, characters[healer]), ...help.fields };
    const { name } = characters[patient] as Character;
    if (
      !allows(help, action ? { ...action, ...(place && { place }) } : { do: "move", who: [name], patient: name, place })
    )
      return undefined;
    const key = [healer, place, action?.do, action?.spell, action?.item, action?.feat, isForAll].join();
    const source = sources.get(key) ?? sources.size;
    sources.set(key, source);
    const price = place === undefined ? 0 : (priceAt(world, place, help.sold ?? "") ?? 0);
    const isArrangement = !action || actions[action.do]?.isOrder === true;
    const longer = given.longer && add(patient, healer, given.longer, move, place);
    if (longer) longer.isLonger = true;
    options.push({
      index: 0,
      patient,
      healer,
      help,
      move,
      action,
      place,
      price,
      isArrangement,
      source,
      longer,
      isLonger: false,
    });
    return options.at(-1);
  }

  const makesADifference =
    goesAbout && places.some((one) => !isSame(qualitiesOf(one), qualitiesOf(places[0] as Place)));
  for (const [patient, character] of characters.entries()) {
    if (health.isDead(character)) continue;
    for (const move of movesFor(ruleset, character, world)) {
      meter.add(characters.length / 4);
      const healers = healersFor(move, world).filter((one) => !health.isDead(one) && isKnownTo(character, one));
      for (const help of helpsOf(move)) {
        if (move.healers) for (const { id } of healers) add(patient, seatWithId(characters, id), help, move);
        else if (help.sold === undefined) add(patient, -1, help, move);
        else
          for (const { name } of sellers)
            if (priceAt(world, name, help.sold) !== undefined) add(patient, -1, help, move, name);
      }
    }
    const stay: Help = { kind: "medicine", sold: "lodging", renewsAtDawn: true, said: (who) => `${who} stays` };
    for (const { name } of makesADifference ? sellers : []) add(patient, -1, stay, undefined, name);
  }
  options.sort((a, b) => turnOf(a) - turnOf(b));
  for (const [index, option] of options.entries()) option.index = index;
  return options;
}
