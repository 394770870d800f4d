import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { differences } from "../../core/differences.ts";
import { OWN } from "../../core/rules.ts";
import { type Preset, presetOf } from "../../core/settings.ts";
import { count } from "../../core/words.ts";
import type { Game } from "../game.ts";
import type { Options } from "./rule-edits.ts";

const DEFAULTS: Preset = {
  name: "Defaults",
  help: "The rules as their sources give them, with our rulings where those are silent.",
  options: {},
};

interface Standing extends Preset {
  /** How many rules differ from it now, and how many will once the edits are applied. */
  changes: number;
  nextChanges: number;
  isInForce: boolean;
  isNext: boolean;
}

/** The one in force is the nearest to the campaign's rules. `next` are the rules with what is not applied yet. */
export function standingsOf({ ruleset, world }: Game, next: Options): Standing[] {
  const presets = [DEFAULTS, ...ruleset.presets].map((preset) => {
    const own = Object.entries(presetOf(ruleset, preset === DEFAULTS ? undefined : preset.name));
    const changesIn = (settings: Options): number =>
      own.filter(([key, value]) => differences({ value }, { value: settings[key] }).length > 0).length;
    const help = ruleset.id === OWN && preset === DEFAULTS ? "As the rules file has them." : preset.help;
    return { ...preset, help, changes: changesIn(world.settings), nextChanges: changesIn(next) };
  });
  const byNearness = presets.toSorted((a, b) => a.changes - b.changes);
  const [nearestNext] = byNearness.toSorted((a, b) => a.nextChanges - b.nextChanges);
  return presets.map((preset) => {
    // A preset that is the same as the book is in force with it.
    const isInForce = preset === byNearness[0] || preset.changes === 0;
    const isRestored = preset.changes > 0 && preset.nextChanges === 0;
    return { ...preset, isInForce, isNext: preset === nearestNext && (!isInForce || isRestored) };
  });
}

export function Presets({ presets, onPick }: { presets: Standing[]; onPick(options: Options): void }): ReactNode {
  return (
    <div className="presets">
      {presets.map((preset) => {
        const { name, help, options, changes, nextChanges, isInForce, isNext } = preset;
        return (
          <button type="button" className="item" key={name} aria-current={isInForce} onClick={() => onPick(options)}>
            {name}
            <small>{help}</small>
            {isInForce && (
              <span className="mark source">
                <Check /> In force{changes > 0 && `, with ${count(changes, "change")}`}
              </span>
            )}
            {isNext && (
              <span className="mark ruling">
                Not applied yet{nextChanges > 0 && `, with ${count(nextChanges, "change")}`}
              </span>
            )}
          </button>
        );
      })}
    </div>
  );
}
