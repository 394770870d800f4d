import {
  constructFromEvents,
  EVENT_ID,
  type Event,
  FAILSAFE_SCHEMA,
  getScalarValue,
  mergeTag,
  nullJsonTag,
  parseEvents,
  YAMLException,
} from "js-yaml";
import { LIMITS } from "../core/limits.ts";
import { squashed } from "../core/names.ts";
import { type Path, Refusal } from "../core/refusal.ts";
import { quoted } from "../core/words.ts";
import { adviceOn, TIGHT_COLON } from "./yaml-advice.ts";

// Every value is read as text and typed by its field, so that "007" and "No" stay the names that they are.
const schema = FAILSAFE_SCHEMA.withTags(mergeTag, nullJsonTag);

const LINE_BREAK = /\r\n|\r|\n/;

/** Hands `use` the documents in YAML or JSON. A refusal from either is reworded with its file, line and field. */
export function withYaml<T>(name: string, source: string, use: (parse: () => unknown[], text: string) => T): T {
  // Text pasted from a web page has no-break spaces, which look like spaces and are none to YAML.
  const text = source.replaceAll("\u00a0", " ");
  const options = { source: text, schema, maxTotalMergeKeys: LIMITS.scenarioValues };
  try {
    return use(() => constructFromEvents(parseEvents(text, {}), options).filter(Boolean), text);
  } catch (error) {
    if (error instanceof YAMLException) {
      // At the end of the file the parser stops on an empty line, and the mistake is above it.
      const lines = text.split(LINE_BREAK, (error.mark?.line ?? 0) + 1);
      // The parser notices a colon with no space after it only on the next line.
      const tight = lines.findLastIndex((one, at) => at >= lines.length - 3 && TIGHT_COLON.test(one));
      const at = Math.max(0, tight >= 0 ? tight : lines.findLastIndex((one) => one.trim()));
      const line = lines[at]?.trim() ?? "";
      const message = `This is not valid YAML or JSON, at or before ${quoted(line)}. ${adviceOn(error, line)}`;
      throw traced(new Refusal(message), name, at + 1);
    }
    // One that is traced already is about another file, which this one names.
    if (!(error instanceof Refusal) || error.plain !== undefined) throw error;
    throw traced(error, name, error.path.length > 0 ? lineOf(text, error.path) : undefined);
  }
}

function traced(refusal: Refusal, name: string, line: number | undefined): Refusal {
  const { message: plain, path } = refusal;
  const where = `${name}${line ? `:${line}` : ""}${path.length > 0 ? `: ${pathSaid(path)}` : ""}`;
  return Object.assign(refusal, { message: `${where}: ${plain}`, plain }, line && { line });
}

const ITEMS = new Map([
  ["actions", "action"],
  ["characters", "character"],
  ["places", "place"],
]);

/** As in "action 3, dice". */
function pathSaid(path: Path): string {
  const words = path.map((step, at) => {
    if (typeof step === "number") return ` ${step + 1}`;
    const word = (typeof path[at + 1] === "number" && ITEMS.get(step)) || step.slice(0, 60);
    return at === 0 ? word : `, ${word}`;
  });
  return words.join("");
}

/** The line of the value at `path`, or of the nearest thing around it that the file has. */
function lineOf(text: string, path: Path): number {
  // Parsed again, since the events take too much memory to be kept through play.
  const events = parseEvents(text, {});
  const after = (at: number): number => {
    let depth = 0;
    let next = at;
    do {
      const type = events[next++]?.type ?? EVENT_ID.POP;
      if (type === EVENT_ID.MAPPING || type === EVENT_ID.SEQUENCE) depth++;
      else if (type === EVENT_ID.POP) depth--;
    } while (depth > 0);
    return next;
  };
  let node = 1;
  let offset = 0;
  for (const step of path) {
    const isList = events[node]?.type === EVENT_ID.SEQUENCE;
    if (!isList && events[node]?.type !== EVENT_ID.MAPPING) break;
    const isStep = (event: Event, index: number): boolean =>
      isList
        ? index === step
        : event.type === EVENT_ID.SCALAR && squashed(getScalarValue(text, event)) === squashed(String(step));
    let child = node + 1;
    for (let index = 0; events[child]?.type !== EVENT_ID.POP && !isStep(events[child] as Event, index); index++) {
      child = isList ? after(child) : after(after(child));
    }
    const found = events[child] as Event;
    if (found.type === EVENT_ID.POP || found.type === EVENT_ID.DOCUMENT) break;
    offset = Math.max(
      offset,
      "start" in found ? found.start : "valueStart" in found ? found.valueStart : found.anchorStart,
    );
    node = isList ? child : after(child);
  }
  return text.slice(0, offset).split(LINE_BREAK).length;
}
