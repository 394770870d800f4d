import { type ReactNode, useId } from "react";
import { capital } from "../../core/words.ts";

interface Props {
  label: string;
  /** Each is its own value, or a value and its words. */
  options: readonly (string | readonly [value: string, said: string])[];
  value: string;
  onChange(value: string): void;
}

export function Choice({ label, options, value, onChange }: Props): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{capital(label)}</label>
      <select id={id} value={value} disabled={options.length < 2} onChange={({ target }) => onChange(target.value)}>
        {options
          .map((option) => (typeof option === "string" ? [option, option] : option))
          .map(([key, said]) => (
            <option key={key} value={key}>
              {said}
            </option>
          ))}
      </select>
    </div>
  );
}
