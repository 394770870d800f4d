import { Download, FileUp, X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { keptOnImport } from "../../core/actions/import.ts";
import { type Field, fieldsOf } from "../../core/forms.ts";
import { LIMITS } from "../../core/limits.ts";
import { named, namesOf } from "../../core/names.ts";
import { count } from "../../core/words.ts";
import { at, type Draft, importOf, type Reading } from "../../importers/draft.ts";
import { lookOf } from "../cards/index.ts";
import { request } from "../client.ts";
import { verdictOn } from "../forms/attempt.ts";
import { FieldInput } from "../forms/FieldInput.tsx";
import { useMaster, useTable } from "../table.ts";
import { Button, FilePicker, Problem } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";

const ACCEPTED = ".csv,.tsv,.txt,.xlsx,.chum5,.chum,.json";

const unanswered = ({ asks, sheet }: Draft): Draft["asks"] =>
  asks.filter(({ field }) => (at(sheet, field) ?? "") === "");

function DraftForm({ draft, onChange }: { draft: Draft; onChange(draft?: Draft): void }): ReactNode {
  const { ruleset, world } = useTable();
  const { sheet, source, guessed, asks, leftOut, suggestedPlace } = draft;
  const isKnown = named(world.characters, sheet.name) !== undefined;
  const remarksOn = (remarks: Draft["asks"], { key }: Field): Draft["asks"] =>
    remarks.filter(({ field }) => field.split(".")[0] === key);
  const fields = fieldsOf(ruleset.sheet).filter(
    ({ key }) => key === "name" || !isKnown || !keptOnImport(ruleset).includes(key),
  );
  // What is shown at first is settled once, so that a field does not jump while it is being filled in.
  const [read] = useState(Object.keys(sheet));
  const isFirst = (field: Field): boolean =>
    field.key === "place" || read.includes(field.key) || remarksOn(asks, field).length > 0;
  const [ownPlace] = useState(sheet.place as string | undefined);
  const places = [...new Set([...namesOf(world.places), ownPlace ?? [], suggestedPlace?.name ?? []].flat())];
  const inputs = (some: Field[]): ReactNode => (
    <div className="fields">
      {some.map((field) => {
        const remarks = [
          ...remarksOn(guessed, field).map(({ why }) => `Guessed: ${why}.`),
          ...remarksOn(asks, field).map(({ why }) => `Needed: ${why}.`),
        ];
        const hint =
          field.key === "place" && suggestedPlace ? `${suggestedPlace.name} would have the lifestyle in the save.` : "";
        return (
          <div key={field.key} className={remarks.length > 0 ? "remarked" : "plain"}>
            <FieldInput
              field={{ ...field, help: remarks.join(" ") || hint }}
              value={sheet[field.key]}
              options={field.key === "place" ? places : undefined}
              invalid={remarksOn(unanswered(draft), field).length > 0}
              onChange={(value) => onChange({ ...draft, sheet: { ...sheet, [field.key]: value } })}
            />
          </div>
        );
      })}
    </div>
  );
  return (
    <section className="draft" aria-label={source}>
      <div className="draft-head">
        <h3>{isKnown ? "Update" : "New"}</h3>
        <span className="muted">
          {source}
          {isKnown && ". Wounds, recovery and place are kept."}
        </span>
        <Button className="quiet" icon={X} label={`Leave out ${sheet.name}`} onClick={() => onChange()} />
      </div>
      {inputs(fields.filter(isFirst))}
      <details>
        <summary>More</summary>
        {inputs(fields.filter((field) => !isFirst(field) && lookOf(ruleset).essentials.includes(field.key)))}
      </details>
      {leftOut.length > 0 && <p className="muted">Left out: {leftOut.join("; ")}.</p>}
    </section>
  );
}

/** Shows what files hold, lets it be corrected, and brings it in as one action. */
export function Import({ api, dropped }: { api: string; dropped: File[] }): ReactNode {
  const { world } = useTable();
  const master = useMaster();
  const [{ drafts, leftOut }, setReading] = useState<Reading>({ drafts: [], leftOut: [] });
  const [problems, setProblems] = useState<string[]>([]);
  const [reading, setBusy] = useState(0);
  const complain = ({ message }: Error): void => setProblems((earlier) => [...new Set([...earlier, message])]);

  const read = async (files: File[]): Promise<void> => {
    setProblems([]);
    setBusy((busy) => busy + 1);
    for (const file of files) {
      if (file.size > LIMITS.importBytes)
        complain(new Error(`${file.name} is past the limit of ${LIMITS.importBytes / 2 ** 20} MiB.`));
      else {
        const merged = (earlier: Reading, more: Reading): Reading => ({
          drafts: [
            ...earlier.drafts.filter(({ source }) => !more.drafts.some((one) => one.source === source)),
            ...more.drafts,
          ],
          leftOut: [...new Set([...earlier.leftOut, ...more.leftOut])],
        });
        await request<Reading>(`${api}/read-party`, file).then(
          (more) => setReading((earlier) => merged(earlier, more)),
          complain,
        );
      }
    }
    setBusy((busy) => busy - 1);
  };
  // biome-ignore lint/correctness/useExhaustiveDependencies: the dropped files are read once
  useEffect(() => void read(dropped), []);

  const action = importOf(drafts);
  const unfinished = drafts.find((draft) => unanswered(draft).length > 0);
  const { refusal } = drafts.length > 0 ? verdictOn(world, action) : { refusal: undefined };
  const fault = unfinished
    ? `${unfinished.sheet.name} still needs a value.`
    : refusal && `${drafts[Number(refusal.path[1])]?.sheet.name ?? "The party"}: ${refusal.message}`;
  const change = (index: number, draft?: Draft): void =>
    setReading({ leftOut, drafts: drafts.toSpliced(index, 1, ...(draft ? [draft] : [])) });

  return (
    <Dialog title="Import characters" onClose={() => master.show()} wide>
      <div className="dialog-body">
        <section
          className="drop"
          aria-label="Files"
          onDrop={(event) => {
            event.preventDefault();
            void read([...event.dataTransfer.files]);
          }}
        >
          <p>Drop a roster (CSV, TSV or xlsx), Chummer saves or Foundry actors here.</p>
          <div className="row">
            <FilePicker icon={FileUp} accept={ACCEPTED} multiple onPick={read}>
              Choose files
            </FilePicker>
            <a className="button quiet" href={`${api}/template.csv`} download>
              <Download /> Blank roster
            </a>
            <a className="button quiet" href={`${api}/party.csv`} download>
              <Download /> This party as a roster
            </a>
          </div>
        </section>
        {reading > 0 && <p role="status">Reading…</p>}
        {problems.map((message) => (
          <Problem key={message}>{message}</Problem>
        ))}
        {drafts.map((draft, index) => (
          <DraftForm key={draft.source} draft={draft} onChange={(next) => change(index, next)} />
        ))}
        {leftOut.map((what) => (
          <p key={what} className="muted">
            Left out of {what}.
          </p>
        ))}
      </div>
      <div className="dialog-foot">
        {fault ? (
          <Problem>{fault}</Problem>
        ) : (
          <p className="muted">Nothing is saved until you import, and one undo takes it all back.</p>
        )}
        <Button
          className="primary"
          disabled={drafts.length === 0 || Boolean(fault)}
          onClick={() => master.submit(action).catch(complain)}
        >
          Import {drafts.length > 0 && count(drafts.length, "character")}
        </Button>
      </div>
    </Dialog>
  );
}
