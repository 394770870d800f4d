#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { minutesIn } from "../core/clock.ts";
import { Refusal } from "../core/refusal.ts";
import type { Span } from "./party-at.ts";
import { printMessage } from "./terminal.ts";

function integer(text: string): number {
  if (!/^-?\d{1,15}$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

function span(text: string): Span {
  if (/^-?\d{1,15}$/.test(text)) return Number(text);
  const minutes = minutesIn(text);
  if (minutes === undefined)
    throw new InvalidArgumentError("It must be a whole number, or a time such as 20m, 1h or 3d.");
  return { minutes };
}

function sum(text: string): number {
  if (!/^\d{1,12}(\.\d{1,2})?$/.test(text))
    throw new InvalidArgumentError("It must be a plain number, such as 300 or 12.5.");
  return Number(text);
}

function port(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError("A port is from 0 to 65535.");
  return Number(text);
}

const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];

function dayRange(text: string): [number, number] {
  const [, first, last = first] = /^(\d+)(?:(?:\.\.|[-–])(\d+))?$/.exec(text) ?? [];
  if (!first || Number(last) < Number(first)) throw new InvalidArgumentError("Give a day, or a range such as 3..7.");
  return [Number(first), Number(last)];
}

const PARTY = ["<file>", "a scenario or a campaign"] as const;
const CAMPAIGN = ["<campaign>", "the campaign's file"] as const;
const DAYS_FLAG = ["--days <n>", "look this many days ahead (default: 60, where a step is a day)", integer] as const;
const STEPS_FLAG = ["--steps <n>", "look this many steps ahead, in place of --days", integer] as const;
const EVERY_FLAG = ["--every <time>", "the length of a step, such as 15m, 12h or 1w"] as const;
const THEN_FLAG = ["--then <file>", "a list of actions still to come, such as a journey"] as const;
const SPEND_FLAG = [
  "--spend <sum>",
  "the most that it may lay out, potions included (default: the file's maySpend, or 0)",
  sum,
] as const;
const JSON_FLAG = ["--json", "print only JSON"] as const;

const program = new Command("convalesce").description(manifest.description).version(manifest.version).exitOverride();

// Each command is loaded only when it is called, which keeps the others quick to start.
program
  .command("serve")
  .description("open the web app, as a bare convalesce does")
  .argument("[campaign]", "serve only this file, and not the campaigns in your data folder")
  .option("--port <n>", "listen on this port (default: 4828, or the next that is free)", port)
  .option("--no-open", "do not open a browser")
  .option("--lan", "let players' devices on your network connect, each by a secret link")
  .action(async (path, options) => (await import("./serve.ts")).serve(path, options));

program
  .command("site")
  .description("write the web app as a static site, and as one file, which need no Node")
  .argument("<dir>", "the folder to write it in")
  .action(async (folder) => (await import("./site.ts")).site(folder));

program
  .command("run")
  .description("play a scenario, and print the journal and the party")
  .argument("<scenario>", "a YAML or JSON file")
  .option("--seed <n>", "roll the dice from this seed", integer)
  .option(...JSON_FLAG)
  .action(async (path, options) => (await import("./run.ts")).run(path, options));

program
  .command("forecast")
  .description("the chance of being fit by each day, or by each of the game's own steps")
  .argument(...PARTY)
  .option(...DAYS_FLAG)
  .option(...STEPS_FLAG)
  .addOption(
    new Option("--by <time>", "look as far ahead as a time such as 20m or 3d")
      .argParser(span)
      .conflicts(["days", "steps", "every"]),
  )
  .option(...EVERY_FLAG)
  .option(...THEN_FLAG)
  .option(...JSON_FLAG)
  .action(async (path, options) => (await import("./forecast.ts")).forecast(path, options));

const advising = (name: string, description: string): Command =>
  program
    .command(name)
    .description(description)
    .option(
      "--by <time>",
      "seek the best chance of being fit within a time such as 20m or 3d, or so many of the game's steps (default: by the deadline, if there is one)",
      span,
    )
    .addOption(new Option("--soonest", "seek the least time, even if there is a deadline").conflicts("by"))
    .option("--dailies", "in Treat Wounds, let it use up spells and Battle Medicine, which are limited by the day")
    .option("--daily <help>", "the same for only spells, or only battle-medicine", (text) => text.split(","))
    .option(
      "--avoid <move>",
      'leave out a move, as in "cast healer=Maud" or "place=Temple"; it can be given several times',
      repeated,
    )
    .option(...THEN_FLAG)
    .option(...JSON_FLAG);

advising("plan", "the best thing to do next, why, and the plan after it")
  .argument(...PARTY)
  .option("--details", "also rank the other choices, and say how sure the figures are")
  .option(...SPEND_FLAG)
  .addOption(new Option("--goal <goal>", "fight asks what one act helps most right now").choices(["fit", "fight"]))
  .addOption(
    new Option("--using <help>", "all the help that there is, or only the party's spells").choices(["all", "spells"]),
  )
  .action(async (path, options) => (await import("./plan.ts")).plan(path, options));

advising("ways", "the plans worth choosing between, from the cheapest to the quickest")
  .argument(...PARTY)
  .action(async (path, options) => (await import("./plan.ts")).ways(path, options));

advising("follow", "play the advice in a campaign until the party is ready, as one step of undo")
  .argument(...CAMPAIGN)
  .option(...SPEND_FLAG)
  .option(
    "--for <time>",
    "stop after a time such as 20m or 3d, or so many of the game's steps; 0 gives only the help that is due now",
    span,
  )
  .option("--rolls <faces>", 'the faces or totals of its first rolls, as in "4;1,2,5"')
  .option("--ask", "name the next roll that is needed, instead of rolling it")
  .option("--accept", "go on through any trouble short of a death")
  .option("--dry-run", "show what it would do, and save nothing")
  .action(async (path, options) => (await import("./follow.ts")).follow(path, options));

program
  .command("compare")
  .description("several files' odds side by side, or one party's with and without medicine and magic")
  .argument("<files...>", "scenarios or campaigns")
  .option(
    "--vary <sweep>",
    'a character\'s or a place\'s field, or a house rule: "NAME.FIELD=1..4", "NAME.FIELD=2..10:2" or "RULE=no,yes"; give two for a grid',
    repeated,
  )
  .option("--care <kind>", "give every case this help: orders (its own), none, medicine, magic or both")
  .option(...DAYS_FLAG)
  .option(...STEPS_FLAG)
  .option(...EVERY_FLAG)
  .option(...THEN_FLAG)
  .option(...JSON_FLAG)
  .action(async (paths, options) => (await import("./compare.ts")).compare(paths, options));

program
  .command("balance")
  .description("whether magic and medicine are in balance, under the file's house rules")
  .argument(...PARTY)
  .option("--mage <name>", "who casts (default: the best)")
  .option("--doctor <name>", "who gives medicine (default: the best)")
  .option("--patient <name>", "who is hurt (default: the first who is neither)")
  .option("--place <name>", "where they rest (default: the patient's place)")
  .option("--box <n>", "in Shadowitz, the worst wound when weighing minor ones (default: 10)", integer)
  .option("--wish <wish>", 'in Shadowitz, suggest an injury\'s numbers, as for "serious takes about three days"')
  .option("--details", "also set magic beside medicine for each kind of harm")
  .option(...JSON_FLAG)
  .action(async (path, options) => (await import("./balance.ts")).balance(path, options));

program
  .command("new")
  .description("start a campaign file")
  .argument(...CAMPAIGN)
  .option("--ruleset <name>", "start empty, under this game or rules file")
  .option("--seed <n>", "with --ruleset: roll the dice from this seed", integer)
  .addOption(new Option("--from <file>", "start from a scenario, an export or a backup").conflicts(["ruleset", "seed"]))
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
  .argument("[fields...]", "such as patient=Razor amount=4, dice=1,2,5 or override")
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
  .option("--money", "only the purse's account, with its running balance")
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

program
  .command("import")
  .description("read characters from rosters, or from the files of other tools")
  .argument(
    "<files...>",
    "rosters (CSV, TSV, xlsx or Markdown), or any saves that the ruleset reads. - is text that is pasted in",
  )
  .option("--ruleset <name>", "only show what this game or rules file would read")
  .addOption(new Option("--into <campaign>", "add or update them in this campaign").conflicts("ruleset"))
  .option("--set <change>", 'correct a value, as in "NAME.FIELD=3"; can be repeated', repeated)
  .option("--hide <name>", "keep this character from the players' view; can be repeated", repeated)
  .option("--no-money", "leave the files' gold and potions out of the purse and stock")
  .option("--hidden-goods", "put in those of hidden characters too, though players see the stock")
  .option("--overwrite", "take the files' values over those that you gave")
  .option("--skip <name>", "leave this character out; can be repeated", repeated)
  .option("--sheet <name>", "the sheet of a workbook to read")
  .option("--dry-run", "with --into: show what it would do, and save nothing")
  .option(...JSON_FLAG)
  .action(async (paths, options, command) => {
    if (!options.ruleset && !options.into) command.error("error: give --ruleset or --into");
    await (await import("./import.ts")).bringIn(paths, options);
  });

program
  .command("roster")
  .description("print the party as a CSV roster that import reads")
  .argument(...CAMPAIGN)
  .option(...JSON_FLAG)
  .action(async (path, options) => (await import("./import.ts")).roster(path, options));

const rules = program.command("rules").description("list, copy and check rules files, which hold a table's own game");

rules
  .command("list")
  .description("the rules files that come with Convalesce")
  .option(...JSON_FLAG)
  .action(async (options) => (await import("./rules.ts")).list(options));

rules
  .command("copy")
  .description("print a rules file to start from")
  .argument("<name>", "one from the list, or a campaign that is played by a rules file")
  .option(...JSON_FLAG)
  .action(async (name, options) => (await import("./rules.ts")).copy(name, options));

rules
  .command("check")
  .description("say what is wrong with a rules file, or what it holds")
  .argument("<file>", "a YAML or JSON file")
  .option(...JSON_FLAG)
  .action(async (path, options) => (await import("./rules.ts")).check(path, options));

const reports = ({ options }: Command): boolean => options.some(({ long }) => long === "--json");

// PowerShell 5 garbles accents in what is saved with ">".
for (const command of [...program.commands, ...rules.commands].filter(reports)) {
  let save: (() => void) | undefined;
  command
    .option("--output <file>", "write to this file, as UTF-8, instead of printing")
    .hook("preAction", async () => {
      const { output, from, then } = command.opts();
      if (output !== undefined)
        save = (await import("./output.ts")).outputTo(output, command.args.concat(from ?? [], then ?? []));
    })
    .hook("postAction", () => save?.());
}

// A reader such as `head` may close the pipe once it has seen enough.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") printMessage(`The output could not be written: ${error.message}`);
  process.exit(error.code === "EPIPE" ? 0 : 1);
});

// With no command it serves. A misspelt command is still an error, and not taken for a file to serve.
const words = process.argv.slice(2);
const isBare = words.length === 0 || /^--(port|no-open|lan)\b/.test(words[0] ?? "");

program.parseAsync(isBare ? ["serve", ...words] : words, { from: "user" }).catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else if (error instanceof Refusal) {
    printMessage(error.message);
    process.exitCode = 1;
  } else throw error;
});
