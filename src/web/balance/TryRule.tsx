import { type ReactNode, useState } from "react";
import { fieldsOf } from "../../core/forms.ts";
import type { Refusal } from "../../core/refusal.ts";
import { FieldInput } from "../forms/FieldInput.tsx";
import { faultIn, faultSaid, keeping } from "../forms/input.ts";
import { useGame } from "../game.ts";
import type { Options } from "../screens/rule-edits.ts";
import { Problem } from "../ui/Button.tsx";
import { Choice } from "./Choice.tsx";

interface Props {
  edits: Options;
  setEdits(edits: Options): void;
  refusal: Refusal | undefined;
}

/** One house rule at a time, to be changed in view of its effect. */
export function TryRule({ edits, setEdits, refusal }: Props): ReactNode {
  const { ruleset, world } = useGame();
  const [key, setKey] = useState("");
  const fields = fieldsOf(ruleset.settings);
  const field = fields.find((one) => one.key === key);
  const settings: Options = world.settings;
  const fault = faultIn(refusal, "options") ?? refusal;
  return (
    <>
      <Choice
        label="Try a house rule"
        options={[["", "Choose…"], ...fields.map(({ key, title }) => [key, title] as const)]}
        value={key}
        onChange={setKey}
      />
      {field && (
        <FieldInput
          key={key}
          field={keeping(field, settings[key])}
          value={key in edits ? edits[key] : settings[key]}
          onChange={(value) => setEdits({ ...edits, [key]: value })}
          fault={faultIn(fault, key)}
        />
      )}
      <Problem>{fault && faultSaid(fault, fields)}</Problem>
    </>
  );
}
