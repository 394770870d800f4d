#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { Refusal } from "../core/refusal.ts";
import { tell } from "./terminal.ts";

function integer(text: string): number {
  if (!/^-?\d{1,15}$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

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
