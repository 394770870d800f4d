import type * as z from "zod";
import { LIMITS } from "../core/limits.ts";
import { named } from "../core/names.ts";
import { isFields } from "../core/read.ts";
import { reasonAgainst } from "../core/refusal.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { worldOf } from "../core/scenario.ts";
import { blankCharacter, sheetOf } from "../core/sheet.ts";
import { verify } from "../core/verify.ts";
import { quoted } from "../core/words.ts";
import type { Character, World } from "../core/world.ts";
import { hasGameOf, rulesetOf } from "../rulesets/index.ts";
import { Damaged } from "./store.ts";
import { hasSoundAim } from "./stored-aim.ts";
import { hasSoundRoads } from "./stored-roads.ts";

/** What a character's fields start as. Those that have no default, such as the name, are taken from `given`. */
const unhurt = (ruleset: Ruleset, given: Character): Character =>
  blankCharacter(ruleset, given.id, given as never, given.place);

/** Every field that this release stores under a ruleset. */
interface Blank {
  ruleset: Ruleset;
  world: World;
  character: Character;
}

const blanks = new WeakMap<Ruleset, Blank>();

function blankOf(stored: World): Blank {
  const ruleset = rulesetOf(stored);
  if (!blanks.has(ruleset)) {
    const world = worldOf(ruleset, { ruleset: ruleset.id, seed: 0 });
    blanks.set(ruleset, { ruleset, world, character: unhurt(ruleset, {} as Character) });
  }
  return blanks.get(ruleset) as Blank;
}

/** A blank world has these too, but they are no defaults. */
const NO_DEFAULTS = { seed: undefined, generator: undefined, minute: undefined, places: undefined };

/** Counting is enough, since a field that is not known is refused. */
const lacksAny = (value: object, blank: object): boolean => Object.keys(value).length < Object.keys(blank).length;

/** Most parts of a world are the same objects from one entry to the next, so each is filled in only once. */
const filledIn = new WeakMap<object, object>();

function filled<T extends object>(value: T, blank: object, defaults: () => T): T {
  if (!filledIn.has(value)) filledIn.set(value, lacksAny(value, blank) ? { ...defaults(), ...value } : value);
  return filledIn.get(value) as T;
}

const isReadable = (world: World): boolean =>
  isFields(world) && isFields(world.settings) && Array.isArray(world.characters) && world.characters.every(isFields);

/** Gives each setting or field that is newer than the world its default. A world that lacks none is returned itself. */
export function withDefaults(world: World): World {
  if (!isReadable(world)) return world;
  const blank = blankOf(world);
  const settings = filled(world.settings, blank.world.settings, () => blank.world.settings);
  const characters = world.characters.map((one) => filled(one, blank.character, () => unhurt(blank.ruleset, one)));
  const isComplete = settings === world.settings && characters.every((one, seat) => one === world.characters[seat]);
  if (isComplete && !lacksAny(world, blank.world)) return world;
  return { ...blank.world, ...NO_DEFAULTS, ...world, settings, characters };
}

/** The name of a ruleset, setting or field in the world that this release does not have. */
export function unknownIn(world: World): string | undefined {
  if (!hasGameOf(world)) return String(world.ruleset);
  if (reasonAgainst(() => rulesetOf(world))) return "rules";
  const blank = blankOf(world);
  const stray = (value: object, known: object): string[] => Object.keys(value).filter((key) => !(key in known));
  return [
    ...stray(world, blank.world),
    ...stray(world.settings, blank.world.settings),
    ...world.characters.flatMap((character) => stray(character, blank.character)),
  ][0];
}

const kindOf = (value: unknown): string => (Array.isArray(value) ? "list" : typeof value);

/** A field that starts as nothing may come to hold anything. */
const isLike = (value: object, blank: object, state?: z.ZodObject): boolean =>
  Object.entries(blank).every(([key, usual]) => {
    const found = value[key as keyof object];
    if (found === null && state?.shape[key]?.safeParse(null).success) return true;
    return found !== undefined && (usual === null || usual === undefined || kindOf(found) === kindOf(usual));
  });

/** Play can take a figure past what may be typed, as when a great blow lands on someone who is dying. */
const isFromPlay = (issue: z.core.$ZodIssue): boolean =>
  issue.code === "too_small" || (issue.code === "too_big" && issue.path.length === 1 && issue.origin !== "string");

/** Throws if play could not go on from this world. It runs no rule that a later release might correct. */
export function mustBePlayable(world: World): void {
  if (!isReadable(world)) throw new Damaged("its party cannot be read");
  const unknown = unknownIn(world);
  if (unknown !== undefined) throw new Damaged(`its party has ${quoted(unknown)}, which this release does not know`);
  const { ruleset, ...blank } = blankOf(world);
  const { minute, generator, settings, places, characters } = world;
  const isSound = (character: Character): boolean =>
    isLike(character, blank.character, ruleset.state) &&
    named(places, character.place) !== undefined &&
    (ruleset.sheet.safeParse(sheetOf({ ruleset, world }, character)).error?.issues ?? []).every(isFromPlay);
  const isWhole =
    isLike(world, blank.world) &&
    hasSoundAim(world) &&
    [minute, ...generator].every(Number.isInteger) &&
    minute >= 0 &&
    generator.length === blank.world.generator.length &&
    ruleset.settings.safeParse(settings).success &&
    places.length <= LIMITS.places &&
    places.every((place) => ruleset.place.safeParse(place).success) &&
    hasSoundRoads(world) &&
    world.maySpend >= 0 &&
    characters.length <= LIMITS.characters &&
    characters.every(isSound);
  if (!isWhole) throw new Damaged("its party cannot be read");
  verify(ruleset, world);
}
