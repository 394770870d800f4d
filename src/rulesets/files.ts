import fifthEdition from "../../rules/5e.yaml?raw";
import type { Rules } from "../core/world.ts";
import { readRules } from "../files/rules.ts";

/** A game that is known by a name, and written as a rules file. Most commands never need to parse it. */
class NamedFile {
  readonly id: string;
  readonly aliases: readonly string[];
  private readonly text: string;
  private parsed: Rules | undefined;

  constructor(id: string, text: string, aliases: readonly string[]) {
    this.id = id;
    this.text = text;
    this.aliases = aliases;
  }

  get rules(): Rules {
    this.parsed ??= readRules(this.text, this.id);
    return this.parsed;
  }

  get title(): string {
    return (this.rules.data as { title: string }).title;
  }

  get blurb(): string {
    return (this.rules.data as { about: string }).about;
  }
}

const FIFTH_EDITION = ["dnd5e", "D&D 5e", "dnd", "D&D", "5th edition", "fifth edition"] as const;

export const FILES: readonly NamedFile[] = [new NamedFile("5e", fifthEdition, FIFTH_EDITION)];

/** For the library's types. */
export type FileName = "5e" | (typeof FIFTH_EDITION)[number];
