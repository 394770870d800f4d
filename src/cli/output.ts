import { accessSync, constants, existsSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { headerOf } from "../campaign/sqlite/header.ts";
import { refuse } from "../core/refusal.ts";
import { onDisk, writeWhole } from "../files/disk.ts";
import { divertOutput } from "./terminal.ts";

/** The file that `path` names, through any link. It is refused unless it can be written without a loss. */
function targetOf(path: string): string {
  const isThere = existsSync(path);
  const target = isThere ? realpathSync(path) : path;
  if (isThere && !statSync(target).isFile()) refuse(`${path}: --output needs the name of a file.`);
  if (/\.campaign(-journal)?$/i.test(target) || (isThere && headerOf(target).isSqlite))
    refuse(`${path}: --output never writes over a campaign, or under a campaign's name. Choose another name.`);
  for (const one of isThere ? [target, dirname(target)] : [dirname(target)]) accessSync(one, constants.W_OK);
  return target;
}

let output: { path: string; target: string } | undefined;

/** For each file that the command reads, before it has changed anything. */
export function mustNotBeOutput(input: string): void {
  if (output && existsSync(input) && realpathSync(input) === output.target)
    refuse(`${output.path}: --output never writes over a file that the command reads. Choose another name.`);
}

/**
 * Collects what the command prints, and returns a function that saves it as UTF-8. A bad path is refused before the
 * command runs, and an earlier file is replaced only by a whole one.
 */
export function outputTo(path: string, inputs: readonly string[]): () => void {
  const target = onDisk(path, () => targetOf(path));
  output = { path, target };
  onDisk(path, () => inputs.forEach(mustNotBeOutput));
  const pieces: Buffer[] = [];
  divertOutput((text) => pieces.push(Buffer.from(text)));
  const write = (partial: string): void => writeFileSync(partial, Buffer.concat(pieces), { flag: "wx" });
  return () => onDisk(path, () => writeWhole(target, write));
}
