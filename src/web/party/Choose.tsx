import type { ReactNode } from "react";
import type { Character } from "../../core/world.ts";
import { useGame } from "../game.ts";
import { useTable } from "./table.ts";

interface Props {
  who: readonly Character[];
  label: string;
  shortcut?: string;
}

/** A tick that chooses one character, or all of a place's, for an action on several. */
export function Choose({ who, label, shortcut }: Props): ReactNode {
  const { health } = useGame().ruleset;
  const { chosen, choose } = useTable();
  const ids = who.filter((one) => !health.isDead(one)).map(({ id }) => id);
  if (!choose) return null;
  if (ids.length === 0) return <span className="choose" />;
  const some = ids.filter((id) => chosen.includes(id)).length;
  return (
    <label className="choose" title={label}>
      <input
        type="checkbox"
        aria-label={label}
        aria-keyshortcuts={shortcut}
        checked={some === ids.length}
        ref={(input) => {
          if (input) input.indeterminate = some > 0 && some < ids.length;
        }}
        onChange={({ target }) => choose(ids, target.checked)}
      />
    </label>
  );
}
