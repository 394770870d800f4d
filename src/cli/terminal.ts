import { styleText } from "node:util";

export type Style = Parameters<typeof styleText>[0];

const { stdout, stderr, env } = process;

/** Piped output has no colour and no wrapping, so that a line stays a line for grep. */
let isColoured = stdout.isTTY && !env.NO_COLOR && stdout.hasColors();
export let width = stdout.isTTY ? Math.max(40, stdout.columns) : Number.POSITIVE_INFINITY;

let write = (text: string): unknown => stdout.write(text);

/** Sends the results elsewhere, as plain as if they were piped. */
export function divertOutput(to: (text: string) => unknown): void {
  write = to;
  isColoured = false;
  width = Number.POSITIVE_INFINITY;
}

const CONTROLS = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;
const CONTROLS_IN_JSON = new RegExp(`(?!\\n)${CONTROLS.source}`, "gu");

const escaped = (control: string): string => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Text that cannot give the terminal orders. All that users wrote passes through here. */
export const plain = (text: string): string => text.replace(CONTROLS, escaped);

export const paint = (style: Style | undefined, text: string): string =>
  isColoured && style && text ? styleText(style, plain(text)) : plain(text);

export function wrapped(text: string, columns: number): string[] {
  if (text.length <= columns) return [text];
  const rows: string[] = [];
  for (const word of text.split(" ")) {
    const last = rows.at(-1);
    if (last !== undefined && last.length + word.length < columns) rows[rows.length - 1] = `${last} ${word}`;
    else rows.push(word);
  }
  return rows;
}

export const widest = (texts: readonly string[]): number =>
  texts.reduce((most, text) => Math.max(most, plain(text).length), 0);

export const padded = (text: string, columns: number): string => plain(text).padEnd(columns);

/** Prints blocks of lines, with an empty line between blocks. */
export function print(...blocks: (readonly string[])[]): void {
  const filled = blocks.filter((block) => block.length > 0);
  write(`${filled.map((block) => block.join("\n")).join("\n\n")}\n`);
}

export const printCsv = (csv: string): void => void write(csv.split("\r\n").map(plain).join("\r\n"));

/** JSON, or any piece of it. */
export const printJsonText = (json: string): void => void write(json.replace(CONTROLS_IN_JSON, escaped));

export function printJson(value: unknown): void {
  printJsonText(JSON.stringify(value, null, 2));
  write("\n");
}

/** A message for the person, which never mixes with the results. */
export const printMessage = (message: string): void => void stderr.write(`${plain(message)}\n`);

export const paragraph = (text: string): string[] => wrapped(plain(text), width);

export const painted = (style: Style, text: string): string[] => paragraph(text).map((line) => paint(style, line));

/** A remark under a line, dimmed and wrapped. */
export const asideLines = (text: string, indent: number): string[] =>
  wrapped(plain(text), width - indent).map((row) => " ".repeat(indent) + paint("dim", row));

/** The first column is set left, and the others, which are figures, right. */
export function tableLines(heads: readonly string[], rows: readonly (readonly string[])[]): string[] {
  const widths = heads.map((head, at) => widest([head, ...rows.map((row) => row[at] ?? "")]));
  // On a narrow terminal, each label gets a line to itself.
  const isCramped = widths.reduce((sum, columns) => sum + columns + 3, -3) > width;
  const set = ([label = "", ...figures]: readonly string[]): string => {
    const right = figures.map((cell, at) => `   ${plain(cell).padStart(widths[at + 1] ?? 0)}`).join("");
    return (isCramped ? `${label && `${plain(label)}\n`}${right}` : padded(label, widths[0] ?? 0) + right).trimEnd();
  };
  return [paint("dim", set(heads)), ...rows.map(set)];
}

/** Shows a bar on a terminal, once the work has taken long enough to wonder about. */
export function withProgress<T>(work: (onProgress?: (share: number) => void) => T): T {
  if (!stderr.isTTY) return work();
  let next = performance.now() + 300;
  try {
    return work((share) => {
      if (performance.now() < next) return;
      next = performance.now() + 100;
      stderr.write(`\rWorking out the odds ${"█".repeat(Math.round(share * 20)).padEnd(20, "░")}`);
    });
  } finally {
    stderr.write("\r\x1b[K");
  }
}
