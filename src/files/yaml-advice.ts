import type { YAMLException } from "js-yaml";

const QUOTE_IT = "If a value has a colon or a quotation mark in it, or starts with a symbol, put it in double quotes.";

/** By the start of the parser's own reason, which is in the words of YAML's specification. */
const ADVICE: [reason: string, advice: string][] = [
  [
    "deficient indentation",
    "A bracket or a quotation mark above is still open. Close it, or indent this line further than the one that opened it.",
  ],
  ["tab characters", "Indent with spaces, not tabs."],
  ["bad indentation", `Line it up with the lines that it belongs with. ${QUOTE_IT}`],
  ["duplicated mapping key", "This field is given twice. If it starts a new item of a list, put a dash before it."],
  ["missed comma", "Put a comma between the items in brackets, and see that each bracket is closed."],
  ["unexpected end of the stream", "A bracket or a quotation mark is never closed."],
  ["unidentified alias", QUOTE_IT],
  ["unknown scalar tag", QUOTE_IT],
  ["unknown escape sequence", "Write a backslash twice, or use single quotes."],
];

export const TIGHT_COLON = /^\s*\p{L}+:[^\s:/][^:]*$/u;

/** What to do about a line that the parser stopped at. */
export function adviceOn({ reason }: YAMLException, line: string): string {
  if (line.startsWith("```")) return "Take out the lines of backticks, which came with it from a chat or a page.";
  if (TIGHT_COLON.test(line)) return "Put a space after the colon.";
  if (reason === "deficient indentation" && /^[\]}]/.test(line))
    return "Indent the closing bracket further than the line that opened it, or move it to the end of the line above.";
  return ADVICE.find(([start]) => reason.startsWith(start))?.[1] ?? `The reader says: ${reason}.`;
}
