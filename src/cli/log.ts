import { filtered, journalCsv, markdownOf } from "../campaign/journal.ts";
import { linesForPlayers } from "../campaign/players.ts";
import { mustFind } from "../core/names.ts";
import { opened } from "./campaign.ts";
import { journalLines } from "./journal.ts";
import { plain, print, printCsv, printJson, printMessage } from "./terminal.ts";

interface Options {
  character?: string;
  day?: [number, number];
  format: string;
  players?: boolean;
  json?: boolean;
}

export function log(path: string, { character, day, format, players, json }: Options): void {
  const [{ title, world }, all] = opened(path, (ledger) =>
    ledger.reading(() => [ledger.now(), ledger.journal()] as const),
  );
  const lines = filtered(players ? linesForPlayers(all, world) : all, world, { character, days: day });
  if (character !== undefined && lines.length === 0 && filtered(all, world, { character }).length === 0)
    mustFind(world.characters, character, "Nobody is called");
  const { dawnHour } = world.settings;
  if (json) printJson(lines);
  else if (format === "csv") printCsv(journalCsv(lines, dawnHour));
  else if (format !== "text") print(markdownOf(title, lines, dawnHour).map(plain));
  else if (lines.length > 0) print(journalLines(lines, dawnHour));
  else printMessage("The journal has no such lines.");
}
