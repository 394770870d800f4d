#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { Refusal } from "../core/refusal.ts";
import { tell } from "./terminal.ts";

function integer(text: string): number {
  if (!/^-?\d{1,15}$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

function dayRange(text: string): [number, number] {
  const [, first, last = first] = /^(\d+)(?:(?:\.\.|[-–])(\d+))?$/.exec(text) ?? [];
  if (!first || Number(last) < Number(first)) throw new InvalidArgumentError("Give a day, or a range such as 3..7.");
  return [Number(first), Number(last)];
}

const PARTY = ["<file>", "a scenario or a campaign"] as const;
const CAMPAIGN = ["<campaign>", "the campaign's file"] as const;
const DAYS_FLAG = ["--days <n>", "look this many days ahead (default: 60)", integer] as const;
const JSON_FLAG = ["--json", "print only JSON"] as const;

const program = new Command("convalesce").description(manifest.description).version(manifest.version).exitOverride();

// Each command is loaded only when it is called, which keeps the others quick to start.
program
  .command("run")
  .description("play a scenario, and print the journal and the party")
  .argument("<scenario>", "a YAML or JSON file")
  .option("--seed <n>", "roll the dice from this seed", integer)
  .option(...JSON_FLAG)
  .action(async (path, options) => (await import("./run.ts")).run(path, options));

program
  .command("forecast")
  .description("the chance of being fit by each day")
  .argument(...PARTY)
  .option(...DAYS_FLAG)
  .option(...JSON_FLAG)
  .action(async (path, options) => (await import("./odds.ts")).forecast(path, options));

program
  .command("plan")
  .description("the best next cast, and the others ranked")
  .argument(...PARTY)
  .option("--by <n>", "seek the best chance of being fit within this many days, not the fewest days", integer)
  .option(...JSON_FLAG)
  .action(async (path, options) => (await import("./odds.ts")).plan(path, options));

program
  .command("compare")
  .description("several files' odds side by side, or one party's with and without medicine and magic")
  .argument("<files...>", "scenarios or campaigns")
  .option("--vary <sweep>", 'such as "Razor.endurance=1..4", "Home.lifestyle=2..10:2" or "woundDayHeals=no,yes"')
  .option("--care <kind>", "give every case this help: orders (its own), none, medicine, magic or both")
  .option(...DAYS_FLAG)
  .option(...JSON_FLAG)
  .action(async (paths, options) => (await import("./odds.ts")).compare(paths, options));

program
  .command("new")
  .description("start a campaign file")
  .argument(...CAMPAIGN)
  .option("--ruleset <name>", "start empty, under shadowitz or swords-wizardry")
  .option("--seed <n>", "with --ruleset: roll the dice from this seed", integer)
  .addOption(new Option("--from <file>", "start from a scenario or an export").conflicts(["ruleset", "seed"]))
  .option(...JSON_FLAG)
  .action(async (path, options, command) => {
    if (!options.ruleset && !options.from) command.error("error: give --ruleset or --from");
    (await import("./campaign.ts")).create(path, options);
  });

program
  .command("do")
  .description("play one action in a campaign")
  .usage("[options] <campaign> <action> [field=value ...]")
  .argument("[campaign]", CAMPAIGN[1])
  .argument("[action]", "one of those below")
  .argument("[fields...]", "such as patient=Razor amount=4, dice=1,2,5, sorcery.pool=6 or override")
  .option("--dry-run", "show what it would do, and save nothing")
  .option("--through", "wait through trouble, instead of stopping for it")
  .option(...JSON_FLAG)
  .helpOption(false)
  .option("-h, --help", "list the actions; after a campaign and an action, explain its fields")
  .action(async (path, name, words, options, command) => {
    if (!options.help && !name) command.error("error: give a campaign and an action. --help lists the actions.");
    const { act, actionHelp } = await import("./campaign.ts");
    if (options.help && !name) process.stdout.write(`${command.helpInformation()}\n`);
    if (options.help) actionHelp(path, name);
    else act(path, name, words, options);
  });

for (const [direction, description] of [
  ["undo", "take back the last action"],
  ["redo", "put back the last action that was undone"],
] as const) {
  program
    .command(direction)
    .description(description)
    .argument(...CAMPAIGN)
    .option(...JSON_FLAG)
    .action(async (path, options) => (await import("./campaign.ts")).step(direction, path, options));
}

program
  .command("show")
  .description("print the party as it stands")
  .argument(...CAMPAIGN)
  .option(...JSON_FLAG)
  .action(async (path, options) => (await import("./campaign.ts")).show(path, options));

program
  .command("log")
  .description("print the journal")
  .argument(...CAMPAIGN)
  .option("--character <name>", "only lines that mention them")
  .option("--day <days>", "only this day, or a range such as 3..7", dayRange)
  .option("--players", "only what the players may see")
  .addOption(
    new Option("--format <format>", "how to write it").choices(["text", "markdown", "md", "csv"]).default("text"),
  )
  .option(...JSON_FLAG)
  .action(async (path, options) => (await import("./log.ts")).log(path, options));

program
  .command("export")
  .description("print the whole campaign as JSON, history included")
  .argument(...CAMPAIGN)
  .option(...JSON_FLAG)
  .action(async (path) => (await import("./campaign.ts")).exportCampaign(path));

// A reader such as `head` may close the pipe once it has seen enough.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") tell(`The output could not be written: ${error.message}`);
  process.exit(error.code === "EPIPE" ? 0 : 1);
});

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else if (error instanceof Refusal) {
    tell(error.message);
    process.exitCode = 1;
  } else throw error;
});
