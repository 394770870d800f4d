import { type ReactNode, useId } from "react";
import type { Field } from "../../core/forms.ts";
import { named, namesOf } from "../../core/names.ts";
import { capital, spoken } from "../../core/words.ts";
import { type Game, useGame } from "../game.ts";
import { GroupInput, RowsInput, TableInput, TicksInput } from "./Compound.tsx";

export interface InputProps {
  field: Field;
  /** As typed. The schema gives it its type. */
  value: unknown;
  onChange(value: unknown): void;
  /** Whose injuries or diseases to offer. */
  patient?: unknown;
  options?: string[] | undefined;
  invalid?: boolean;
  first?: boolean;
  /** Leaves out the line of help. */
  terse?: boolean;
}

function optionsFor({ refers, choices }: Field, { ruleset, world }: Game, patient: unknown): string[] | undefined {
  if (!refers) return choices;
  if (refers === "character" || refers === "place") return namesOf(world[`${refers}s`]);
  return ruleset.choices(refers, world, named(world.characters, String(patient ?? "")));
}

const isCatalogue = ({ refers }: Field): boolean => !refers || ["spell", "drink", "lifestyle"].includes(refers);

function Control({
  field,
  value,
  onChange,
  options,
  id,
  helpId,
  invalid,
  first,
}: InputProps & { id: string; helpId?: string | undefined }): ReactNode {
  const { type, usual, min = -1 } = field;
  const common = {
    id,
    value: Array.isArray(value) ? value.join(", ") : String(value ?? ""),
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
    "aria-describedby": helpId,
    "aria-invalid": invalid || undefined,
    "data-first": first || undefined,
  };
  if (type === "boolean") {
    return (
      <select {...common}>
        <option value="">Usual</option>
        <option value="true">Yes</option>
        <option value="false">No</option>
      </select>
    );
  }
  // A lifestyle can also be a rating, so its names are only suggestions.
  if (options && field.refers !== "lifestyle") {
    const said = (option: unknown): string => (isCatalogue(field) ? capital(spoken(String(option))) : String(option));
    const fallback = usual ?? (field.refers === "place" && !field.required ? options[0] : undefined);
    return (
      <select {...common} value={common.value || String(fallback ?? "")}>
        {fallback === undefined && !(field.required && common.value) && (
          <option value="">{field.required ? "Choose…" : "None"}</option>
        )}
        {options.map((option) => (
          <option key={option} value={option}>
            {said(option)}
          </option>
        ))}
      </select>
    );
  }
  const inputMode = min < 0 ? undefined : type === "whole" ? "numeric" : type === "number" ? "decimal" : undefined;
  return (
    <>
      <input
        {...common}
        inputMode={inputMode}
        placeholder={usual === undefined ? "" : String(usual)}
        autoComplete="off"
        list={options && `${id}-list`}
      />
      {options && (
        <datalist id={`${id}-list`}>
          {options.map((option) => (
            <option key={option} value={option} />
          ))}
        </datalist>
      )}
    </>
  );
}

/** An input for any field of any schema. */
export function FieldInput(props: InputProps): ReactNode {
  const { field, value, onChange, terse } = props;
  const game = useGame();
  const id = useId();
  const { type, item } = field;
  const options = props.options ?? optionsFor(type === "list" && item ? item : field, game, props.patient);
  if (type === "group") return <GroupInput {...props} Input={FieldInput} />;
  if (type === "table") return <TableInput {...props} options={options} Input={FieldInput} />;
  if (item?.fields) return <RowsInput {...props} Input={FieldInput} />;
  if (type === "list" && options) return <TicksInput {...props} options={options} />;

  const help = !terse && field.help && field.help !== `${field.title}.` && (
    <small id={`${id}-help`}>{field.help}</small>
  );
  const helpId = help ? `${id}-help` : undefined;
  if (type === "boolean" && !field.nullable) {
    return (
      <div className="field tick">
        <input
          id={id}
          type="checkbox"
          checked={Boolean(value ?? field.usual)}
          aria-describedby={helpId}
          onChange={({ target }) => onChange(target.checked)}
        />
        <label htmlFor={id}>{field.title}</label>
        {help}
      </div>
    );
  }
  return (
    <div className={`field ${type === "whole" || type === "number" ? "narrow" : ""}`}>
      <label htmlFor={id}>{field.title}</label>
      <Control {...props} options={options} id={id} helpId={helpId} />
      {help}
    </div>
  );
}
