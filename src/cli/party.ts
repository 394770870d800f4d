import { whereSaid } from "../core/areas.ts";
import { countdownSaid, momentSaid } from "../core/calendar.ts";
import { cardOf, placeNotes, stockNotes } from "../core/card.ts";
import type { Bar, Track } from "../core/display.ts";
import { coins } from "../core/money.ts";
import { readinessSaid } from "../core/readiness.ts";
import type { Ruleset } from "../core/ruleset.ts";
import type { Character, World } from "../core/world.ts";
import { healsInMinutes } from "../odds/timeline.ts";
import { aheadSaid, tonightFor } from "../odds/tonight.ts";
import { asideLines, padded, paint, widest } from "./terminal.ts";

const BAR = 20;

function drawn(gauge: Track | Bar): string {
  if (gauge.kind === "track") {
    const boxes = gauge.boxes.map(({ isFilled, isMarked }, at) =>
      isFilled ? paint(["red", "bold"], `${at + 1}${isMarked ? "*" : ""}`) : paint("dim", isMarked ? "*" : "·"),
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
  const { health } = ruleset;
  const { status, gauges, notes } = cardOf(ruleset, world, character);
  // Where healing is a matter of minutes, nobody is waiting for the night.
  const isMending = !healsInMinutes(ruleset) && !health.isFit(character) && !health.isDead(character);
  const asides = [
    ...notes.map(({ text, isSecret, condition }) => (isSecret && condition ? `${text} (hidden)` : text)),
    ...gauges.flatMap((gauge) => (gauge.kind === "calendar" || gauge.kind === "supply" ? gauge.legend : [])),
    ...(isMending ? [`${aheadSaid(ruleset) ?? "tonight"}: ${tonightFor(ruleset, world).get(character.id)?.said}`] : []),
  ];
  const [first = "", ...others] = gauges.filter((gauge) => gauge.kind === "track" || gauge.kind === "bar").map(drawn);
  const margin = " ".repeat(nameWidth + 4);
  return [
    `  ${paint("bold", padded(character.name, nameWidth))}  ${first && `${first}  `}${paint(health.isFit(character) && !health.isOut(character, world.settings) ? "green" : undefined, status)}`,
    ...others.map((row) => margin + row),
    ...asides.flatMap((aside) => asideLines(aside, margin.length)),
  ];
}

export function partyLines(ruleset: Ruleset, world: World): string[] {
  const nameWidth = widest(world.characters.map(({ name }) => name));
  const lines = [paint("bold", `The party at ${momentSaid(world, world.minute)}`)];
  if (world.deadline) {
    const { when, left } = countdownSaid(world, world.deadline);
    lines.push(`${world.deadline.name}${world.deadline.hidden ? " (hidden)" : ""}: ${when} (${left})`);
  }
  if (world.ready.length > 0) lines.push(`Ready means: ${readinessSaid(world)}`);
  for (const place of world.places) {
    const there = world.characters.filter((character) => character.place === place.name);
    if (there.length === 0) continue;
    const note = [...placeNotes(ruleset, world, place), ...whereSaid(world, place)].join(", ");
    lines.push(paint("underline", place.name) + (note ? ` (${note})` : ""));
    for (const character of there) lines.push(...characterLines(ruleset, world, character, nameWidth));
  }
  if (world.characters.length === 0) lines.push("Nobody is in it yet.");
  const stock = stockNotes(ruleset, world);
  if (stock.length > 0) lines.push(`Purse and stock: ${stock.join("; ")}`);
  if (world.maySpend > 0) lines.push(`The advice may spend ${coins(ruleset, world.maySpend)}.`);
  const tracks = world.characters.flatMap((one) =>
    ruleset.display.card(one, world).gauges.filter((gauge) => gauge.kind === "track"),
  );
  const marked = tracks.find(({ boxes }) => boxes.some(({ isMarked }) => isMarked));
  if (marked) lines.push(paint("dim", `* ${marked.marked}`));
  return lines;
}
