import { type ReactNode, useId } from "react";
import { durationIn } from "../../core/clock.ts";
import { type Field, isNamed } from "../../core/forms.ts";
import { numberIn } from "../../core/read.ts";
import { useGame } from "../game.ts";
import { GroupInput, RowsInput, TableInput, TicksInput } from "./Compound.tsx";
import { type InputProps, optionSaid, optionsFor } from "./input.ts";

function textOf(value: unknown, { unit }: Field): string {
  if (typeof value === "number" && unit) return durationIn(value, unit);
  return Array.isArray(value) ? value.join(", ") : String(value ?? "");
}

function Control({
  field,
  value,
  onChange,
  options,
  id,
  helpId,
  fault,
  first,
}: InputProps & { id: string; helpId?: string | undefined }): ReactNode {
  const { type, unit, min = -1 } = field;
  // An empty list is saved as empty, and a field that can be nothing as nothing.
  const usual = field.nullable || type === "list" ? undefined : field.usual;
  const common = {
    id,
    value: textOf(value, field),
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
    "aria-describedby": helpId,
    "aria-invalid": Boolean(fault) || undefined,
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
  if (options && !field.open) {
    const fallback = usual ?? (field.refers === "place" && !field.required ? options[0] : undefined);
    return (
      <select {...common} value={common.value || String(fallback ?? "")}>
        {fallback === undefined && !(field.required && common.value) && (
          <option value="">{field.required ? "Choose…" : "None"}</option>
        )}
        {options.map((option) => (
          <option key={option} value={option}>
            {optionSaid(option, field)}
          </option>
        ))}
      </select>
    );
  }
  const inputMode =
    min < 0 || unit ? undefined : type === "whole" ? "numeric" : type === "number" ? "decimal" : undefined;
  const bare = typeof value === "string" ? numberIn(value) : undefined;
  return (
    <>
      <input
        {...common}
        inputMode={inputMode}
        placeholder={textOf(usual, field)}
        autoComplete="off"
        list={options && `${id}-list`}
      />
      {unit && bare !== undefined && <small>That is {durationIn(bare, unit)}.</small>}
      {options && (
        <datalist id={`${id}-list`}>
          {options.map((option) => (
            <option key={option} value={optionSaid(option, field)} />
          ))}
        </datalist>
      )}
    </>
  );
}

/** An input for any field of any schema. */
export function FieldInput(props: InputProps): ReactNode {
  const { field, value, onChange, fault } = props;
  const terse = props.terse ?? (field.obvious || isNamed(field.refers));
  const game = useGame();
  const id = useId();
  const { type, item } = field;
  const options = props.options ?? optionsFor(type === "list" && item ? item : field, game, props.patient);
  if (type === "group") return <GroupInput {...props} Input={FieldInput} />;
  if (type === "table") return <TableInput {...props} options={options} Input={FieldInput} />;
  // A list of things other than people can name one twice, which ticks cannot.
  if (item?.fields || (item?.refers && !isNamed(item.refers) && !field.isSet))
    return <RowsInput {...props} Input={FieldInput} />;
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
          aria-invalid={Boolean(fault) || undefined}
          onChange={({ target }) => onChange(target.checked)}
        />
        <label htmlFor={id}>{field.title}</label>
        {help}
      </div>
    );
  }
  return (
    <div
      className={`field ${field.unit ? "duration" : type === "whole" || type === "number" ? "narrow" : ""}`}
      data-fault={fault?.message}
    >
      <label htmlFor={id}>{field.title}</label>
      <Control {...props} options={options} id={id} helpId={helpId} />
      {help}
    </div>
  );
}
