import { decode, Parser } from "saxen";
import { refuse } from "../core/refusal.ts";
import { figure } from "../core/words.ts";

/** Gives the attribute of that name, whatever its namespace. */
export type Attributes = (name: string) => string | undefined;

export interface Visitor {
  open?(tag: string, attribute: Attributes): void;
  /** `text` is what stands between the tags of an element that has no children. */
  close?(tag: string, text: string): void;
}

const DEEPEST = 200;
/** Of one element's text. Only a portrait is longer, and none is read. */
const LONGEST = 100_000;

const localName = (name: string): string => name.slice(name.indexOf(":") + 1);

/** Goes through XML without holding it as a tree, which for a large sheet would not fit in memory. */
export function walkXml(xml: string, { open, close }: Visitor): void {
  if (!xml) return;
  const parser = new Parser();
  let text = "";
  let depth = 0;
  parser.on("openTag", (tag, attributes) => {
    text = "";
    if (++depth > DEEPEST) refuse(`This XML is nested past the limit of ${DEEPEST} levels.`);
    open?.(localName(tag), (name) => {
      const all = attributes();
      const value = all[name] ?? all[Object.keys(all).find((key) => localName(key) === name) ?? name];
      return value && decode(value.slice(0, LONGEST));
    });
  });
  parser.on("text", (more) => {
    if (text.length < LONGEST) text += decode(more.slice(0, LONGEST));
  });
  parser.on("cdata", (more) => {
    if (text.length < LONGEST) text += more.slice(0, LONGEST);
  });
  parser.on("closeTag", (tag) => {
    depth--;
    close?.(localName(tag), text);
    text = "";
  });
  parser.on("error", ({ message }, context) =>
    refuse(`This file is cut short or damaged, at line ${context().line + 1} of its XML: ${message.slice(0, 120)}.`),
  );
  parser.parse(xml);
}

/** A character's save has some ten thousand. */
const MOST_ELEMENTS = 500_000;

/** XML as plain data: an element is its text or its children, and several of one name are a list. */
export function treeOfXml(xml: string): unknown {
  const unclosed: (Record<string, unknown> | undefined)[] = [undefined];
  let elements = 0;
  walkXml(xml, {
    open() {
      if (++elements > MOST_ELEMENTS) refuse(`This XML is past the limit of ${figure(MOST_ELEMENTS)} elements.`);
      unclosed.push(undefined);
    },
    close(tag, text) {
      const value = unclosed.pop() ?? text.trim();
      const parent: Record<string, unknown> = unclosed.pop() ?? Object.create(null);
      const earlier = parent[tag];
      if (Array.isArray(earlier)) earlier.push(value);
      else parent[tag] = earlier === undefined ? value : [earlier, value];
      unclosed.push(parent);
    },
  });
  return unclosed[0];
}
