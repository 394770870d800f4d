import { TriangleAlert } from "lucide-react";
import { type ReactNode, type SubmitEvent, useMemo, useState } from "react";
import { shown as said } from "../../core/differences.ts";
import { type Field, ownFieldsOf } from "../../core/forms.ts";
import { actionCalled, readAction } from "../../core/play.ts";
import { secondActIn } from "../../core/rounds.ts";
import type { Action } from "../../core/ruleset.ts";
import { oddsOf } from "../../odds/action-odds.ts";
import { type Task, useControls, useGame } from "../game.ts";
import { Button, Problem } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { attempt, canOverride, verdictOn } from "./attempt.ts";
import { editedBy } from "./edited.ts";
import { FieldInput } from "./FieldInput.tsx";
import { GraveNews } from "./GraveNews.tsx";
import { faultIn, faultSaid, keeping } from "./input.ts";
import { Consequences, Preview } from "./Preview.tsx";
import { Rolls } from "./Rolls.tsx";
import { useSubmit } from "./use-submit.ts";

function fieldsFor({ action, open = [], first, only, worded }: Task, all: Field[]): [shown: Field[], more: Field[]] {
  const isOpen = ({ key, roll }: Field): boolean =>
    !roll &&
    key !== "secrets" && // They are hidden and shown one by one, from a card's menu.
    !("patient" in action && (key === "who" || key === "half")) &&
    (only ? only.includes(key) : !(key in action) || key === "healer" || open.includes(key));
  const isFirst = ({ key, rare, required }: Field): boolean => (first ? required || first.includes(key) : !rare);
  const fields = all.filter(isOpen).map((field) => ({ ...field, ...worded?.[field.key] }));
  return [fields.filter(isFirst), fields.filter((field) => !isFirst(field))];
}

/** An edit names only what it changes, so that it cannot put back what has changed since the dialog opened. */
const withoutOpen = ({ action, open }: Task): Action =>
  Object.fromEntries(Object.entries(action).filter(([key]) => !open?.includes(key))) as Action;

