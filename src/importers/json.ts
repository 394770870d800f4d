import { at } from "../core/imports.ts";
import { refuse } from "../core/refusal.ts";
import { figure } from "../core/words.ts";
import { mustHaveAtMost } from "../files/limit.ts";

/** Parsed JSON can take thirty times the room of its text. */
const MOST_VALUES = 3_000_000;
const MOST_RECORDS = 20_000;

function mustBeFew(records: number): void {
  if (records > MOST_RECORDS) refuse(`The file is past the limit of ${figure(MOST_RECORDS)} records.`);
}

function parsed(json: string, where = "This JSON"): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    return refuse(`${where} is cut short or damaged: ${(error as Error).message.slice(0, 120)}`);
  }
}

/** NeDB only ever adds lines: a later one of the same `_id` replaces or deletes the earlier. */
function recordsInLines(text: string): unknown[] {
  const records = new Map<unknown, unknown>();
  let line = 0;
  for (const [json] of text.matchAll(/\S[^\r\n]*/g)) {
    mustBeFew(++line);
    const record = parsed(json, `Record ${line}`);
    const id = at(record, "_id") ?? line;
    if (at(record, "$$deleted")) records.delete(id);
    else if (!at(record, "$$indexCreated")) records.set(id, record);
  }
  return [...records.values()];
}

/** JSON holds one record, a list of them, or one on each line. */
export function recordsInJson(text: string): unknown[] {
  mustHaveAtMost(MOST_VALUES, /[,[{]/, text, "values");
  const isLines = /^\{[^\r\n]*\}[ \t]*[\r\n]\s*\{/.test(text);
  const records = isLines ? recordsInLines(text) : [parsed(text)].flat();
  mustBeFew(records.length);
  return records;
}
