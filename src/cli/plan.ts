import { basename } from "node:path";
import type { Action } from "../core/ruleset.ts";
import { type PlanOptions, planFor } from "../odds/plan.ts";
import { lossSaid, planSaid, worthSaid } from "../odds/said.ts";
import { type Json, partyAt } from "./party-at.ts";
import { paint, paragraph, print, printJson, tableLines, width, withProgress, wrapped } from "./terminal.ts";

/** An action as `convalesce do` takes it. */
const typed = ({ do: name, ...fields }: Action): string =>
  [
    name,
    ...Object.entries(fields).map(
      ([key, value]) =>
        `${key}=${/^[\p{L}\p{N}-]+$/u.test(String(value)) ? value : `'${String(value).replaceAll("'", "'\\''")}'`}`,
    ),
  ].join(" ");

const MOST_CHOICES = 10;

export async function plan(path: string, options: PlanOptions & Json): Promise<void> {
  const { ruleset, world } = await partyAt(path);
  const found = withProgress((onProgress) => planFor(ruleset, world, { by: options.by, onProgress }));
  if (options.json) {
    printJson(found);
    return;
  }
  const shown = found.choices.slice(0, MOST_CHOICES);
  const rows = shown.map((choice, at) => [
    `${at + 1}. ${choice.said}`,
    worthSaid(found, choice),
    at === 0 ? "" : choice.loses === 0 ? "nothing" : lossSaid(found, choice.loses),
  ]);
  const [heads = "", ...lines] = tableLines(["", found.by === undefined ? "fit in" : "chance", "costs"], rows);
  const more = found.choices.length - shown.length;
  print(
    [
      paint(["bold", "green"], `Next: ${shown[0]?.said}.`),
      ...(found.next ? [paint("dim", `      ${typed(found.next)}`)] : []),
    ],
    planSaid(found).flatMap(paragraph),
    found.isHopeless && !found.next
      ? []
      : [
          heads,
          ...lines.flatMap((line, at) => [
            line,
            ...(shown[at]?.odds?.said ?? [])
              .flatMap((text) => wrapped(text, width - 5))
              .map((row) => paint("dim", `     ${row}`)),
          ]),
          ...(more > 0 ? [`and ${more} more, which --json lists`] : []),
        ],
  );
}
