import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Field, fieldsOf } from "../../core/forms.ts";
import { at, put } from "../../core/imports.ts";
import { folded, named, namesOf } from "../../core/names.ts";
import { updatedOnImport } from "../../core/reimport.ts";
import { sheetOf } from "../../core/sheet.ts";
import { valueSaid, valueShown } from "../../core/sheet-said.ts";
import { capital, list } from "../../core/words.ts";
import { asRead, corrected } from "../../importers/corrections.ts";
import { type Draft, keyOf, type Remark } from "../../importers/draft.ts";
import {
  keptSaid,
  leftOutOf,
  placeSaid,
  problemSaid,
  questionsIn,
  type Row,
  spentSaid,
} from "../../importers/preview.ts";
import { FieldInput } from "../forms/FieldInput.tsx";
import { type Game, useGame } from "../game.ts";
import { Button, Problem } from "../ui/Button.tsx";
import { Disputes } from "./Disputes.tsx";

/** What the import would do with a row, in a sentence or two. */
function summaryOf(row: Row, game: Game): string[] {
  const { draft, known, after, changes, kept, keepsDamage, defaults, newPlace } = row;
  if (!after) return [];
  const said = (fields: string[]): string => list(fields.map((field) => valueSaid(after, field, game.ruleset)));
  const unseen = defaults.filter((field) => field !== "place");
  const spent = spentSaid(row, game.ruleset);
  const namesake = !known && draft.formerly && named(game.world.characters, draft.formerly);
  return [
    known && (changes.length > 0 ? `${changes.join("; ")}.` : questionsIn(row).length === 0 && "Nothing changes."),
    keepsDamage && "They keep the damage that they have taken.",
    kept.length > 0 && `Kept as in the campaign: ${keptSaid(row, game.ruleset)}.`,
    known &&
      draft.formerly &&
      folded(draft.formerly) !== folded(known.name) &&
      `${draft.formerly} in the file is ${known.name}, who keeps that name in the campaign.`,
    namesake && `${namesake.name} stays in the party, and this is someone else.`,
    unseen.length > 0 && `Not given, so ${said(unseen)}.`,
    spent && `${capital(spent)}.`,
    newPlace && `${placeSaid(newPlace)} is a new place.`,
  ].filter((line): line is string => Boolean(line));
}

export function DraftForm({ row, onChange }: { row: Row; onChange(draft?: Draft): void }): ReactNode {
  const game = useGame();
  const { ruleset, world } = game;
  const { draft, known, problems, guesses, overruled } = row;
  const { sheet, source, asks, suggestedPlace } = draft;
  const leftOut = leftOutOf(row, ruleset);
  const present: Record<string, unknown> = known ? sheetOf(game, known) : {};
  const on = (remarks: readonly Remark[], { key }: Field): Remark[] =>
    remarks.filter(({ field }) => keyOf(field) === key);

  const open = ["name", ...updatedOnImport(ruleset)];
  const fields = fieldsOf(ruleset.sheet)
    .filter(({ key }) => !known || open.includes(key) || problems.some(({ field }) => field === key))
    .sort((a, b) => Number(a.key === "hidden") - Number(b.key === "hidden"));
  // What is shown at first is settled once, so that a field does not jump while it is being filled in.
  const [first] = useState([...Object.keys(sheet), ...asks.map(({ field }) => keyOf(field)), "place", "hidden"]);
  const [unclear] = useState(problems.map(({ field }) => keyOf(field)));
  const ownPlace = asRead(draft).sheet.place as string | undefined;
  const [hasMore, setHasMore] = useState(false);
  const places = [...new Set([...namesOf(world.places), ownPlace ?? [], suggestedPlace?.name ?? []].flat())];

  // An input shows the value that the character will have.
  const coming = { ...(known && present), ...sheet };
  for (const { field } of overruled) put(coming, field, at(present, field));

  const input = (field: Field): ReactNode => {
    const { key } = field;
    const [fault] = on(problems, field);
    const remarks = [...new Set(on(guesses, field).map(({ why }) => `Guessed: ${why}.`))];
    const hint =
      key === "place" && suggestedPlace && sheet.place !== suggestedPlace.name
        ? `Suggested: ${placeSaid(suggestedPlace)}.`
        : key === "hidden" && field.help;
    const value = fault && !(key in sheet) ? undefined : coming[key];
    const isLong = field.type === "table" || field.isSet;
    const box = (
      <FieldInput
        field={{
          ...field,
          ...(known && { usual: present[key] ?? undefined }),
          help: (!isLong && remarks.join(" ")) || hint || "",
        }}
        value={value}
        options={key === "place" ? places : undefined}
        fault={fault && { message: capital(fault.why), path: fault.field.split(".").slice(1) }}
        terse={false}
        onChange={(next) => onChange(corrected(draft, key, next, value ?? null))}
      />
    );
    // A box for every spell and feat would bury what was read, so these open from a line that says it.
    return (
      <div key={key} className={remarks.length > 0 || fault ? "remarked" : "plain"}>
        {isLong ? (
          <details open={unclear.includes(key)}>
            <summary>
              {field.title}: {valueShown(coming, key, ruleset).replace(/^\((.*)\)$/, "$1")}
              {remarks.length > 0 && <small>{remarks.join(" ")}</small>}
            </summary>
            {box}
          </details>
        ) : (
          box
        )}
      </div>
    );
  };

  return (
    <section className="draft" aria-label={source}>
      <div className="draft-head">
        <h3>{known ? "Update" : "New"}</h3>
        <span className="muted">
          {source}
          {known && folded(known.name) !== folded(sheet.name) && `. Now called ${known.name}.`}
        </span>
        <Button className="quiet" icon={X} label={`Leave out ${sheet.name}`} onClick={() => onChange()} />
      </div>
      <Disputes row={row} onChange={onChange} />
      <div className="fields">{fields.filter(({ key }) => first.includes(key)).map(input)}</div>
      <details onToggle={({ currentTarget }) => setHasMore(currentTarget.open)}>
        <summary>More</summary>
        {hasMore && (
          <div className="fields">{fields.filter(({ key, rare }) => !first.includes(key) && !rare).map(input)}</div>
        )}
      </details>
      {problems.map((problem) => (
        <Problem key={problem.field}>{capital(problemSaid(problem, ruleset))}.</Problem>
      ))}
      {summaryOf(row, game).map((line) => (
        <p key={line}>{line}</p>
      ))}
      {leftOut.length > 0 && <p className="muted">Left out: {leftOut.join("; ")}.</p>}
    </section>
  );
}
