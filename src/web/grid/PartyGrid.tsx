import { Diff } from "lucide-react";
import { type KeyboardEvent, type ReactNode, type SubmitEvent, useMemo, useState } from "react";
import { flushSync } from "react-dom";
import { cardOf, stateSaid } from "../../core/card.ts";
import type { Action } from "../../core/ruleset.ts";
import { type Character, type Id, withId } from "../../core/world.ts";
import { asOne } from "../books/placing.ts";
import { verdictOn } from "../forms/attempt.ts";
import { useSubmit } from "../forms/use-submit.ts";
import { type Game, livingIn, useControls, useGame } from "../game.ts";
import { GuardedDialog } from "../screens/GuardedDialog.tsx";
import { Button, Problem } from "../ui/Button.tsx";
import { type Grid, isBlank, newcomersIn, spread, usualHeadings } from "./cells.ts";
import { barOf, entered } from "./harm.ts";

const isEnter = ({ key, nativeEvent }: KeyboardEvent): boolean => key === "Enter" && !nativeEvent.isComposing;

/** Enter goes on to the next of these. After the last, it saves. */
function goOn(event: KeyboardEvent<HTMLInputElement>, selector: string): void {
  const all = [...(event.currentTarget.form?.querySelectorAll<HTMLElement>(selector) ?? [])];
  const next = all[all.indexOf(event.currentTarget) + 1];
  if (!next) return;
  event.preventDefault();
  next.focus();
}

function hintFor(game: Game, character: Character): string {
  const { display, health } = game.ruleset;
  const bar = barOf(game, character);
  if (bar) return `Type ${bar.label === "hp" ? "hit points" : bar.label} now, or -5 to hurt and +5 to heal.`;
  if (!health.healedBy) return "Type the damage that each has taken.";
  const hasTrack = display.card(character, game.world).gauges.some(({ kind }) => kind === "track");
  return `Type each new wound, or +2 to ${hasTrack ? "slide their wounds down" : "heal 2"}.`;
}

interface HarmProps {
  character: Character;
  typed: string;
  after: ReturnType<typeof entered>;
  isFirst: boolean;
  onChange(typed: string): void;
}

function HarmRow({ character, typed, after, isFirst, onChange }: HarmProps): ReactNode {
  const game = useGame();
  const { id, name } = character;
  const bar = barOf(game, character);
  // A phone's number pad has no signs.
  const signs = bar ? ["", "-", "+"] : game.ruleset.health.healedBy ? ["", "+"] : undefined;
  const turnSign = (row: Element | null): void => {
    const [, sign = "", rest = ""] = /^([+-]?)(.*)$/.exec(typed.trim()) ?? [];
    onChange((signs?.[signs.indexOf(sign) + 1] ?? "") + rest);
    row?.querySelector("input")?.focus();
  };
  return (
    <li>
      <p>
        <b>{name}</b>
        <small>
          {stateSaid(cardOf(game.ruleset, after.world, withId(after.world.characters, id) as Character))}
          {after.isRolled && ", and then a roll"}
        </small>
      </p>
      {signs && (
        <Button
          className="quiet"
          icon={Diff}
          label={`Plus or minus for ${name}`}
          tabIndex={-1}
          data-repeats
          onClick={({ currentTarget }) => turnSign(currentTarget.parentElement)}
        />
      )}
      <input
        aria-label={name}
        inputMode="numeric"
        enterKeyHint="next"
        autoComplete="off"
        placeholder={bar && String(bar.value)}
        aria-invalid={after.problem ? true : undefined}
        data-first={isFirst || undefined}
        value={typed}
        onChange={({ target }) => onChange(target.value)}
        onKeyDown={(event) => isEnter(event) && goOn(event, ".tallies input")}
      />
    </li>
  );
}

