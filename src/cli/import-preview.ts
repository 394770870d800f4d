import { carriedSaid } from "../core/actions/carried.ts";
import { at } from "../core/imports.ts";
import { folded } from "../core/names.ts";
import { isSame } from "../core/values.ts";
import { list } from "../core/words.ts";
import { cellFor } from "../importers/cells.ts";
import { columnsOf } from "../importers/columns.ts";
import { keyOf, type Remark, type Target } from "../importers/draft.ts";
import {
  missingSaid,
  newcomersIn,
  type Preview,
  placeSaid,
  problemSaid,
  type Row,
  valueSaid,
} from "../importers/preview.ts";
import { paint, paragraph, type Style } from "./terminal.ts";

type Labelled = [label: string, texts: string[], style?: Style];

function newcomerLines({ draft, after, defaults, newPlace }: Row, target: Target): Labelled[] {
  const { sheet, guessed, suggestedPlace } = draft;
  const said = (field: string): string => valueSaid(after ?? sheet, field, target);
  const read = Object.keys(sheet).filter((field) => field !== "name" && !guessed.some((one) => one.field === field));
  const suggested = suggestedPlace && !sheet.place ? [suggestedPlace] : [];
  return [
    ["read", [read.map(said).join(", ")]],
    ["guessed", guessed.map(({ field, why }) => `${said(field)}: ${why}`), "yellow"],
    ["not given", [defaults.length > 0 ? `so ${defaults.map(said).join(", ")}` : ""]],
    ["suggested", suggested.map((place) => `${placeSaid(place)}: --set "${sheet.name}.place=${place.name}"`)],
    ["new place", newPlace ? [placeSaid(newPlace)] : []],
  ];
}

function updateLines(
  { draft: { sheet }, after, changes, guesses, overruled, kept, keepsDamage }: Row,
  target: Target,
): Labelled[] {
  if (!after) return [];
  const said = (field: string): string => valueSaid(after, field, target);
  const offer = ({ field }: Remark): string => {
    const flags = columnsOf(target.ruleset)
      .filter(({ path }) => [path, keyOf(path)].includes(field) && !isSame(at(sheet, path), at(after, path)))
      .map(({ path }) => `--set "${sheet.name}.${path}=${cellFor(at(sheet, path))}"`);
    return `${said(field)}, over the file's guess. To take that: ${flags.join(" ")}`;
  };
  return [
    ["changes", changes.length > 0 ? changes : ["nothing"]],
    ["guessed", guesses.map(({ field, why }) => `${said(field)}: ${why}`), "yellow"],
    [
      "kept",
      [
        ...overruled.map(offer),
        keepsDamage ? "the damage that they have taken" : "",
        kept.length > 0 ? `${list(kept.map(said))}, as in the campaign` : "",
      ],
    ],
  ];
}

/** Goes above the rows, if someone may have been renamed in the file. */
export function missingLines(preview: Preview): string[] {
  const [[newcomer], [absent]] = [newcomersIn(preview.rows), preview.missing];
  if (!newcomer || !absent) return [];
  const mend = `To say that two are the same person: --set "${newcomer.sheet.name}.name=${absent.name}"`;
  return [...paragraph(missingSaid(preview)), mend].map((line) => paint("yellow", line));
}

/** What an import would do with one character. */
export function rowLines(row: Row, target: Target): string[] {
  const { draft, known, problems } = row;
  const labelled: Labelled[] = [
    ...(known ? updateLines(row, target) : newcomerLines(row, target)),
    ["carries", [draft.carries ? carriedSaid(target.ruleset, draft.carries) : ""]],
    ["needed", problems.map((problem) => problemSaid(problem, target.ruleset)), "red"],
    ["left out", draft.leftOut],
  ];
  const alias = known && folded(known.name) !== folded(draft.sheet.name) ? ` as ${known.name}` : "";
  return [
    paint("bold", draft.sheet.name) +
      paint("dim", ` (${draft.source})${known ? `, already in the party${alias}` : ""}`),
    ...labelled.flatMap(([label, texts, style]) =>
      texts.filter(Boolean).map((text) => paint(style, `  ${label.padEnd(10)} ${text}`)),
    ),
  ];
}
