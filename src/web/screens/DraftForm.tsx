import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { updatedOnImport } from "../../core/actions/import.ts";
import { shown } from "../../core/differences.ts";
import { type Field, fieldsOf } from "../../core/forms.ts";
import { at } from "../../core/imports.ts";
import { named, namesOf } from "../../core/names.ts";
import { sheetOf } from "../../core/sheet.ts";
import type { Draft } from "../../importers/draft.ts";
import { lookOf } from "../cards/index.ts";
import { FieldInput } from "../forms/FieldInput.tsx";
import { useGame } from "../game.ts";
import { Button } from "../ui/Button.tsx";

export const unanswered = ({ asks, sheet }: Draft): Draft["asks"] =>
  asks.filter(({ field }) => (at(sheet, field) ?? "") === "");

export function DraftForm({ draft, onChange }: { draft: Draft; onChange(draft?: Draft): void }): ReactNode {
  const { ruleset, world } = useGame();
  const { sheet, source, guessed, asks, leftOut, suggestedPlace } = draft;
  const known = named(world.characters, sheet.name);
  const isKnown = known !== undefined;
  const present: Record<string, unknown> = known ? sheetOf({ ruleset, world }, known) : {};
  const changeOf = ({ key }: Field): string[] =>
    isKnown && key !== "name" && sheet[key] !== undefined && shown(sheet[key]) !== shown(present[key])
      ? [`Was ${shown(present[key])}.`]
      : [];
  const remarksOn = (remarks: Draft["asks"], { key }: Field): Draft["asks"] =>
    remarks.filter(({ field }) => field.split(".")[0] === key);
  const fields = fieldsOf(ruleset.sheet).filter(
    ({ key }) => key === "name" || !isKnown || updatedOnImport(ruleset).includes(key),
  );
  // What is shown at first is settled once, so that a field does not jump while it is being filled in.
  const [read] = useState(Object.keys(sheet));
  const isFirst = (field: Field): boolean =>
    field.key === "place" || read.includes(field.key) || remarksOn(asks, field).length > 0;
  const [ownPlace] = useState(sheet.place as string | undefined);
  const places = [...new Set([...namesOf(world.places), ownPlace ?? [], suggestedPlace?.name ?? []].flat())];
  const inputs = (some: Field[]): ReactNode => (
    <div className="fields">
      {some.map((field) => {
        const remarks = [
          ...changeOf(field),
          ...remarksOn(guessed, field).map(({ why }) => `Guessed: ${why}.`),
          ...remarksOn(asks, field).map(({ why }) => `Needed: ${why}.`),
        ];
        const hint =
          field.key === "place" && suggestedPlace
            ? `${suggestedPlace.name} would have ${ruleset.placeNote(suggestedPlace, world)}.`
            : "";
        return (
          <div key={field.key} className={remarks.length > 0 ? "remarked" : "plain"}>
            <FieldInput
              field={{ ...field, help: remarks.join(" ") || hint }}
              value={sheet[field.key]}
              options={field.key === "place" ? places : undefined}
              invalid={remarksOn(unanswered(draft), field).length > 0}
              onChange={(value) => onChange({ ...draft, sheet: { ...sheet, [field.key]: value } })}
            />
          </div>
        );
      })}
    </div>
  );
  return (
    <section className="draft" aria-label={source}>
      <div className="draft-head">
        <h3>{isKnown ? "Update" : "New"}</h3>
        <span className="muted">
          {source}
          {isKnown && ". Wounds, recovery and place are kept."}
        </span>
        <Button className="quiet" icon={X} label={`Leave out ${sheet.name}`} onClick={() => onChange()} />
      </div>
      {inputs(fields.filter(isFirst))}
      <details>
        <summary>More</summary>
        {inputs(fields.filter((field) => !isFirst(field) && lookOf(ruleset).essentials.includes(field.key)))}
      </details>
      {leftOut.length > 0 && <p className="muted">Left out: {leftOut.join("; ")}.</p>}
    </section>
  );
}