function Newcomers({
  grid,
  onChange,
  isFirst,
}: {
  grid: Grid;
  onChange(grid: Grid): void;
  isFirst: boolean;
}): ReactNode {
  const game = useGame();
  const { headings } = grid;
  const rows = grid.rows.length === 0 || !isBlank(grid.rows.at(-1) ?? {}) ? [...grid.rows, {}] : grid.rows;
  const input = (row: number, heading: string, column: number): ReactNode => {
    const value = rows[row]?.[heading] ?? "";
    const isList = column === 0 && value.includes(",");
    const spreadOut = (text: string): void => onChange(spread(grid, text, { row, column }, game));
    return (
      <label key={heading}>
        <small>{heading}</small>
        <input
          aria-label={`${heading}, newcomer ${row + 1}`}
          autoComplete="off"
          enterKeyHint="next"
          data-first={(isFirst && row + column === 0) || undefined}
          value={value}
          onChange={({ target }) =>
            onChange({ headings, rows: rows.with(row, { ...rows[row], [heading]: target.value }) })
          }
          onPaste={(event) => {
            const text = event.clipboardData.getData("text/plain");
            if (!/[\t\n]/.test(text.trim())) return;
            event.preventDefault();
            spreadOut(text);
          }}
          onBlur={() => isList && spreadOut(value)}
          onKeyDown={(event) => {
            if (!isEnter(event)) return;
            if (isList) flushSync(() => spreadOut(value));
            goOn(event, isList ? ".newcomers label:first-child input" : ".newcomers input");
          }}
        />
      </label>
    );
  };
  return (
    <ol className="newcomers">
      {rows.map((cells, row) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a row is known by its place
        <li key={row}>
          {(isBlank(cells) && (row > 0 || !isFirst) ? headings.slice(0, 1) : headings).map((heading, column) =>
            input(row, heading, column),
          )}
        </li>
      ))}
    </ol>
  );
}

/** The whole party in one grid, as one action: the harm of those who are in it, and the sheets of newcomers. */
export function PartyGrid({ isForNewcomers = false }: { isForNewcomers?: boolean }): ReactNode {
  const game = useGame();
  const { ruleset, world } = game;
  const controls = useControls();
  const { submit, isSaving, problem: refusal, setProblem } = useSubmit();
  const [harms, setHarms] = useState(new Map<Id, string>());
  const [grid, setGrid] = useState<Grid>({ headings: usualHeadings(ruleset), rows: [] });
  const members = livingIn(game).map((character) => {
    const typed = harms.get(character.id) ?? "";
    // A sign alone is about to get its number.
    return { character, typed, after: entered(game, character, typed.replace(/^[+-]$/, "")) };
  });
  const newcomers = useMemo(() => newcomersIn(grid, game), [grid, game]);
  const fault = members.find(({ after }) => after.problem)?.after.problem ?? newcomers.problem;
  const steps: Action[] = [
    ...members.flatMap(({ after }) => after.steps),
    ...(newcomers.action ? [newcomers.action] : []),
  ];
  const isAdding = isForNewcomers || members.length === 0;

  const save = (event: SubmitEvent): void => {
    event.preventDefault();
    if (isSaving) return;
    const action = asOne(steps);
    const problem = fault ?? (steps.length > 0 ? verdictOn(world, action).refusal?.message : undefined);
    if (problem) setProblem(problem);
    else if (steps.length > 0) submit(action);
    else controls.show();
  };
  return (
    <GuardedDialog
      title={members.length > 0 ? "Enter harm" : "Add characters"}
      unsaved={!isSaving && grid.rows.some((row) => !isBlank(row)) && "newcomers"}
      wide={isAdding}
    >
      <form onSubmit={save} onInput={() => setProblem(undefined)}>
        <div className="dialog-body">
          {members.length > 0 && (
            <div>
              <p className="muted">{hintFor(game, members[0]?.character as Character)}</p>
              <ul className="tallies">
                {members.map((member, at) => (
                  <HarmRow
                    key={member.character.id}
                    {...member}
                    isFirst={at === 0 && !isAdding}
                    onChange={(typed) => setHarms(new Map(harms).set(member.character.id, typed))}
                  />
                ))}
              </ul>
            </div>
          )}
          <div>
            <p className="muted">
              {isAdding
                ? `Fill in a row each, paste from a spreadsheet, or type a line such as “${ruleset.display.exampleLine}”.`
                : "Someone new?"}
            </p>
            <Newcomers grid={grid} onChange={setGrid} isFirst={isAdding} />
          </div>
          {newcomers.notes.length > 0 && <small className="muted">{newcomers.notes.join(" ")}</small>}
        </div>
        <div className="dialog-foot">
          {refusal ? <Problem>{refusal}</Problem> : <p className="muted">{fault}</p>}
          <button type="submit" className="primary">
            Save
          </button>
        </div>
      </form>
    </GuardedDialog>
  );
}
