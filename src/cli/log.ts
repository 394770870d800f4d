import { accountOf, isMoney, sumSaid } from "../campaign/account.ts";
import { journalCsv } from "../campaign/csv.ts";
import { filtered, markdownOf, personCalled } from "../campaign/journal.ts";
import { type Line, whenOf } from "../core/journal.ts";
import type { World } from "../core/world.ts";
import { opened } from "./campaign.ts";
import { journalLines } from "./journal.ts";
import { padded, plain, print, printCsv, printJson, printMessage, widest } from "./terminal.ts";

interface Options {
  character?: string;
  day?: [number, number];
  format: string;
  players?: boolean;
  money?: boolean;
  json?: boolean;
}

/** The balances come from the whole account, whichever of its lines are shown. */
function accountLines(all: readonly Line[], lines: readonly Line[], world: World): string[] {
  const shown = new Set(lines);
  const rows = accountOf(all.filter(isMoney).reverse(), world.purse)
    .filter(({ line }) => shown.has(line))
    .map(({ line, sum, balance }) => [whenOf(line, world).day, sumSaid(sum, "+"), sumSaid(balance), line.text] as const)
    .concat([["When", "In or out", "Purse", "What"]])
    .reverse();
  const [days = 0, sums = 0, balances = 0] = [0, 1, 2].map((at) => widest(rows.map((row) => row[at] ?? "")));
  return rows.map(
    ([day, sum, balance, text]) =>
      `${padded(day, days)}  ${sum.padStart(sums)}  ${balance.padStart(balances)}  ${plain(text)}`,
  );
}

export function log(path: string, { character, day, format, players, money, json }: Options): void {
  const [{ title, world }, all] = opened(path, (ledger) =>
    ledger.reading(() => [ledger.now(), ledger.journal()] as const),
  );
  const id = character === undefined ? undefined : personCalled(world, character).id;
  const lines = filtered(money ? all.filter(isMoney) : all, world, { character: id, days: day, forPlayers: players });
  if (json) printJson(lines);
  else if (format === "csv") printCsv(journalCsv(lines, world));
  else if (format !== "text") print(markdownOf(title, lines, world).map(plain));
  else if (lines.length > 0 && money) print(accountLines(all, lines, world));
  else if (lines.length > 0) print(journalLines(lines, world));
  else printMessage("The journal has no such lines.");
}
