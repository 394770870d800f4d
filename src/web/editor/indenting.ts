/** Text to put in place of a stretch of the old. */
export interface Edit {
  from: number;
  to: number;
  put: string;
}

const lineStart = (text: string, at: number): number => (at === 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1);

/** A new line starts under the words of the last, or a step further in if that one opens a group. */
export function newLine(text: string, from: number, to: number): Edit {
  const before = text.slice(lineStart(text, from), from);
  const [lead = ""] = /^ *(- +(?=[\w-]+:(\s|$)))?/.exec(before) ?? [];
  const opens = /^[^#]*:( [|>]-?)? *$/.test(before);
  return { from, to, put: `\n${" ".repeat(lead.length + (opens ? 2 : 0))}` };
}

/** Moves the chosen lines a step in or out. */
export function shifted(text: string, start: number, end: number, isOut: boolean): Edit {
  const from = lineStart(text, start);
  const last = end > start && text[end - 1] === "\n" ? end - 1 : end;
  const to = `${text}\n`.indexOf("\n", last);
  const lines = text.slice(from, to);
  return { from, to, put: isOut ? lines.replace(/^ {1,2}/gm, "") : lines.replace(/^/gm, "  ") };
}
