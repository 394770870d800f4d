import { TriangleAlert } from "lucide-react";
import { type ReactNode, type SubmitEvent, useMemo, useState } from "react";
import { shown as said } from "../../core/differences.ts";
import { type Field, ownFieldsOf } from "../../core/forms.ts";
import { actionCalled, readAction } from "../../core/play.ts";
import { secondActIn } from "../../core/rounds.ts";
import type { Action } from "../../core/ruleset.ts";
import { pickFields } from "../../core/sheet.ts";
import { decisionIn, oddsOf } from "../../odds/action-odds.ts";
import { type Live, type Task, useControls, useGame } from "../game.ts";
import { IdleHealers } from "../party/IdleHealers.tsx";
import { Button, Problem } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { attempt, canOverride, verdictOn } from "./attempt.ts";
import { GONE, renamed, useCurrent } from "./current.ts";
import { Decide } from "./Decide.tsx";
import { editedBy } from "./edited.ts";
import { FieldInput } from "./FieldInput.tsx";
import { GraveNews } from "./GraveNews.tsx";
import { faultIn, faultSaid, keeping } from "./input.ts";
import { Consequences, Preview } from "./Preview.tsx";
import { Rolls } from "./Rolls.tsx";
import { fieldsFor } from "./task-fields.ts";
import { useSubmit } from "./use-submit.ts";

/** An edit names only what it changes, so that it cannot put back what has changed since the dialog opened. */
const withoutOpen = ({ action, open }: Task): Action =>
  Object.fromEntries(Object.entries(action).filter(([key]) => !open?.includes(key))) as Action;

const isPicked = ({ refers, choices, item }: Field): boolean => Boolean(refers ?? choices ?? item?.refers);

export function ActionDialog({ task }: { task: Live<Task> }): ReactNode {
  const { current, isGone } = useCurrent(task);
  const controls = useControls();
  return current && <Finishing task={current} isGone={isGone} reopen={() => controls.begin(task)} />;
}

