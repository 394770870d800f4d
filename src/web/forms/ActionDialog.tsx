import { Dices } from "lucide-react";
import { type ReactNode, type SubmitEvent, useMemo, useState } from "react";
import type { Action } from "../../core/action.ts";
import { dayOf, moment } from "../../core/clock.ts";
import type { NeededRoll } from "../../core/dice.ts";
import { shown as said } from "../../core/differences.ts";
import { type Field, ownFieldsOf } from "../../core/forms.ts";
import { named } from "../../core/names.ts";
import { actionCalled } from "../../core/play.ts";
import { sheetOf } from "../../core/sheet.ts";
import { type Task, useControls, useGame } from "../game.ts";
import { Lines } from "../party/Lines.tsx";
import { Button, Problem } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { attempt, canOverride, verdictOn } from "./attempt.ts";
import { FieldInput } from "./FieldInput.tsx";

const MOST_PREVIEWED = 60;

function fieldsFor({ action, open = [], first, only }: Task, all: Field[]): [shown: Field[], more: Field[]] {
  const isOpen = ({ key, roll }: Field): boolean =>
    !roll &&
    key !== "secrets" && // They are hidden and shown one by one, from a card's menu.
    (only ? only.includes(key) : !(key in action) || key === "healer" || open.includes(key));
  const isFirst = ({ key, rare, required }: Field): boolean => (first ? required || first.includes(key) : !rare);
  const fields = all.filter(isOpen);
  return [fields.filter(isFirst), fields.filter((field) => !isFirst(field))];
}

interface RollProps {
  roll: NeededRoll;
  isNightly: boolean;
  text: string;
  onChange(text: string): void;
}

function RollInput({ roll, isNightly, text, onChange }: RollProps): ReactNode {
  return (
    <label className="roll">
      <span>
        <Dices />
        <b>
          {roll.count}d{roll.sides}
        </b>{" "}
        {roll.why}
        {isNightly && `, night of day ${dayOf(roll.minute) - 1}`}
      </span>
      <input
        inputMode={roll.sides < 10 || roll.count === 1 ? "numeric" : "text"}
        autoComplete="off"
        placeholder="Type your dice, or leave it to be rolled"
        value={text}
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  );
}

/** Finishes any action: its fields, its dice, its odds and a preview all come from the rules. */
export function ActionDialog({ task }: { task: Task }): ReactNode {
  const { ruleset, world } = useGame();
  const controls = useControls();
  const [values, setValues] = useState<Action>(task.action);
  const [typed, setTyped] = useState<string[]>([]);
  const [problem, setProblem] = useState<string>();
  const isWait = values.do === "wait";
  const all = useMemo(() => ownFieldsOf(actionCalled(ruleset, task.action.do).rule), [ruleset, task]);
  const [shown, more] = fieldsFor(task, all);

  // An edit names only what it changes, so that it cannot put back what has changed since the dialog opened.
  const bare = useMemo(() => {
    const isKept = ([key, value]: [string, unknown]): boolean =>
      values.do !== "set" || !task.open?.includes(key) || value !== task.action[key];
    return Object.fromEntries(Object.entries(values).filter(isKept)) as Action;
  }, [values, task]);
  const { action, rolls, need, refusal, outcome } = useMemo(() => attempt(world, bare, typed), [world, bare, typed]);
  // Time is previewed with its dice, since they are what it will get. Any other roll stays a surprise.
  const previewed = useMemo(
    () => outcome ?? (need && isWait ? verdictOn(world, action, false).outcome : undefined),
    [world, action, need, outcome, isWait],
  );
  const odds = useMemo(() => rolls.length > 0 && ruleset.model.castOdds(world, bare), [ruleset, world, bare, rolls]);
  const lacking = refusal?.code === "missing";

  const character = values.do === "set" ? named(world.characters, String(values.who)) : undefined;
  const present: Record<string, unknown> = character ? sheetOf({ ruleset, world }, character) : {};
  const overtaken = all.filter(
    ({ key }) => key in bare && key in present && said(present[key]) !== said(task.action[key]),
  );
  const warning = overtaken
    .map(({ key, title }) => `${title} has changed to ${said(present[key])} since you opened this.`)
    .join(" ");

  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (!refusal) controls.submit(action).catch((error: Error) => setProblem(error.message));
  };
  const firstEmpty = shown.find(({ key, required }) => (required || isWait) && task.action[key] === undefined);
  const inputs = (fields: Field[]): ReactNode => (
    <div className="fields">
      {fields.map((field) => (
        <FieldInput
          key={field.key}
          field={field}
          value={values[field.key]}
          onChange={(value) => setValues({ ...values, [field.key]: value })}
          patient={values.patient}
          options={field.key === "healer" ? task.healers : undefined}
          invalid={!lacking && refusal?.path[0] === field.key}
          first={field === firstEmpty}
          terse={[
            "healer",
            "patient",
            "name",
            "place",
            "class",
            "level",
            "days",
            "hours",
            "minutes",
            "rounds",
          ].includes(field.key)}
        />
      ))}
    </div>
  );
  const lines = ["add", "set"].includes(values.do) ? [] : (previewed?.lines ?? []);

  return (
    <Dialog title={task.title} onClose={() => controls.show()}>
      <form onSubmit={submit}>
        <div className="dialog-body">
          {shown.length > 0 && inputs(shown)}
          {odds && (
            <ul className="cast-odds" aria-label="The odds of this cast">
              {odds.said.map((text) => (
                <li key={text}>{text}</li>
              ))}
            </ul>
          )}
          {rolls.map((roll, at) => (
            <RollInput
              // biome-ignore lint/suspicious/noArrayIndexKey: rolls are known by their turn
              key={at}
              roll={roll}
              isNightly={isWait}
              text={typed[at] ?? ""}
              onChange={(text) => setTyped(Object.assign([...typed], { [at]: text }))}
            />
          ))}
          {more.length > 0 && (
            <details>
              <summary>More</summary>
              {inputs(more)}
            </details>
          )}
          {previewed && (isWait || lines.length > 0) && (
            <section className="preview" aria-label="Preview">
              <h3>
                {isWait ? `Until ${moment(previewed.world.minute, world.settings.dawnHour)}` : "What will happen"}
              </h3>
              {need && (
                <p className="muted">The app has rolled the dice that you have not typed. They will not change.</p>
              )}
              {lines.length === 0 ? (
                <p className="muted">Nothing changes.</p>
              ) : (
                <Lines lines={lines.slice(-MOST_PREVIEWED)} timed={isWait} />
              )}
              {lines.length > MOST_PREVIEWED && <p className="muted">These are the last of {lines.length} lines.</p>}
            </section>
          )}
        </div>
        <div className="dialog-foot">
          {lacking ? (
            <p className="muted">
              Fill in {all.find(({ key }) => key === refusal?.path[0])?.title.toLowerCase() ?? "how long"}.
            </p>
          ) : (
            <Problem>{refusal?.message ?? problem ?? warning}</Problem>
          )}
          {refusal?.code === "limit" && canOverride(world, action) && (
            <Button onClick={() => setValues({ ...values, override: true })}>Override</Button>
          )}
          {task.instead && (
            <Button onClick={() => task.instead && controls.act(task.instead.action)}>{task.instead.label}</Button>
          )}
          <button type="submit" className="primary" disabled={Boolean(refusal)} data-first={!firstEmpty || undefined}>
            {need && !isWait
              ? `Roll and ${(task.verb ?? "apply").toLowerCase()}`
              : warning
                ? "Save anyway"
                : (task.verb ?? "Apply")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
