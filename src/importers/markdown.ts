import { FAILSAFE_SCHEMA, load, YAMLException } from "js-yaml";
import { isFields } from "../core/read.ts";
import { refuse } from "../core/refusal.ts";
import { mustHaveAtMost } from "../files/limit.ts";
import { cellFor } from "./cells.ts";
import type { Matcher } from "./columns.ts";
import { rankAsName } from "./headings.ts";
import { cleaned, LONGEST_CELL, MOST_CELLS, type Table } from "./table.ts";

const FRONT_MATTER = /^\s*---[ \t]*\r?\n([\s\S]{0,100000}?)\r?\n(?:---|\.\.\.)[ \t]*(?=[\r\n]|$)/;
/** The line under a table's header. */
const RULE = /^(?=[^|\r\n]{0,200}\|)(?=[^-\r\n]{0,200}-)[ \t>|:-]+$/m;

export const isMarkdown = (text: string): boolean => FRONT_MATTER.test(text) || RULE.test(text);

/** What a reader sees of links, emphasis and line breaks. */
const shown = (markdown: string): string =>
  cleaned(
    markdown
      .slice(0, LONGEST_CELL + 1)
      .replaceAll("\\|", "|")
      .replace(/\[\[(?:[^[\]|]*[|/])?([^[\]]+)\]\]|\[([^[\]]+)\]\([^()]*\)/g, "$1$2")
      .replace(/~~[^~]+~~/g, "")
      .replace(/(?<![\p{L}\p{N}])(\*{1,3}|_{1,3}|`|==)([^*_`=]+)\1/gu, "$2")
      .replace(/<br ?\/?>/gi, "; "),
  );

const cellsIn = (line: string): string[] =>
  line
    .replace(/^[\s>]*\|?/, "")
    .trimEnd()
    .replace(/(?<!\\)\|$/, "")
    .split(/(?<!\\|\[\[[^[\]|]{1,100})\|/)
    .map(shown);

/** A row for each line, which is empty unless the line is in a table. */
function tablesAmong(lines: readonly string[]): Table {
  let isInTable = false;
  const rows = lines.map((line, at) => {
    isInTable = line.includes("|") && (isInTable || RULE.test(lines[at + 1] ?? ""));
    return !isInTable ? [] : RULE.test(line) ? ["-"] : cellsIn(line);
  });
  return { kind: "markdown", rows };
}

function parsed(yaml: string): unknown {
  try {
    return load(yaml, { schema: FAILSAFE_SCHEMA, maxAliases: 8 });
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    return refuse(
      `The properties at the top are not valid YAML, at line ${(error.mark?.line ?? 0) + 2}: ${error.reason}.`,
    );
  }
}

/** A property can hold others, as with `hp: { current: 9, max: 14 }` or `stats: { con: 13 }`. */
function propertiesIn(key: string, value: unknown, match: Matcher): [heading: string, text: string][] {
  if (!isFields(value) || match(key)?.field?.type === "table") {
    // Without quotes, YAML takes a [[link]] for a list in a list.
    return [[key, shown(String(cellFor(Array.isArray(value) ? value.flat() : value)))]];
  }
  return Object.entries(value).flatMap(([part, inner]) => {
    const isOwn =
      !match(key) && match(part)?.path !== "name" && /^(stat|abilit|attribute|score|vital|skill)/i.test(key);
    const heading = match(key) && part === "value" ? key : isOwn ? part : `${key} ${part}`;
    return propertiesIn(heading, inner, match);
  });
}

/** A note's tables, and its front matter as a table of one character, who is named after the note if need be. */
export function tablesInMarkdown(text: string, noteName: string, match: Matcher): Table[] {
  mustHaveAtMost(MOST_CELLS, /\||\r\n?|\n/, text, "cells");
  const tables = tablesAmong(text.split(/\r\n?|\n/));
  const [top = "", yaml = ""] = FRONT_MATTER.exec(text) ?? [];
  const data = /^[^#\s]/m.test(yaml) ? parsed(yaml) : undefined;
  if (!isFields(data)) return [tables];
  const properties = Object.entries(data)
    .flatMap(([key, value]) => propertiesIn(key, value, match))
    .filter(([key, value]) => value || match(key)?.path !== "name");
  // "Pet name" and "Alias" would do in a table, but here the note itself has a better one.
  const isName = (key: string): boolean => (rankAsName(key) ?? Infinity) <= (rankAsName("Name") as number);
  if (!properties.some(([key]) => isName(key))) {
    const body = text.slice(top.length);
    // A lower heading names the note only if it comes before all else.
    const [, heading = ""] = /^# +(.+)/m.exec(body) ?? /^\s*#+ +(.+)/.exec(body) ?? [];
    properties.push(["Name", shown(heading).replace(/ #+$/, "") || noteName]);
  }
  return [{ kind: "properties", rows: [properties.map(([key]) => key), properties.map(([, value]) => value)] }, tables];
}