/** Finishes any action: its fields, its dice, its odds and a preview all come from the rules. */
function Finishing({ task, isGone, reopen }: { task: Task; isGone: boolean; reopen(): void }): ReactNode {
  const game = useGame();
  const { ruleset, world } = game;
  const controls = useControls();
  const { submit, isSaving, problem } = useSubmit();
  const [opening] = useState(task.action);
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [rollsShown, setRollsShown] = useState(2);
  const isWait = task.action.do === "wait";
  const { rule } = actionCalled(ruleset, task.action.do);
  const all = ownFieldsOf(rule);
  const [shown, more] = fieldsFor(task, all);
  const present = editedBy(task.action, game);
  const isEdit = present !== undefined;
  // What is picked from a list stays picked, whatever the task would now suggest.
  const [given, setGiven] = useState(() => {
    const picked = isEdit ? [] : [...shown, ...more].filter(isPicked).map(({ key }) => key);
    return { world, fields: { ...pickFields(opening, picked), do: opening.do } as Action };
  });
  const changes = useMemo(() => renamed(given.fields, given.world, game), [given, game]);
  const change = (key: string, value: unknown): void => setGiven({ world, fields: { ...changes, [key]: value } });
  const isEdited = isEdit && Object.keys(changes).length > 1;

  const bare = useMemo(() => ({ ...(isEdit ? withoutOpen(task) : task.action), ...changes }), [task, isEdit, changes]);
  const { action, rolls, need, refusal, outcome } = useMemo(
    () => attempt(world, bare, typed, rollsShown),
    [world, bare, typed, rollsShown],
  );
  // Time is previewed with its dice, since they are what it will get. Any other roll stays a surprise.
  const passesTime = isWait || rule.takesTime;
  const foreseen = useMemo(
    () => outcome ?? (need && passesTime ? verdictOn(world, action, false).outcome : undefined),
    [world, action, need, outcome, passesTime],
  );
  const previewed = isWait ? foreseen : outcome;
  const isRolled = rolls.length > 0;
  const takesTime = rule.takesTime || [bare, ...((bare.steps ?? []) as Action[])].some((step) => step.do === "wait");
  const odds = useMemo(
    () => isRolled && !takesTime && oddsOf(ruleset, world, readAction(ruleset, bare)),
    [ruleset, world, bare, isRolled, takesTime],
  );
  const [isThrown, setThrown] = useState(false);
  const decision = useMemo(
    () => (refusal || isGone ? undefined : decisionIn(ruleset, world, readAction(ruleset, action))),
    [ruleset, world, action, refusal, isGone],
  );
  // The app's own dice are not seen until the button has been pressed.
  const isDeciding = decision !== undefined && (isThrown || !need);

  // A field that is left alone, or left empty, shows what the edit will make of it.
  const saved = editedBy(task.action, game, outcome?.world);
  // A newcomer's ticks can follow from the rest of their sheet, such as a class's spells.
  const ticks = all.flatMap(({ key, type }) => (type === "boolean" ? key : []));
  const implied = action.do === "add" && outcome && pickFields(outcome.world.characters.at(-1) as object, ticks);
  const values = { ...implied, ...saved, ...bare };
  const warning = all
    .filter(({ key }) => present && key in changes && key in opening && said(present[key]) !== said(opening[key]))
    .map((field) => `${field.title} has changed to ${said(present?.[field.key], field)} since you opened this.`)
    .join(" ");
  const caution = task.isAtLeisure ? undefined : secondActIn(ruleset, world, action);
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
          onChange={(value) => change(field.key, value)}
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
  const finish = (fields?: object): void => {
    const whole = { ...action, ...fields };
    if (!refusal && !isGone && !isSaving) submit(task.finish?.(whole, world) ?? whole);
  };
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (decision && !isDeciding) setThrown(true);
    else finish();
  };

  return (
    <Dialog title={task.title} onClose={() => controls.show()}>
      <form onSubmit={onSubmit}>
        <div className="dialog-body">
          {foreseen && passesTime && (
            <GraveNews lines={foreseen.lines} stops={Boolean(foreseen.action.stopForTrouble)} />
          )}
          {caution && (
            <p className="caution">
              <TriangleAlert /> {caution}
            </p>
          )}
          {shown.length > 0 && inputs(shown, isEdit && more.length > 0 ? true : undefined)}
          {isWait && !bare.rounds && <IdleHealers onDone={reopen} />}
          {previewed && isWait && <Preview outcome={previewed} />}
          {odds && !isDeciding && (
            <ul className="cast-odds" aria-label="The odds of this roll">
              {odds.said.map((text) => (
                <li key={text}>{text}</li>
              ))}
            </ul>
          )}
          <Rolls
            rolls={rolls}
            typed={typed}
            onChange={setTyped}
            invalid={faultIn(fault, "rolls")?.path[0]}
            showsTargets={takesTime}
          />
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
          {previewed && !isWait && !isEdit && !isDeciding && action.do !== "add" && <Preview outcome={previewed} />}
        </div>
        <div className="dialog-foot">
          {outcome && isEdited && <Consequences outcome={outcome} />}
          {isGone && !isSaving ? (
            <Problem>{GONE}</Problem>
          ) : lacking ? (
            <p className="muted">
              {empty ? `Fill in “${empty.title}”.` : isWait ? "Fill in how long." : refusal.message}
            </p>
          ) : (
            <Problem>{fault ? faultSaid(fault, [...shown, ...more]) : (problem ?? warning)}</Problem>
          )}
          {refusal?.code === "limit" && canOverride(world, action) && (
            <Button onClick={() => change("override", true)}>Override</Button>
          )}
          {task.instead && !isEdited && !isGone && (
            <Button onClick={() => task.instead && submit(task.instead.action)}>{task.instead.label}</Button>
          )}
          {isDeciding ? (
            <Decide decision={decision} onChoose={finish} />
          ) : (
            <button
              type="submit"
              className="primary"
              disabled={Boolean(refusal) || isGone}
              data-first={!firstEmpty || undefined}
            >
              {need && !isWait
                ? `Roll and ${(task.verb ?? "apply").toLowerCase()}`
                : warning
                  ? "Save anyway"
                  : (task.verb ?? "Apply")}
            </button>
          )}
        </div>
      </form>
    </Dialog>
  );
}
