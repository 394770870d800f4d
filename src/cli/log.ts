import { filtered, journalCsv, markdownOf, personCalled } from "../campaign/journal.ts";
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
  const id = character === undefined ? undefined : personCalled(world, character).id;
  const lines = filtered(all, world, { character: id, days: day, forPlayers: players });
  const { dawnHour } = world.settings;
  if (json) printJson(lines);
  else if (format === "csv") printCsv(journalCsv(lines, dawnHour));
  else if (format !== "text") print(markdownOf(title, lines, dawnHour).map(plain));
  else if (lines.length > 0) print(journalLines(lines, dawnHour));
  else printMessage("The journal has no such lines.");
}
