import { Plus, X } from "lucide-react";
import { type ComponentType, type ReactNode, useState } from "react";
import { type Field, partOf } from "../../core/forms.ts";
import { entryOf, slug } from "../../core/names.ts";
import { capital, spoken } from "../../core/words.ts";
import { Button } from "../ui/Button.tsx";
import { Tick } from "../ui/Tick.tsx";
import { faultIn, type InputProps, keeping, optionSaid } from "./input.ts";

// Inputs for fields that hold other fields.

type Props = InputProps & { Input: ComponentType<InputProps> };
type Values = Record<string, unknown>;

function Framed({
  field,
  terse,
  legend,
  children,
}: InputProps & { legend?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <fieldset>
      <legend>{legend ?? field.title}</legend>
      {!terse && field.help && <small>{field.help}</small>}
      {children}
    </fieldset>
  );
}

function Parts({
  fields = [],
  value,
  onChange,
  fault,
  Input,
}: Pick<Props, "value" | "onChange" | "fault" | "Input"> & { fields: Field[] | undefined }): ReactNode {
  const values = (value ?? {}) as Values;
  return fields.map((part) => (
    <Input
      key={part.key}
      field={part}
      value={values[part.key]}
      fault={faultIn(fault, part.key)}
      onChange={(next) => onChange({ ...values, [part.key]: next })}
      terse
    />
  ));
}

export function GroupInput(props: Props): ReactNode {
  const { field, value, onChange } = props;
  const parts = field.fields?.map((part) => keeping(part, (field.usual as Values | undefined)?.[part.key]));
  const blank = Object.fromEntries(parts?.map(({ key, usual }) => [key, usual]) ?? []);
  const legend = field.nullable && (
    <Tick checked={Boolean(value)} onChange={(isOn) => onChange(isOn ? blank : null)}>
      {field.title}
    </Tick>
  );
  return (
    <Framed {...props} legend={legend || undefined}>
      {(Boolean(value) || !field.nullable) && (
        <div className="fields parts">
          <Parts {...props} fields={parts} />
        </div>
      )}
    </Framed>
  );
}

/** The rare parts of each row, such as its timers, wait behind one button. */
export function RowsInput(props: Props): ReactNode {
  const { field, onChange, fault, Input } = props;
  const item = field.item as Field;
  const rows = (props.value ?? field.rows ?? []) as unknown[];
  const [isAsked, setAsked] = useState(false);
  const parts = item.fields?.filter(({ key }) => !field.rows || key !== "name");
  const isWhole = isAsked || parts?.some(({ key, rare }) => rare && fault?.path[1] === key);
  const shown = parts?.filter(({ rare }) => isWhole || !rare);
  return (
    <Framed {...props}>
      {rows.map((row, at) => {
        const input = {
          value: row,
          fault: faultIn(fault, at),
          onChange: (next: unknown) => onChange(rows.with(at, next)),
        };
        const name = (row as { name?: string }).name;
        return field.rows ? (
          // biome-ignore lint/a11y/useSemanticElements: a legend cannot stand in a line with its fields
          <div className="fields parts fixed" key={name} role="group" aria-label={name}>
            <b>{capital(name ?? "")}</b>
            <Parts {...input} fields={shown} Input={Input} />
          </div>
        ) : (
          // biome-ignore lint/suspicious/noArrayIndexKey: a row has no identity but its place, and its inputs keep no state
          <div className="fields parts" key={at}>
            {item.fields ? (
              <Parts {...input} fields={shown} Input={Input} />
            ) : (
              <Input {...input} field={{ ...item, title: capital(item.refers ?? "") }} terse />
            )}
            <Button
              className="quiet"
              icon={X}
              label={`Remove ${name ?? "this row"}`}
              onClick={() => onChange(rows.toSpliced(at, 1))}
            />
          </div>
        );
      })}
      <div className="row">
        {!field.rows && (
          <Button
            className="small"
            icon={Plus}
            label={`Add to ${field.title.toLowerCase()}`}
            onClick={() => onChange([...rows, item.fields ? {} : ""])}
          >
            Add
          </Button>
        )}
        {rows.length > 0 && shown?.length !== parts?.length && (
          <Button className="link" onClick={() => setAsked(true)}>
            More of each
          </Button>
        )}
      </div>
    </Framed>
  );
}

/** A new entry opens above the button that added it, and can be taller than the screen. */
const reveal = (entry: HTMLElement | null): void => void entry?.scrollIntoView();

/** With `options`, a value for each of those. Without, entries that can be added and removed. */
export function TableInput(props: Props): ReactNode {
  const { field, onChange, options, Input } = props;
  const [name, setName] = useState("");
  const [added, setAdded] = useState<string[]>([]);
  const table = (props.value ?? {}) as Values;
  const without = (key: string): Values => Object.fromEntries(Object.entries(table).filter(([other]) => other !== key));
  const add = (): void => {
    onChange({ ...table, [slug(name)]: entryOf(table, slug(name)) ?? (field.item?.fields ? {} : "") });
    setAdded([...added, slug(name)]);
    setName("");
  };
  return (
    <Framed {...props}>
      <div className="fields">
        {(options ?? Object.keys(table)).map((key) => {
          const part = keeping(partOf(field, key) as Field, entryOf((field.usual ?? {}) as Values, key));
          const [value, fault] = [entryOf(table, key), faultIn(props.fault, key)];
          const entry = (
            <div className="entry" key={key}>
              <Input
                field={part}
                fault={fault}
                value={value}
                onChange={(next) => onChange({ ...table, [key]: next })}
                terse
              />
              {!options && (
                <Button
                  className="quiet"
                  icon={X}
                  label={`Remove ${spoken(key)} from ${field.title.toLowerCase()}`}
                  onClick={() => onChange(without(key))}
                />
              )}
            </div>
          );
          // Entries with several parts would fill many screens.
          return part.fields ? (
            <details
              className="folded"
              key={key}
              open={added.includes(key)}
              ref={key === added.at(-1) ? reveal : undefined}
            >
              <summary>{part.title}</summary>
              {entry}
            </details>
          ) : (
            entry
          );
        })}
      </div>
      {!options && (
        <div className="row">
          <input
            aria-label={`A new name for ${field.title.toLowerCase()}`}
            placeholder="A new one"
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
          <Button icon={Plus} disabled={!slug(name)} onClick={add}>
            Add
          </Button>
        </div>
      )}
    </Framed>
  );
}

export function TicksInput(props: InputProps & { options: string[] }): ReactNode {
  const ticked = (props.value ?? []) as string[];
  const toggle = (name: string): void =>
    props.onChange(ticked.includes(name) ? ticked.filter((one) => one !== name) : [...ticked, name]);
  return (
    <Framed {...props} terse>
      <div className="ticks">
        {props.options.map((name) => (
          <Tick key={name} checked={ticked.includes(name)} onChange={() => toggle(name)}>
            {optionSaid(name, props.field.item as Field)}
          </Tick>
        ))}
      </div>
    </Framed>
  );
}
