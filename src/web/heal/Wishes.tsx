import { type ReactNode, useMemo } from "react";
import { healersFor } from "../../core/moves.ts";
import { hurtIn } from "../../core/scene.ts";
import { capital } from "../../core/words.ts";
import { type BestCare, type CareOptions, ordersFor } from "../../odds/best-care.ts";
import { extrasIn } from "../../odds/extras.ts";
import { useGame } from "../game.ts";
import { Tick } from "../ui/Tick.tsx";

export type Wished = Pick<CareOptions, "healer" | "style" | "enough" | "extras">;

const ENOUGH = [90, 75, 50];

interface PickProps {
  title: string;
  usual: string;
  options: [value: string | number, label: string][];
  value: string | number | undefined;
  onChange(value: string): void;
}

function Choose({ title, usual, options, value, onChange }: PickProps): ReactNode {
  return (
    options.length > 1 && (
      <label className="field">
        {title}
        <select value={value ?? ""} onChange={({ target }) => onChange(target.value)}>
          <option value="">{usual}</option>
          {options.map(([option, label]) => (
            <option key={option} value={option}>
              {label}
            </option>
          ))}
        </select>
      </label>
    )
  );
}

/** What the table insists on, and what it lets be used up. */
export function Wishes({ wishes, onChange }: { wishes: Wished; onChange(wishes: Wished): void }): ReactNode {
  const { ruleset, world } = useGame();
  const { medics, styles, extras } = useMemo(() => {
    const [patient] = hurtIn(ruleset, world);
    const care = patient && ordersFor(ruleset, world, patient).find(({ help }) => help?.kind === "medicine");
    const able = care ? healersFor(care, world).filter((one) => !one.hidden && !ruleset.health.isDead(one)) : [];
    return { medics: able, styles: care?.styles ?? [], extras: extrasIn(ruleset, world) };
  }, [ruleset, world]);
  const allowed = wishes.extras ?? [];
  const wish = (change: Wished): void => onChange({ ...wishes, ...change });
  return (
    <>
      <div className="wishes">
        <Choose
          title="Who treats"
          usual="The best"
          options={medics.map(({ id, name }) => [id, name])}
          value={wishes.healer}
          onChange={(id) => wish({ healer: Number(id) || undefined })}
        />
        <Choose
          title="DC"
          usual="The best"
          options={styles.map(({ label }) => [label, label])}
          value={wishes.style}
          onChange={(style) => wish({ style: style || undefined })}
        />
        <Choose
          title="Good enough"
          usual="Full"
          options={ruleset.health.share ? ENOUGH.map((share) => [share, `${share}%`]) : []}
          value={wishes.enough}
          onChange={(share) => wish({ enough: Number(share) || undefined })}
        />
      </div>
      {extras.length > 0 && (
        <fieldset>
          <legend>At the end, top up with</legend>
          <div className="row">
            {extras.map(({ name, said }) => (
              <Tick
                key={name}
                checked={allowed.includes(name)}
                onChange={(isOn) => wish({ extras: isOn ? [...allowed, name] : allowed.filter((one) => one !== name) })}
              >
                {capital(said)}
              </Tick>
            ))}
          </div>
        </fieldset>
      )}
    </>
  );
}

/** What topping up is likely to take. */
export function UsedUp({ care, steps }: { care: BestCare; steps: number | undefined }): ReactNode {
  const { ruleset, world } = useGame();
  const uses = care.extras.length > 0 ? care.forecast?.uses : undefined;
  const parts = (uses ? extrasIn(ruleset, world) : []).flatMap(({ name, said }) => {
    const mean = Number(uses?.[name]?.at(steps ?? -1)?.toFixed(1));
    return mean > 0 ? `${said} ${mean}` : [];
  });
  return (
    uses && (
      <p className="muted">
        {parts.length > 0
          ? `Used on average: ${parts.join(", ")}.`
          : steps === undefined
            ? "Choose a time above. Given long enough, nobody needs topping up."
            : "In that time, nobody is likely to need topping up."}
      </p>
    )
  );
}
