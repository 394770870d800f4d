import { carriedSaid } from "../core/actions/carried.ts";
import { at } from "../core/imports.ts";
import { folded } from "../core/names.ts";
import { type Dispute, disputeSaid } from "../core/reimport.ts";
import { valueSaid } from "../core/sheet-said.ts";
import { namesSaid } from "../core/subjects.ts";
import { isSame } from "../core/values.ts";
import { cellFor } from "../importers/cells.ts";
import { columnsOf } from "../importers/columns.ts";
import { keyOf, type Target } from "../importers/draft.ts";
import {
  keptSaid,
  leftOutOf,
  missingSaid,
  newcomersIn,
  type Preview,
  placeSaid,
  problemSaid,
  type Row,
  spentSaid,
} from "../importers/preview.ts";
import { paint, paragraph, type Style } from "./terminal.ts";

type Labelled = [label: string, texts: string[], style?: Style];

function newcomerLines({ draft, after, defaults, newPlace }: Row, target: Target): Labelled[] {
  const { sheet, guessed, suggestedPlace } = draft;
  const said = (field: string): string => valueSaid(after ?? sheet, field, target.ruleset);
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

function updateLines(row: Row, target: Target): Labelled[] {
  const { after, changes, guesses, overruled, keepsDamage } = row;
  const { sheet } = row.draft;
  if (!after) return [];
  const { ruleset } = target;
  const said = (field: string): string => valueSaid(after, field, ruleset);
  const offer = (dispute: Dispute): string => {
    const { field } = dispute;
    const parts = columnsOf(ruleset)
      .map(({ path }) => path)
      .filter((path) => [path, keyOf(path)].includes(field) && !isSame(at(sheet, path), at(after, path)));
    const flags = (sheet[field] === null ? [field] : parts).map(
      (path) => `--set "${sheet.name}.${path}=${String(cellFor(at(sheet, path))) || "none"}"`,
    );
    return `${disputeSaid(dispute, after, sheet, ruleset)}. To take that: ${flags.join(" ")}`;
  };
  return [
    ["changes", changes.length > 0 ? changes : ["nothing"]],
    ["guessed", guesses.map(({ field, why }) => `${said(field)}: ${why}`), "yellow"],
    [
      "kept",
      [
        ...overruled.map(offer),
        keepsDamage ? "the damage that they have taken" : "",
        row.kept.length > 0 ? `${keptSaid(row, ruleset)}. --set replaces a whole value` : "",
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

/** What was not taken though the files have it, and how to take it. These are said even with --json. */
export function keptMessages({ rows, withheld }: Preview, { ruleset }: Target): string[] {
  const kept = rows.flatMap(({ draft: { sheet }, after, overruled }) => {
    const disputes = overruled.filter(({ isLeftOver }) => !isLeftOver);
    if (!after || disputes.length === 0) return [];
    return `${after.name} keeps ${disputes.map((one) => disputeSaid(one, after, sheet, ruleset)).join("; ")}.`;
  });
  return [
    ...(kept.length > 0 ? [...kept, "To take the files' values, import again with --overwrite."] : []),
    ...(withheld.length > 0 ? [`To take the goods of ${namesSaid(withheld)}, import again with --hidden-goods.`] : []),
  ];
}

/** What an import would do with one character. */
export function rowLines(row: Row, target: Target): string[] {
  const { draft, known, problems } = row;
  const labelled: Labelled[] = [
    ...(known ? updateLines(row, target) : newcomerLines(row, target)),
    ["so far", [spentSaid(row, target.ruleset)]],
    ["carries", [draft.carries ? carriedSaid(target.ruleset, draft.carries) : ""]],
    ["guessed", draft.carriesGuessed ?? [], "yellow"],
    ["needed", problems.map((problem) => problemSaid(problem, target.ruleset)), "red"],
    ["left out", leftOutOf(row, target.ruleset)],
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
