import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { type Preset, presetOf } from "../../core/settings.ts";
import { isSame } from "../../core/values.ts";
import { count } from "../../core/words.ts";
import { useGame } from "../game.ts";

type Options = Record<string, unknown>;

const DEFAULTS: Preset = { name: "By the book", help: "Every setting at its default.", options: {} };

/** The one in force is the nearest to the campaign's rules. `next` are the rules with what is not applied yet. */
export function Presets({ next, onPick }: { next: Options; onPick(options: Options): void }): ReactNode {
  const { ruleset, world } = useGame();
  const presets = [DEFAULTS, ...ruleset.presets].map((preset) => {
    const own = Object.entries(presetOf(ruleset, preset === DEFAULTS ? undefined : preset.name));
    const changesIn = (settings: Options): number => own.filter(([key, value]) => !isSame(value, settings[key])).length;
    return { ...preset, changes: changesIn(world.settings), isNext: changesIn(next) === 0 };
  });
  // A preset that is the same as the book is in force with it.
  const fewest = Math.min(...presets.map(({ changes }) => changes));
  const nearest = presets.find(({ changes }) => changes === fewest);
  return (
    <div className="presets">
      {presets.map((preset) => {
        const { name, help, options, changes, isNext } = preset;
        const isInForce = preset === nearest || changes === 0;
        return (
          <button type="button" className="item" key={name} aria-current={isInForce} onClick={() => onPick(options)}>
            {name}
            <small>{help}</small>
            {isInForce ? (
              <span className="mark source">
                <Check /> In force{changes > 0 && `, with ${count(changes, "change")}`}
              </span>
            ) : (
              isNext && <span className="mark ruling">Not applied yet</span>
            )}
          </button>
        );
      })}
    </div>
  );
}
