import { moment } from "../core/clock.ts";
import { type Gauge, notesOn, type Ruleset } from "../core/ruleset.ts";
import type { Character, World } from "../core/world.ts";
import { padded, paint, plain, widest, width, wrapped } from "./terminal.ts";

const BAR = 20;

function drawn(gauge: Gauge): string {
  if (gauge.kind === "track") {
    const boxes = gauge.boxes.map((box, at) =>
      box === "empty" ? paint("dim", "·") : paint(["red", "bold"], `${at + 1}${box === "marked" ? "*" : ""}`),
    );
    return `${padded(gauge.label, 6)} [${boxes.join(" ")}]`;
  }
  const share = Math.max(0, gauge.value) / gauge.max;
  // Someone hurt never looks full, and someone standing never looks empty.
  const filled = share >= 1 ? BAR : Math.min(BAR - 1, Math.ceil(share * BAR));
  const bar = paint(share > 0.5 ? "green" : share > 0.25 ? "yellow" : "red", "█".repeat(filled));
  return `${bar}${paint("dim", "░".repeat(BAR - filled))} ${String(gauge.value).replace("-", "−")}/${gauge.max} ${gauge.label}`;
}

function characterLines(ruleset: Ruleset, world: World, character: Character, nameWidth: number): string[] {
  const { status, gauges, notes } = ruleset.glance(character, world);
  const isMending = !ruleset.isHealed(character) && !ruleset.isDead(character);
  const asides = [
    ...(ruleset.isDead(character) ? [] : notesOn(character)),
    ...notes,
    ...(isMending ? [`tonight: ${ruleset.tonight(character, world)}`] : []),
  ];
  const [first = "", ...others] = gauges.map(drawn);
  const margin = " ".repeat(nameWidth + 4);
  const below = asides.flatMap((aside) => wrapped(plain(aside), width - margin.length)).map((row) => paint("dim", row));
  return [
    `  ${paint("bold", padded(character.name, nameWidth))}  ${first && `${first}  `}${paint(ruleset.isFit(character) ? "green" : undefined, status)}`,
    ...[...others, ...below].map((row) => margin + row),
  ];
}

export function partyLines(ruleset: Ruleset, world: World): string[] {
  const nameWidth = widest(world.characters.map(({ name }) => name));
  const lines = [paint("bold", `The party at ${moment(world.minute, world.settings.dawnHour)}`)];
  for (const place of world.places) {
    const there = world.characters.filter((character) => character.place === place.name);
    if (there.length === 0) continue;
    const note = ruleset.placeNote(place, world);
    lines.push(paint("underline", place.name) + (note ? ` (${note})` : ""));
    for (const character of there) lines.push(...characterLines(ruleset, world, character, nameWidth));
  }
  if (world.characters.length === 0) lines.push("Nobody is in it yet.");
  const stock = ruleset.stockNotes(world);
  if (stock.length > 0) lines.push(`Stock: ${stock.join("; ")}`);
  const isMarked = (gauge: Gauge): boolean => gauge.kind === "track" && gauge.boxes.includes("marked");
  if (world.characters.some((character) => ruleset.glance(character, world).gauges.some(isMarked))) {
    lines.push(paint("dim", "* has had its cast"));
  }
  return lines;
}
