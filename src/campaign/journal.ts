import { daysOf, type Line, whenOf } from "../core/journal.ts";
import { folded, named } from "../core/names.ts";
import type { World } from "../core/world.ts";
import { csvOf } from "./csv.ts";

export interface Filter {
  character?: string | undefined;
  /** The first and the last day. */
  days?: readonly [number, number] | undefined;
}

/** A character is followed through changes of name, and can be found after leaving the party. */
export function filtered(lines: readonly Line[], world: World, { character, days }: Filter): Line[] {
  const known = character === undefined ? undefined : named(world.characters, character);
  const names = new Set((known ? [known.name, ...known.formerly] : [character ?? ""]).map(folded));
  const about = lines.filter(
    (line) => character === undefined || line.characters.some((name) => names.has(folded(name))),
  );
  return about.filter((line) => !days || (daysOf(line)[0] <= days[1] && daysOf(line)[1] >= days[0]));
}

/** Text that no Markdown or wiki reads as markup. */
const literal = (text: string): string =>
  text
    .replace(/[\\`*_[\]~|#$^{}=%@]|(?<=:)\/|(?<=www)\./g, "\\$&")
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;");

export function markdownOf(title: string, lines: readonly Line[], dawnHour: number): string[] {
  let heading = 0;
  return [
    `# ${literal(title)}`,
    ...lines.flatMap((line) => {
      const { day, time } = whenOf(line, dawnHour);
      const [first] = daysOf(line);
      const item = `- **${line.days ? `${day}, ${time}` : time}** ${literal(line.text)}`;
      if (first === heading) return item;
      heading = first;
      return ["", `## Day ${first}`, "", item];
    }),
  ];
}

export const journalCsv = (lines: readonly Line[], dawnHour: number): string =>
  csvOf([
    ["day", "last day", "time", "minute", "rule", "characters", "conditions", "text"],
    ...lines.map((line) => [
      ...daysOf(line),
      whenOf(line, dawnHour).time,
      line.minute,
      line.rule,
      line.characters.join("; "),
      line.conditions.join("; "),
      line.text,
    ]),
  ]);
