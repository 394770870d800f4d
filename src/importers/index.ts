import { LIMITS } from "../core/limits.ts";
import { Refusal, refuse } from "../core/refusal.ts";
import type { Ruleset } from "../core/ruleset.ts";
import type { World } from "../core/world.ts";
import { mustBeWithin } from "../files/limit.ts";
import { textOf } from "../files/text.ts";
import { checkedAll } from "./check.ts";
import { matcherFor } from "./columns.ts";
import { tablesInText } from "./delimited.ts";
import { type Reading, stemOf, type Target } from "./draft.ts";
import { fromRecords, mustNeedNoAdvice, refuseUnknown } from "./formats.ts";
import { recordsInJson } from "./json.ts";
import { isMarkdown, tablesInMarkdown } from "./markdown.ts";
import { fromRoster } from "./read-roster.ts";
import { tablesInWorkbook } from "./workbook.ts";
import { treeOfXml } from "./xml.ts";

/** Files are told apart by what is in them, since people rename them. */
function readingOf(name: string, bytes: Uint8Array, target: Target, sheet?: string): Reading {
  const match = matcherFor(target);
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  if (start === "PK\x03\x04") return fromRoster(name, tablesInWorkbook(bytes), match, target, sheet);
  if (start === "\xd0\xcf\x11\xe0")
    refuse("This is an old .xls workbook, or one with a password. Save it as .xlsx or .csv.");

  // A chat puts JSON in a fence.
  const text = textOf(bytes).replace(/^\s*```(?:json)?\s(\s*[[{].*)```\s*$/s, "$1");
  const opening = text.trimStart().slice(0, 4000);
  if (!opening) refuse("The file is empty.");
  mustNeedNoAdvice(name, opening);
  if (/^([^\0]\0){4}|^(\0[^\0]){4}/.test(opening))
    refuse("This is UTF-16 without its byte order mark. Save it as UTF-8.");
  if (opening.includes("\0") || opening.startsWith("%PDF"))
    refuseUnknown("This file is not plain text, and", target.ruleset);
  if (/^(\[\s*)?\{/.test(opening) || /\.json$/i.test(name))
    return fromRecords(name, recordsInJson(text.trim()), "json", target);
  const isXml = opening.startsWith("<?xml");
  if (!isXml && isMarkdown(text)) return fromRoster(name, tablesInMarkdown(text, stemOf(name), match), match, target);
  if (/^<(!doctype )?html/i.test(opening)) refuseUnknown("This web page", target.ruleset);
  if (/^<[?!a-z]/i.test(opening)) return fromRecords(name, [treeOfXml(text.trim())], "xml", target);
  return fromRoster(name, tablesInText(text), match, target);
}

/** What a file holds, for a party under `world`'s rules. Nothing is saved. */
export function readParty(name: string, bytes: Uint8Array, ruleset: Ruleset, world: World, sheet?: string): Reading {
  mustBeWithin(name, bytes.length, LIMITS.importBytes);
  const target = { ruleset, world };
  let reading: Reading;
  try {
    reading = readingOf(name, bytes, target, sheet);
  } catch (error) {
    if (error instanceof Refusal) refuse(`${name}: ${error.message}`);
    throw error;
  }
  return checkedAll(reading, target);
}
