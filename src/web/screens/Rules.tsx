import { Download, Pencil, RotateCcw, Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import { differences } from "../../core/differences.ts";
import { type Field, fieldsOf } from "../../core/forms.ts";
import { slug } from "../../core/names.ts";
import { isFields } from "../../core/read.ts";
import type { Ruleset } from "../../core/ruleset.ts";
import type { Mark } from "../../core/settings.ts";
import { isSame } from "../../core/values.ts";
import { count } from "../../core/words.ts";
import { BalanceLink } from "../balance/BalanceLink.tsx";
import { saveAs } from "../client.ts";
import { verdictOn } from "../forms/attempt.ts";
import { FieldInput } from "../forms/FieldInput.tsx";
import { faultIn, faultSaid, keeping } from "../forms/input.ts";
import { Consequences } from "../forms/Preview.tsx";
import { useSubmit } from "../forms/use-submit.ts";
import { useGame } from "../game.ts";
import { Button, FilePicker, Problem } from "../ui/Button.tsx";
import { addressOf } from "./address.ts";
import { Presets, standingsOf } from "./Presets.tsx";
import { changedRules, type Options, replacing, rulesAction } from "./rule-edits.ts";

const MARKS: Record<Mark, string> = { source: "The source's rule", "base game": "Base game", ruling: "Our ruling" };

/** Each rule under the first subject that names it. */
function bySubject({ display }: Ruleset, fields: readonly Field[]): [subject: string, fields: Field[]][] {
  const left = new Map(fields.map((field) => [field.key, field]));
  const take = (key: string): Field[] => {
    const field = left.get(key);
    left.delete(key);
    return field ? [field] : [];
  };
  return Object.entries({ ...display.subjects, "Time, and the rest": [...left.keys()] })
    .map(([subject, keys]): [string, Field[]] => [subject, keys.flatMap(take)])
    .filter(([, some]) => some.length > 0);
}

interface Props {
  id: string;
  /** They are kept by the caller, so that they outlast a look at another tab. */
  edits: Options;
  setEdits(edits: Options): void;
}

export function Rules({ id, edits, setEdits }: Props): ReactNode {
  const game = useGame();
  const { ruleset, world } = game;
  const fields = fieldsOf(ruleset.settings);
  const [search, setSearch] = useState("");
  const { submit, isSaving, problem, setProblem } = useSubmit();
  const settings: Options = world.settings;

  const action = rulesAction(ruleset, world, edits);
  const { refusal, outcome } = verdictOn(world, action);
  const fault = faultIn(refusal, "options") ?? refusal;
  const next: Options = outcome?.world.settings ?? settings;
  const changed = changedRules(ruleset, world, outcome?.world ?? world);
  const changes = changed.length;
  const presets = standingsOf(game, next);
  const picked = presets.find(({ isNext }) => isNext);
  const changeSaid = ({ key, title }: Field): string => {
    // Each difference begins with the rule's title, which is said only once here.
    const parts = differences({ [key]: settings[key] }, { [key]: next[key] }, ruleset.settings);
    return `${title}: ${parts.map((part) => part.slice(title.length + 2)).join("; ")}`;
  };
  const lines = (outcome?.lines ?? []).flatMap((line) =>
    line.rule === action.do ? changed.map((field) => ({ ...line, text: changeSaid(field) })) : line,
  );

  const load = (options: unknown): void => {
    const loaded = verdictOn({ ...world, characters: [], places: [] }, { do: "house-rules", reset: true, options });
    setProblem(loaded.refusal?.message);
    if (loaded.outcome) setEdits(loaded.outcome.world.settings);
  };
  const loadFile = async ([file]: File[]): Promise<void> => {
    const data = await new Response(file?.slice(0, 2 ** 20)).json().catch(() => undefined);
    if (!isFields(data) || !isFields(data.options))
      setProblem(`${file?.name} is no set of house rules. Those are made with Export.`);
    else if (data.ruleset !== ruleset.id) setProblem(`${file?.name} is for another ruleset than ${ruleset.title}.`);
    else load(data.options);
  };
  const saveFile = (): void => {
    const own = fields.filter(({ key, usual }) => !isSame(next[key], usual));
    const options = Object.fromEntries(own.map((field) => [field.key, replacing(field, field.usual, next[field.key])]));
    saveAs("house-rules.json", new Blob([JSON.stringify({ ruleset: ruleset.id, options }, null, 2)]));
  };
  const discard = (): void => {
    setEdits({});
    setProblem(undefined);
  };
  const isFound = ({ title, help, key }: Field): boolean =>
    `${title} ${help} ${key}`.toLowerCase().includes(search.trim().toLowerCase());
  const subjects = bySubject(ruleset, fields.filter(isFound));
  // In a table's own game, nobody has said whose each rule is.
  const isMarked = !world.rules || fields.some(({ mark = "ruling" }) => mark !== "ruling");
  const settingOf = (field: Field): ReactNode => {
    const { key, usual, mark } = field;
    const set = (value: unknown): void => {
      setProblem();
      setEdits({ ...edits, [key]: value });
    };
    return (
      <li key={key}>
        <FieldInput
          field={keeping(field, settings[key])}
          value={key in edits ? edits[key] : settings[key]}
          onChange={set}
          fault={faultIn(fault, key)}
        />
        <div className="marks">
          {isMarked && mark && <span className={`mark ${mark}`}>{MARKS[mark]}</span>}
          {!isSame(next[key], usual) && (
            <Button
              className="small"
              icon={RotateCcw}
              label={`Changed. Reset ${field.title}`}
              onClick={() => set(usual)}
            >
              Changed
            </Button>
          )}
        </div>
      </li>
    );
  };

  return (
    <main className="narrow stack">
      {world.rules && (
        <section className="panel">
          <h2>{ruleset.title}</h2>
          <p className="muted">{ruleset.display.blurb}</p>
          <div className="row">
            <a className="button" href={addressOf({ id }, "edit")}>
              <Pencil /> Edit or share the rules
            </a>
          </div>
        </section>
      )}
      <section className="panel">
        <h2>House rules{!world.rules && ` for ${ruleset.title}`}</h2>
        <BalanceLink />
        <p className="muted">
          Changes apply from now on, and can be undone like anything else.
          {presets.length > 1 && " A preset replaces all your house rules."}
        </p>
        {presets.length > 1 && <Presets presets={presets} onPick={load} />}
        <div className="row">
          <input
            type="search"
            aria-label="Find a rule"
            placeholder="Find a rule"
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
          <Button icon={Download} onClick={saveFile}>
            Export
          </Button>
          <FilePicker icon={Upload} accept=".json" onPick={loadFile}>
            Import
          </FilePicker>
        </div>
        <div className="row jumps">
          {subjects.slice(1).map(([subject]) => (
            <Button
              key={subject}
              className="small"
              onClick={() => document.getElementById(slug(subject))?.scrollIntoView()}
            >
              {subject}
            </Button>
          ))}
        </div>
      </section>
      {subjects.map(([subject, some]) => (
        <section key={subject} id={slug(subject)} className="subject">
          <h2>{subject}</h2>
          <ul className="panel settings">{some.map(settingOf)}</ul>
        </section>
      ))}
      {subjects.length === 0 && <p className="muted">No rule has those words.</p>}
      {ruleset.display.credit && <p className="muted">{ruleset.display.credit}</p>}
      {(changes > 0 || refusal || problem) && (
        <div className="pending">
          {outcome && changes > 0 && <Consequences outcome={{ ...outcome, lines }} />}
          <Problem>{fault ? faultSaid(fault, fields) : problem}</Problem>
          {changes > 0 && (
            <p>
              {picked && (
                <b>
                  {picked.name}
                  {picked.nextChanges > 0 && ", altered"}:{" "}
                </b>
              )}
              {count(changes, "change")} not applied yet
            </p>
          )}
          <Button onClick={discard}>Discard</Button>
          <Button className="primary" disabled={changes === 0 || isSaving} onClick={() => submit(action, discard)}>
            Apply
          </Button>
        </div>
      )}
    </main>
  );
}
