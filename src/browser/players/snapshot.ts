import CRC32 from "crc-32";
import type { PlayersView } from "../../app/service.ts";
import { FORMAT_VERSION } from "../../campaign/migrations/index.ts";
import { rulesForPlayers } from "../../campaign/players.ts";
import { unknownIn, withDefaults } from "../../campaign/stored-world.ts";
import type { Line } from "../../core/journal.ts";
import { LIMITS } from "../../core/limits.ts";
import { refuse } from "../../core/refusal.ts";
import { UNFETCHED } from "../../core/words.ts";
import type { Rules, World } from "../../core/world.ts";
import { fetchGame, fetchGameOf, idCalled, rulesetCalled } from "../../rulesets/index.ts";
import { packed, unpacked } from "../../web/ui/packed.ts";

// A snapshot is the players' view as text for the end of an address, which a browser never sends to its server.

const LONGEST = 100_000;
const CUT_SHORT = "This link is cut short, or has been changed. Ask the game master for it again.";

type Fields = Record<string, unknown>;

/** Leaves out each field that comes back by itself, since a short link makes a QR code that a phone can read. */
function withoutDefaults<T extends object>(whole: T, restore: (part: T) => T): T {
  let part = whole as Fields;
  const isRestored = (less: Fields): boolean => {
    try {
      const restored = restore(less as T) as Fields;
      return Object.entries(whole).every(([key, value]) => JSON.stringify(restored[key]) === JSON.stringify(value));
    } catch {
      return false;
    }
  };
  for (const key of Object.keys(whole)) {
    const { [key]: _, ...less } = part;
    if (isRestored(less)) part = less;
  }
  return part as T;
}

const shortened = (world: World): World => ({
  ...world,
  settings: withoutDefaults(world.settings, (settings) => withDefaults({ ...world, settings }).settings),
  characters: world.characters.map((character) =>
    withoutDefaults(character, (one) => withDefaults({ ...world, characters: [one] }).characters[0] as typeof one),
  ),
});

const STORY_LINES = 3;
const MOST_OLDER_LINES = 60;

/** The latest lines, and after them the last few of each story, so that someone who was hurt long ago still has one. */
export function withStories(latest: readonly Line[], stories: readonly (readonly Line[])[]): Line[] {
  const older = new Map(
    stories.flatMap((story) => story.slice(0, STORY_LINES)).map((line) => [JSON.stringify(line), line]),
  );
  for (const line of latest) older.delete(JSON.stringify(line));
  return [...latest, ...[...older.values()].sort((a, b) => b.minute - a.minute).slice(0, MOST_OLDER_LINES)];
}

const checkOf = (rules: Rules | undefined): number => CRC32.str(JSON.stringify(rules ?? null));

/** The rules of a game that is known by its name, as the players have them. */
async function shippedRules(name: string): Promise<Rules | undefined> {
  if (!idCalled(name)) return undefined;
  await fetchGame(name);
  const { rules } = rulesetCalled(name);
  return rules && rulesForPlayers(rules);
}

export async function snapshotOf({ title, world, lines }: PlayersView): Promise<string> {
  // The page that opens the link has the same rules, unless they have been edited. Their checksum is enough.
  const check = checkOf(world.rules);
  const isShipped = world.rules && check === checkOf(await shippedRules(world.ruleset));
  const short = { ...shortened(world), ...(isShipped && { rules: check }) };
  const snapshot = await packed(JSON.stringify([FORMAT_VERSION, title, short, lines]));
  if (snapshot.length > LONGEST) refuse("This party is too large for a link.");
  return snapshot;
}

async function parsed(snapshot: string): Promise<[number, string, World, PlayersView["lines"]]> {
  const [version, title, world, lines] = JSON.parse(await unpacked(snapshot.slice(0, LONGEST), LIMITS.scenarioBytes));
  if (typeof world.rules === "number") {
    const rules = await shippedRules(world.ruleset);
    if (checkOf(rules) !== world.rules) return [0, title, world, lines];
    world.rules = rules;
  }
  await fetchGameOf(world);
  return [version, title, unknownIn(world) === undefined ? withDefaults(world) : world, lines];
}

export async function viewIn(snapshot: string): Promise<PlayersView> {
  const [version, title, world, lines] = await parsed(snapshot).catch(({ message }) =>
    refuse(message === UNFETCHED ? message : CUT_SHORT),
  );
  if (version !== FORMAT_VERSION || unknownIn(world) !== undefined)
    refuse("This link is from another version of Convalesce. Reload the page, or ask the game master for a new link.");
  return { title, world, lines, tag: "snapshot" };
}
