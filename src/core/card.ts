import type { Card, Gauge, Note } from "./display.ts";
import { coins } from "./money.ts";
import type { Ruleset } from "./ruleset.ts";
import { asBelieved } from "./secrets.ts";
import { secretsOf } from "./sheet.ts";
import { goodsSaid } from "./stock.ts";
import { list, spoken } from "./words.ts";
import { type Character, type Healer, nameOf, type Place, SAID, type World, withId } from "./world.ts";

/** Whether an order can still be carried out. One whose healer has died is not shown. */
function stands({ health }: Ruleset, world: World, healer: Healer): boolean {
  const character = withId(world.characters, healer);
  return !character || !health.isDead(character);
}

function commonNotes(ruleset: Ruleset, world: World, character: Character): Note[] {
  const { name, activity, care, returnsTo, npc, hidden } = character;
  const notes: Note[] = [];
  if (activity !== "rest" && !ruleset.health.isDead(character)) notes.push({ text: SAID[activity], kind: "activity" });
  if (care && stands(ruleset, world, care.healer)) {
    const whose =
      typeof care.healer === "string"
        ? `the care of ${nameOf(world, care.healer)}`
        : `${care.healer === character.id ? "their own" : `${nameOf(world, care.healer)}'s`} care`;
    const text = `in ${whose}${care.untilDawn ? " until dawn" : ""}`;
    notes.push({ text, kind: "care", end: { do: "end-care", patient: name } });
  }
  if (returnsTo) notes.push({ text: `back to ${returnsTo} at dawn` });
  if (npc) notes.push({ text: "NPC" });
  if (hidden) notes.push({ text: "hidden", isSecret: true });
  return notes;
}

/** What the players see in place of a supply that a secret has drawn on. */
function beliefNotes({ display }: Ruleset, world: World, character: Character, card: Card): Note[] {
  if (Object.keys(character.believed).length === 0) return [];
  const legendsOf = ({ gauges }: Card): string[] =>
    gauges.flatMap((gauge) => ("legend" in gauge && gauge.legend) || []);
  const [actual, believed] = [card, display.card(asBelieved(character), world)].map(legendsOf) as [string[], string[]];
  const others = believed.filter((legend) => !actual.includes(legend)).map((legend) => `“${legend}”`);
  const unseen = actual.filter((legend) => !believed.includes(legend)).map((legend) => `“${legend}”`);
  if (unseen.length === 0) return [];
  const text = others.length > 0 ? `the players see ${list(others)}` : `the players do not see ${list(unseen)}`;
  return [{ text, isSecret: true }];
}

/** The ruleset's card, with the notes that every game has. */
export function cardOf(ruleset: Ruleset, world: World, character: Character): Card {
  const card = ruleset.display.card(character, world);
  const own = card.notes.map((note) =>
    note.condition && secretsOf(ruleset, character).includes(note.condition) ? { ...note, isSecret: true } : note,
  );
  return {
    ...card,
    notes: [...own, ...beliefNotes(ruleset, world, character, card), ...commonNotes(ruleset, world, character)],
  };
}

/** A card in a few words, the worst first. */
export function summaryOf({ summary, status, notes }: Card): string[] {
  const briefs = notes.flatMap(({ brief }) => brief ?? []);
  // The bar says already that they are hurt.
  return summary ?? (status === "hurt" && briefs.length > 0 ? briefs : [status, ...briefs]);
}

/** The figures of a bar or a track, as in "11/42 hp" or "wounds 3, 8". */
export function gaugeSaid(gauge: Gauge): string[] {
  if (gauge.kind === "bar") return [`${gauge.value}/${gauge.max} ${gauge.label}`];
  if (gauge.kind !== "track") return [];
  const filled = gauge.boxes.flatMap(({ isFilled }, at) => (isFilled ? at + 1 : []));
  return filled.length > 0 ? [`${gauge.label} ${filled.join(", ")}`] : [];
}

/** Its first gauge, its tracks and its summary, where there is no room to draw them. */
export function stateSaid(card: Card): string {
  const gauges = card.gauges.filter((one, at) => one.kind === "track" || (at === 0 && !("isMinor" in one)));
  const figures = gauges.flatMap(gaugeSaid);
  const isTold = (said: string): boolean =>
    said === "hurt" || gauges.some((one) => one.kind === "track" && said.startsWith(`${one.label} `));
  return [...figures, ...summaryOf(card).filter((said) => figures.length === 0 || !isTold(said))].join(" · ");
}

/** What sets a place apart, and what it has on offer. */
export const placeNotes = (ruleset: Ruleset, world: World, place: Place): string[] => [
  ...[ruleset.display.placeNote(place, world) ?? []].flat(),
  ...Object.entries(place.prices ?? {}).map(
    ([item, price]) => `${item === "care" ? "physician" : spoken(item)} ${coins(ruleset, price)}`,
  ),
];

const storesSaid = (ruleset: Ruleset, world: World): string[] => [
  ...Object.entries(world.stock).map(([item, amount]) => goodsSaid(amount, item)),
  ...ruleset.display.stores(world).notes,
];

/** What the players take the stock to be, if someone hidden has drawn on it since it was last counted. */
export const beliefSaid = (ruleset: Ruleset, world: World): string[] =>
  Object.keys(world.believed).length > 0
    ? [`until you count the stock, the players see ${list(storesSaid(ruleset, asBelieved(world))) || "none"}`]
    : [];

/** What the party owns. */
export const stockNotes = (ruleset: Ruleset, world: World): string[] => [
  ...(world.purse === null
    ? []
    : [world.purse < 0 ? `${coins(ruleset, -world.purse)} in debt` : `${coins(ruleset, world.purse)} in the purse`]),
  ...storesSaid(ruleset, world),
  ...beliefSaid(ruleset, world),
  ...(world.spent > 0 ? [`${coins(ruleset, world.spent)} spent`] : []),
];
