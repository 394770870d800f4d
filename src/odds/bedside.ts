import { Sampler } from "../core/chance.ts";
import { untilDayEnds } from "../core/clock.ts";
import { actionOf } from "../core/moves.ts";
import { mustFind } from "../core/names.ts";
import { withOrders } from "../core/orders.ts";
import { outcomeOf } from "../core/play.ts";
import { reasonAgainst, refuse } from "../core/refusal.ts";
import type { Move, Ruleset } from "../core/ruleset.ts";
import { placeCalled, sheetOf } from "../core/sheet.ts";
import { partyIn, pass } from "../core/time.ts";
import { type Character, newcomer, type World, withId } from "../core/world.ts";
import { ESTIMATE_SEED } from "./effort.ts";

// A patient, a mage and a doctor of the party, taken aside unhurt so that each harm can be tried on them.

export type Side = "magic" | "medicine";

export interface Cast {
  mage?: string | undefined;
  doctor?: string | undefined;
  patient?: string | undefined;
  place?: string | undefined;
}

export interface Bedside {
  /** Only these three, at dawn. */
  world: World;
  patient: Character;
  healers: Record<Side, Character | undefined>;
}

const living = ({ health }: Ruleset, { characters }: World): Character[] =>
  characters.filter((one) => !health.isDead(one));

/** A new character of the same sheet, who takes back each of their own fields that leaves them fit. */
function remade(ruleset: Ruleset, world: World, character: Character): Character {
  const blank = ruleset.sheets.create(sheetOf({ ruleset, world }, character) as never);
  let made: Character = { ...character, ...blank };
  for (const [key, value] of Object.entries(character)) {
    const kept = { ...made, [key]: value };
    if (ruleset.health.isFit(kept)) made = kept;
  }
  return made;
}

function unhurt(ruleset: Ruleset, world: World, character: Character): Character {
  const { health, title } = ruleset;
  const one = health.restored?.(character) ?? remade(ruleset, world, character);
  if (health.harm(one) > 0 || !health.isFit(one))
    refuse(`Harms are tried on someone unhurt, and ${title} has no way to make ${character.name} so.`);
  return one;
}

function afresh(ruleset: Ruleset, world: World, people: readonly Character[], place: string): World {
  const characters = people.map((one) => ({
    ...withOrders(ruleset, unhurt(ruleset, world, one), () => false),
    ...newcomer(one.id, one.name, place),
  }));
  // A night's rest renews whatever is once a day.
  const scene = { ruleset, world: { ...world, purse: null, characters }, dice: new Sampler(ESTIMATE_SEED) };
  pass(scene, partyIn(scene), untilDayEnds(world.minute));
  // It must not use up the rest that they are about to need.
  return ruleset.time.hasRests
    ? { ...scene.world, characters: characters.map((one) => unhurt(ruleset, world, one)) }
    : scene.world;
}

/** The side of a move that a healer makes: its kind of help, or else magic if it is an order for magic. */
function sideOf(ruleset: Ruleset, world: World, move: Move, patient: Character, healer: Character): Side | undefined {
  if (ruleset.harms.remedies) return ruleset.harms.remedies[move.action.do];
  if (move.help) return move.help.kind === "medicine" ? "medicine" : "magic";
  let side: Side | undefined;
  reasonAgainst(() => {
    const ordered = withId(outcomeOf(ruleset, world, actionOf(move, healer)).world.characters, patient.id);
    withOrders(ruleset, ordered as Character, (_healer, kind) => {
      if (kind === "magic") side = kind;
      return true;
    });
  });
  return side;
}

/** What a healer has on one side for a patient, in the ruleset's order. */
export const remediesOf = (ruleset: Ruleset, world: World, patient: Character, healer: Character, side: Side): Move[] =>
  ruleset
    .moves(patient, world)
    .filter((move) => (move.healers?.skill(healer) ?? 0) > 0 && move.when?.(patient, world.settings) !== false)
    .filter((move) => sideOf(ruleset, world, move, patient, healer) === side);

/** What the game has on one side that takes a healer. */
function movesOn(ruleset: Ruleset, world: World, side: Side): Move[] {
  const [someone] = living(ruleset, world);
  const { remedies } = ruleset.harms;
  return (someone ? ruleset.moves(someone, world) : []).filter(
    ({ help, action, healers }) =>
      healers &&
      (remedies ? remedies[action.do] === side : help && (help.kind === "medicine") === (side === "medicine")),
  );
}

export const hasMagic = (ruleset: Ruleset, world: World): boolean => movesOn(ruleset, world, "magic").length > 0;

/** Those who could be the mage or the doctor, the best first. */
export function healersOn(ruleset: Ruleset, world: World, side: Side): Character[] {
  const [people, moves] = [living(ruleset, world), movesOn(ruleset, world, side)];
  // Someone who has spells comes before someone who has only other magic.
  const skillOf = (one: Character): number =>
    moves.reduce((sum, { healers, help }) => sum + (healers?.skill(one) ?? 0) * (help?.kind === "magic" ? 1e-6 : 1), 0);
  return people.filter((one) => skillOf(one) > 0).sort((a, b) => skillOf(b) - skillOf(a));
}

export function bedsideOf(ruleset: Ruleset, world: World, cast: Cast): Bedside {
  const people = living(ruleset, world);
  const called = (field: "mage" | "doctor" | "patient"): Character | undefined => {
    const name = cast[field];
    const one = name === undefined ? undefined : mustFind(world.characters, name, "Nobody is called", field);
    return one && !people.includes(one) ? refuse(`${one.name} is dead.`, field) : one;
  };
  const healerOf = (field: "mage" | "doctor", side: Side): Character | undefined => {
    const [able, one] = [healersOn(ruleset, world, side), called(field)];
    if (one && !able.includes(one)) refuse(`${one.name} has no healing ${side === "magic" ? side : "skill"}.`, field);
    return one ?? able[0];
  };
  const [mage, doctor] = [healerOf("mage", "magic"), healerOf("doctor", "medicine")];
  const patient =
    called("patient") ??
    people.find((one) => one !== mage && one !== doctor) ??
    people[0] ??
    refuse("There is nobody to try the rules on. Add a character first.");
  const place = cast.place === undefined ? patient.place : placeCalled(world, cast.place).name;
  const present = people.filter((one) => [patient, mage, doctor].includes(one));
  const aside = afresh(ruleset, world, present, place);
  const fresh = (one: Character | undefined): Character | undefined => one && withId(aside.characters, one.id);
  return {
    world: aside,
    patient: fresh(patient) as Character,
    healers: { magic: fresh(mage), medicine: fresh(doctor) },
  };
}