/** Finishes any action: its fields, its dice, its odds and a preview all come from the rules. */
export function ActionDialog({ task }: { task: Task }): ReactNode {
  const game = useGame();
  const { ruleset, world } = game;
  const controls = useControls();
  const { submit, isSaving, problem } = useSubmit();
  const [changes, setChanges] = useState<Record<string, unknown>>({});
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [rollsShown, setRollsShown] = useState(2);
  const isWait = task.action.do === "wait";
  const all = ownFieldsOf(actionCalled(ruleset, task.action.do).rule);
  const [shown, more] = fieldsFor(task, all);
  const present = editedBy(task.action, game);
  const isEdit = present !== undefined;
  const isEdited = isEdit && Object.keys(changes).length > 0;

  const bare = useMemo(() => ({ ...(isEdit ? withoutOpen(task) : task.action), ...changes }), [task, isEdit, changes]);
  const { action, rolls, need, refusal, outcome } = useMemo(
    () => attempt(world, bare, typed, rollsShown),
    [world, bare, typed, rollsShown],
  );
  // Time is previewed with its dice, since they are what it will get. Any other roll stays a surprise.
  const previewed = useMemo(
    () => outcome ?? (need && isWait ? verdictOn(world, action, false).outcome : undefined),
    [world, action, need, outcome, isWait],
  );
  const isRolled = rolls.length > 0;
  const odds = useMemo(
    () => isRolled && oddsOf(ruleset, world, readAction(ruleset, bare)),
    [ruleset, world, bare, isRolled],
  );

  // A field that is left alone, or left empty, shows what the edit will make of it.
  const saved = editedBy(task.action, game, outcome?.world);
  const values = { ...saved, ...bare };
  const warning = all
    .filter(
      ({ key }) => present && key in changes && key in task.action && said(present[key]) !== said(task.action[key]),
    )
    .map((field) => `${field.title} has changed to ${said(present?.[field.key], field)} since you opened this.`)
    .join(" ");
  const secondAct = task.isAtLeisure ? undefined : secondActIn(ruleset, world, action);
  const caution = secondAct ?? (Object.keys(changes).length === 0 && task.note);
  const lacking = refusal?.code === "missing" && refusal.path.length < 2;
  const empty = all.find(({ key }) => faultIn(refusal, key) && !values[key]);
  const fault = lacking ? undefined : refusal;

  const firstEmpty = shown.find(({ key, required }) => (required || isWait) && task.action[key] === undefined);
  const kept = (field: Field): Field => {
    const value = (field.fields || field.item ? present : saved)?.[field.key];
    const staysSet = outcome && changes[field.key] === "" && (value ?? null) !== null;
    return keeping(staysSet ? { ...field, nullable: false } : field, value);
  };
  const inputs = (fields: Field[], terse?: boolean): ReactNode => (
    <div className="fields">
      {fields.map((field) => (
        <FieldInput
          key={field.key}
          field={kept(field)}
          value={values[field.key]}
          onChange={(value) => setChanges({ ...changes, [field.key]: value })}
          patient={values.patient}
          options={field.key === "healer" ? task.healers : undefined}
          fault={faultIn(fault, field.key)}
          first={field === firstEmpty}
          terse={terse}
        />
      ))}
    </div>
  );
  const isState = ({ key }: Field): boolean =>
    action.do === "set" && key in ruleset.state.shape && !(key in ruleset.sheet.shape);
  const folded = (summary: string, fields: Field[]): ReactNode =>
    fields.length > 0 && (
      <details
        ref={(details) => {
          if (details && fields.some(({ key }) => faultIn(refusal, key))) details.open = true;
        }}
      >
        <summary>{summary}</summary>
        {inputs(fields)}
      </details>
    );
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (!refusal && !isSaving) submit(action, task.onDone);
  };

  return (
    <Dialog title={task.title} onClose={() => controls.show()}>
      <form onSubmit={onSubmit}>
        <div className="dialog-body">
          {previewed && isWait && (
            <GraveNews lines={previewed.lines} stops={Boolean(previewed.action.stopForTrouble)} />
          )}
          {caution && (
            <p className="caution">
              <TriangleAlert /> {caution}
            </p>
          )}
          {shown.length > 0 && inputs(shown, isEdit && more.length > 0 ? true : undefined)}
          {odds && (
            <ul className="cast-odds" aria-label="The odds of this roll">
              {odds.said.map((text) => (
                <li key={text}>{text}</li>
              ))}
            </ul>
          )}
          <Rolls rolls={rolls} typed={typed} onChange={setTyped} invalid={faultIn(fault, "rolls")?.path[0]} />
          {isWait && need && (
            <Button className="link" onClick={() => setRollsShown(rolls.length + 4)}>
              Later rolls
            </Button>
          )}
          {folded(
            "More",
            more.filter((field) => !isState(field)),
          )}
          {folded("Today, and what is under way", more.filter(isState))}
          {previewed && !isEdit && action.do !== "add" && <Preview outcome={previewed} />}
        </div>
        <div className="dialog-foot">
          {outcome && isEdited && <Consequences outcome={outcome} />}
          {lacking ? (
            <p className="muted">
              {empty ? `Fill in “${empty.title}”.` : isWait ? "Fill in how long." : refusal.message}
            </p>
          ) : (
            <Problem>{fault ? faultSaid(fault, [...shown, ...more]) : (problem ?? warning)}</Problem>
          )}
          {refusal?.code === "limit" && canOverride(world, action) && (
            <Button onClick={() => setChanges({ ...changes, override: true })}>Override</Button>
          )}
          {task.instead && !isEdited && (
            <Button onClick={() => task.instead && submit(task.instead.action)}>{task.instead.label}</Button>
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
