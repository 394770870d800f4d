import { type ReactNode, useMemo, useState } from "react";
import { spanOf, type Wait } from "../../core/actions/wait.ts";
import { newArea, roadBetween, roadsFrom } from "../../core/areas.ts";
import { DAY, duration, HOUR } from "../../core/clock.ts";
import { type Field, ownFieldsOf } from "../../core/forms.ts";
import { named, namesOf } from "../../core/names.ts";
import { actionCalled, readAction } from "../../core/play.ts";
import { Refusal } from "../../core/refusal.ts";
import { capital, list } from "../../core/words.ts";
import { ACTIVITIES, type Activity, type Place, SAID } from "../../core/world.ts";
import { ROAD } from "../../odds/roads.ts";
import { healsInMinutes } from "../../odds/timeline.ts";
import { verdictOn } from "../forms/attempt.ts";
import { FieldInput } from "../forms/FieldInput.tsx";
import { type Game, livingIn, useControls, useGame } from "../game.ts";
import { Button } from "../ui/Button.tsx";
import { Switch } from "../ui/Switch.tsx";
import { FURTHER, type Journey, mustRest } from "./journey.ts";
import { SupposeDialog } from "./SupposeDialog.tsx";

const WAYS = { walking: "Walks", carried: "Litter", staying: "Stays" };
type Way = keyof typeof WAYS;

interface Span {
  minutes: number;
  problem: string | undefined;
  input: ReactNode;
  fill(minutes: number): void;
}

/** A length of time, typed as a wait's is. */
function useSpan({ ruleset, world }: Game, start?: number): Span {
  const isDaily = !healsInMinutes(ruleset);
  const key = isDaily ? "days" : "minutes";
  const [typed, setTyped] = useState<unknown>(duration(start ?? (isDaily ? 3 * DAY : HOUR)));
  const field = ownFieldsOf(actionCalled(ruleset, "wait").rule).find((one) => one.key === key) as Field;
  const input = <FieldInput field={{ ...field, title: "How long" }} value={typed} onChange={setTyped} />;
  const fill = (minutes: number): void => setTyped(duration(minutes));
  try {
    const wait = readAction(ruleset, { do: "wait", [key]: String(typed).trim() || 0 });
    const minutes = spanOf(wait as Wait, world.settings.roundMinutes);
    return { minutes, problem: minutes > 0 ? undefined : "Say how long it takes.", input, fill };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { minutes: 0, problem: error.wordedBy(() => "How long"), input, fill };
  }
}

export function WaitDialog(): ReactNode {
  const controls = useControls();
  const { minutes, problem, input } = useSpan(useGame());
  return (
    <SupposeDialog
      title="What if they waited first?"
      problem={problem}
      onSubmit={() => controls.act({ do: "wait", minutes })}
    >
      {input}
      <p className="muted">Journeys, moves and orders that you suppose next would come after this time.</p>
    </SupposeDialog>
  );
}

/** Makes a journey, or changes the one that is given. */
export function JourneyDialog({
  journey,
  onDone,
}: {
  journey?: Journey | undefined;
  onDone(journey: Journey): void;
}): ReactNode {
  const game = useGame();
  const { ruleset, world } = game;
  const { health } = ruleset;
  const controls = useControls();
  const living = livingIn(game);
  const places = [...world.places, ...ruleset.money.places, ...(journey ? [journey.to] : [])].filter(
    (place, _at, all) => place.name !== ROAD && named(all, place.name) === place,
  );
  const isElsewhere = ({ name }: Place): boolean => name !== ROAD && !living.some(({ place }) => place === name);
  const here = living[0]?.place ?? "";
  const elsewhere = [...roadsFrom(world, here).map(({ to }) => to), ...world.places].find(isElsewhere);
  const [chosen, setChosen] = useState(journey?.to.name ?? elsewhere?.name ?? "");
  const [newName, setNewName] = useState(named(world.places, "Home") ? "" : "Home");
  const [level, setLevel] = useState<Activity>(journey?.level ?? "light");
  const [ways, setWays] = useState(new Map<string, Way>());
  const knownFrom = (start: string, name: string): number | undefined =>
    named(world.places, name) && roadBetween(world, start, name)?.minutes;
  const { minutes, problem, input, fill } = useSpan(game, journey?.minutes ?? knownFrom(here, chosen));
  const resting = useMemo(() => mustRest(world, level), [world, level]);

  const wayOf = (one: (typeof living)[number]): Way => {
    const usual = health.isOut(one, world.settings) ? "carried" : "walking";
    const before = journey && (["walking", "carried"] as const).find((way) => journey[way].includes(one.name));
    return ways.get(one.name) ?? (journey ? (before ?? "staying") : usual);
  };
  const [walking = [], carried = []] = ["walking", "carried"].map((way) =>
    namesOf(living.filter((one) => wayOf(one) === way)),
  );
  const send = (names: string[], way: Way): void =>
    setWays(new Map([...ways, ...names.map((name) => [name, way] as const)]));
  // The world in view is the one after a journey that is being changed.
  const from = journey?.from ?? living.find((one) => wayOf(one) !== "staying")?.place ?? here;
  const picked = named(places, chosen || newName) ?? { name: newName.trim() };
  const to = named(world.places, picked.name) ?? { ...picked, area: newArea(world, picked.name) };
  const choose = (name: string): void => {
    const known = knownFrom(from, name);
    setChosen(name);
    if (known) fill(known);
  };
  const unrested = resting.filter((name) => walking.includes(name));
  const faults = [
    to.name ? undefined : "Say where they would go.",
    named(world.places, to.name) ? undefined : verdictOn(world, { do: "add-place", ...to }).refusal?.message,
    problem,
    walking.length + carried.length > 0 ? undefined : "Somebody has to go.",
  ];
  const submit = (): void => {
    const isRoadTaken = living.some((one) => wayOf(one) === "staying" && one.place === named(world.places, ROAD)?.name);
    onDone({ from, to, road: isRoadTaken ? FURTHER : ROAD, minutes, level, walking, carried });
    controls.show();
  };

  return (
    <SupposeDialog title="What if they made a journey?" problem={faults.find(Boolean)} onSubmit={submit}>
      <div className="fields journey">
        <label className="field">
          Where to
          <select value={chosen} onChange={({ target }) => choose(target.value)}>
            {places.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
            <option value="">A new place</option>
          </select>
        </label>
        {!chosen && (
          <label className="field">
            Its name
            <input value={newName} onChange={({ target }) => setNewName(target.value)} />
          </label>
        )}
        {input}
        <label className="field">
          Walking is
          <select value={level} onChange={({ target }) => setLevel(target.value as Activity)}>
            {ACTIVITIES.filter((one) => one !== "rest").map((one) => (
              <option key={one} value={one}>
                {capital(SAID[one])}
              </option>
            ))}
          </select>
        </label>
      </div>
      <div>
        {living.map((one) => (
          <Switch
            key={one.id}
            name={one.name}
            note={resting.includes(one.name) && "needs rest to heal"}
            options={WAYS}
            value={wayOf(one)}
            onChange={(way) => send([one.name], way)}
          />
        ))}
      </div>
      {resting.length > 0 && (
        <Button disabled={unrested.length === 0} title={list(unrested)} onClick={() => send(unrested, "carried")}>
          Litters for those who must rest
        </Button>
      )}
    </SupposeDialog>
  );
}
