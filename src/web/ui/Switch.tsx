import type { ReactNode } from "react";

interface Props<T extends string> {
  name: string;
  note?: string | false;
  /** The word for each. */
  options: Record<T, string>;
  value: T;
  onChange(value: T): void;
}

/** A character's name, and a few choices for them side by side. */
export function Switch<T extends string>({ name, note, options, value, onChange }: Props<T>): ReactNode {
  return (
    <div className="switch" role="radiogroup" aria-label={name}>
      <b>
        {name}
        {note && <small>{note}</small>}
      </b>
      {(Object.keys(options) as T[]).map((one) => (
        <label key={one}>
          <input type="radio" name={name} checked={one === value} onChange={() => onChange(one)} />
          {options[one]}
        </label>
      ))}
    </div>
  );
}
