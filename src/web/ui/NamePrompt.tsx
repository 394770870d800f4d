import type { ReactNode } from "react";
import { LIMITS } from "../../core/limits.ts";
import { Prompt } from "./Prompt.tsx";

interface Props {
  title: string;
  verb: string;
  name: string;
  /** Any more fields. */
  children?: ReactNode;
  onSubmit(name: string, fields: FormData): Promise<unknown>;
  onClose(): void;
}

export function NamePrompt({ name, onSubmit, children, ...prompt }: Props): ReactNode {
  return (
    <Prompt {...prompt} onSubmit={(fields) => onSubmit(String(fields.get("name")), fields)}>
      <label className="field">
        Name
        <input
          data-first
          name="name"
          autoComplete="off"
          maxLength={LIMITS.nameLength}
          defaultValue={name}
          onFocus={({ target }) => target.select()}
        />
      </label>
      {children}
    </Prompt>
  );
}
