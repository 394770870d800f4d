import { Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { fieldsOf } from "../../core/forms.ts";
import type { Action } from "../../core/ruleset.ts";
import { list } from "../../core/words.ts";
import type { World } from "../../core/world.ts";
import { verdictOn } from "../forms/attempt.ts";
import { FieldInput } from "../forms/FieldInput.tsx";
import { keeping } from "../forms/input.ts";
import { Menu, type Offer } from "../forms/Menu.tsx";
import { type Game, useControls, useGame } from "../game.ts";
import {
  ADDING_PLACE,
  adding,
  editing,
  editingPlace,
  moveOffers,
  moving,
  newcomerIn,
  stirring,
} from "../party/offers.ts";
import { Button, Problem } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";

export interface Supposed {
  world: World;
  /** What each action does, or why it no longer can. */
  said: string[];
}

/** Plays actions on a copy of the world. The campaign never hears of them. */
export function supposing(start: World, actions: readonly Action[]): Supposed {
  let world = start;
  const said = actions.map((action) => {
    const { outcome, refusal } = verdictOn(world, action, false);
    world = outcome?.world ?? world;
    return outcome?.lines[0]?.text ?? `No longer possible: ${refusal?.message}`;
  });
  return { world, said };
}

function RuleDialog(): ReactNode {
  const { ruleset, world } = useGame();
  const controls = useControls();
  const fields = fieldsOf(ruleset.settings);
  const [key, setKey] = useState(fields[0]?.key ?? "");
  const [options, setOptions] = useState<Record<string, unknown>>({});
  const field = fields.find((one) => one.key === key);
  const action = { do: "house-rules", options };
  const { refusal } = verdictOn(world, action);
  return (
    <Dialog title="What if a house rule were different?" onClose={() => controls.show()}>
      <div className="dialog-body">
        <label className="field">
          House rule
          <select data-first value={key} onChange={({ target }) => setKey(target.value)}>
            {fields.map((one) => (
              <option key={one.key} value={one.key}>
                {one.title}
              </option>
            ))}
          </select>
        </label>
        {field && (
          <FieldInput
            key={key}
            field={keeping(field, (world.settings as Record<string, unknown>)[key])}
            value={{ ...world.settings, ...options }[key]}
            onChange={(value) => setOptions({ ...options, [key]: value })}
          />
        )}
      </div>
      <div className="dialog-foot">
        <Problem>{refusal?.message}</Problem>
        <Button
          className="primary"
          disabled={Boolean(refusal) || Object.keys(options).length === 0}
          onClick={() => controls.act(action)}
        >
          Suppose so
        </Button>
      </div>
    </Dialog>
  );
}

function placeOffers(game: Game): Offer[] {
  const { characters, places } = game.world;
  const group = "Where and how they rest";
  return [
    { group, label: "They move", ...moving(game, characters) },
    { group, label: "They change activity", ...stirring(characters) },
    ...places.map((place) => ({ group, label: `${place.name} is different`, ...editingPlace(place) })),
    { group, label: "There is a new place to move to", ...ADDING_PLACE, probe: { name: "?" } },
  ];
}

function healerOffers(game: Game): Offer[] {
  const { ruleset, world } = game;
  const orders = world.characters.flatMap((patient) => {
    const own = moveOffers(game, patient).filter(
      ({ action, healers }) => ["care", "daily"].includes(action.do) && healers?.length !== 0,
    );
    const ending = { label: "No care", title: "", action: { do: "end-care", patient: patient.name }, atOnce: true };
    const all = [
      ...(ruleset.health.harm(patient) === 0 ? [] : own),
      ...(patient.care ? [ending] : []),
      { label: "A different sheet", ...editing(game, patient) },
    ];
    return all.map((offer) => ({ ...offer, group: patient.name }));
  });
  return [{ group: "Someone new", label: "A healer joins", ...adding(game), probe: newcomerIn(game) }, ...orders];
}

export function WhatIf({ said, onRemove }: { said: readonly string[]; onRemove(at: number): void }): ReactNode {
  const game = useGame();
  const controls = useControls();
  const choices = {
    Place: <Menu title="What if…" offers={placeOffers(game)} />,
    Healer: <Menu title="What if…" offers={healerOffers(game)} />,
    "House rule": <RuleDialog />,
  };
  return (
    <section className="panel">
      <h2>What if?</h2>
      <p className="muted">
        Lay another {list(Object.keys(choices), "or").toLowerCase()} over the chart. The campaign is not touched.
      </p>
      <div className="row">
        {Object.entries(choices).map(([label, dialog]) => (
          <Button key={label} icon={Plus} onClick={() => controls.show(dialog)}>
            {label}
          </Button>
        ))}
      </div>
      <ul className="supposed">
        {said.map((text, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two suppositions can read alike
          <li key={at}>
            {text}
            <Button className="quiet" icon={X} label={`Drop: ${text}`} onClick={() => onRemove(at)} />
          </li>
        ))}
      </ul>
    </section>
  );
}
